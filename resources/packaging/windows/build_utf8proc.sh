#!/usr/bin/env bash
# Builds utf8proc for Windows from Debian's source package, unless the cache has it already, and
# prints its folder.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
version=$(dpkg-query -W -f '${source:Version}' libutf8proc-dev)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/crown-of-thorns/utf8proc-$version

if [[ ! -f $prefix/lib/libutf8proc.a ]]; then
    rm -rf "$prefix"
    bash "$here/fetch_source.sh" utf8proc "$prefix/source"
    mkdir "$prefix"/{include,lib}
    cp "$prefix/source/utf8proc.h" "$prefix/include"
    x86_64-w64-mingw32-gcc-posix -O2 -DUTF8PROC_STATIC -c "$prefix/source/utf8proc.c" -o "$prefix/utf8proc.o"
    x86_64-w64-mingw32-ar rcs "$prefix/lib/libutf8proc.a" "$prefix/utf8proc.o"
fi >&2
echo "$prefix"
