#!/usr/bin/env bash
# Builds a static Qt for Windows from Debian's source package, unless the cache has it already, and
# prints its folder. A build that was interrupted goes on from where it stopped.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

options=(-DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DFEATURE_static_runtime=ON
    -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no
    -DFEATURE_{network,schannel}"=ON" -DINPUT_openssl=no
    -DFEATURE_{concurrent,dbus,pkg_config,printsupport,sql,tabletevent,xml}"=OFF")

# With this MinGW, the destructor of a thread_local reads freed memory when its thread ends. Qt has
# one on each thread that matches a regular expression, so that one becomes a plain pointer.
change='s/(thread_local) std::unique_ptr<(pcre2_jit_stack_16), \w+> (jitStacks)/\1 \2 *\3/
    s/(jitStacks)\.get\(\)/\1/
    s/(jitStacks)\.reset\((.*)\);/\1 = \2;/'

version=$(dpkg-query -W -f '${source:Version}' qt6-base-dev-tools)
recipe=$({
    echo "${options[*]} $change $(x86_64-w64-mingw32-g++-posix -dumpfullversion)"
    grep -v '^#' "$here/mingw.cmake"
} | sha256sum)
qt=${XDG_CACHE_HOME:-$HOME/.cache}/crown-of-thorns/qt-${version//[^0-9a-z.]/-}-${recipe:0:8}

fetch_source() {
    rm -rf "$qt"
    bash "$here/fetch_source.sh" qt6-base "$qt/unpacked"
    local changed=$qt/unpacked/src/corelib/text/qregularexpression.cpp
    sed -i -E "$change" "$changed"
    grep -q 'thread_local pcre2_jit_stack_16 \*' "$changed"
    mv "$qt/unpacked" "$qt/source" # kept, since the packages take their licence texts from it
}

build() {
    echo "Building Qt for Windows into $qt. This is done once, and takes about 40 CPU-minutes."
    [[ -d $qt/source ]] || fetch_source
    cmake -S "$qt/source" -B "$qt/work/build" -G Ninja --toolchain "$here/mingw.cmake" \
        -DCMAKE_INSTALL_PREFIX="$qt" "${options[@]}"
    cmake --build "$qt/work/build" --parallel "$(nproc)"
    cmake --install "$qt/work/build"
    touch "$qt/complete"
    rm -rf "$qt/work"
}

[[ -f $qt/complete ]] || build >&2
echo "$qt"
