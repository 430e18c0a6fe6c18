#!/usr/bin/env bash
# Unpacks a Debian source package into a folder. It uses a copy of the machine's package sources,
# so that those stay as they are.
set -euo pipefail
package=$1
folder=$(realpath -m "$2")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

mkdir -p sources lists/partial "${folder%/*}"
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    if [[ -f $list ]]; then
        sed -E 's/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$list" >"sources/${list##*/}"
    fi
done
apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$work/sources"
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User="$(id -un)")
"${apt[@]}" update || true # one broken source must not stop the others
"${apt[@]}" source --download-only "$package"
dpkg-source --extract ./*.dsc "$folder"
