#!/usr/bin/env bash
# Installs a Windows installer for this user, uses the programs, upgrades, and uninstalls. It runs
# in Git's bash on Windows, or under tests/windows/in_wine.sh.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
installer=$(realpath -e "${1:?names an installer}")
app_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\CrownOfThorns'

if [[ ${WINEPREFIX:-} ]]; then
    windows() { wine "$@"; }
    local_path() { winepath -u "$1"; }
else
    windows() { MSYS_NO_PATHCONV=1 "$@"; }
    local_path() { cygpath -u "$1"; }
fi

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

registry_has() {
    windows reg query "$1" /s 2>/dev/null | tr -d '\r' | grep -aF -- "$2" >/dev/null
}

is_open() {
    windows tasklist | grep -aF thorns.exe >/dev/null
}

# Takes what is waited for, and the command that tells.
wait_until() {
    local deadline=$((SECONDS + 60))
    until "${@:2}"; do
        ((SECONDS < deadline)) || fail "It never happened that $1."
        sleep 1
    done
}

profile=$(local_path "${WINEPREFIX:+C:\\users\\$USER}${USERPROFILE:-}")
folder="$profile/AppData/Local/Programs/Crown of Thorns"
shortcut="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Crown of Thorns.lnk"
campaigns="$profile/Documents/Štěpán 李"
thorns() { windows "$folder/thorns.exe" "$@"; }
thorns-cli() { windows "$folder/thorns-cli.exe" "$@"; }

windows "$installer" /S
[[ -f $shortcut ]] || fail "There is no Start menu entry."
[[ -f $folder/doc/licences/Qt/LGPL-3.0-only.txt ]] || fail "Qt's licence is missing."
version=$(thorns-cli --version)
registry_has "$app_key" "${version##* }" || fail "The list of programs lacks the version."
registry_has 'HKCU\Environment' 'Programs\Crown of Thorns' || fail "The PATH lacks the programs."
echo "PROVED: the installer installs for one user."

mkdir -p "$campaigns"
cd "$campaigns"
# shellcheck source=tests/install/use_installed.sh
(source "$here/use_installed.sh")
echo "PROVED: the installed programs play a campaign to its end, and export its post and map."

if [[ ${WINEPREFIX:-} ]]; then
    # Windows merges a user's file types with the machine's by itself, and Wine does not.
    wine reg copy 'HKCU\Software\Classes' 'HKLM\Software\Classes' /s /f >/dev/null
fi
windows cmd /c start campaign.thorns &>/dev/null || fail "Nothing opens a campaign."
wait_until "a double click opened the campaign" \
    registry_has 'HKCU\Software\crown-of-thorns' "Installed campaign"
echo "PROVED: a double click opens a campaign."

! windows "$installer" /S || fail "The installer replaced a program that was running."
windows taskkill /f /im thorns.exe >/dev/null
wait_until "the window closed" eval '! is_open'

if [[ -n ${WINEPREFIX:-} ]]; then
    # Not even root can make a folder in /proc. NSIS ignores a /D that is no possible path at all.
    ! windows "$installer" /S '/D=Z:\proc\thorns' || fail "It installed nowhere."
    [[ $(thorns-cli --version) == "$version" ]] || fail "A folder that takes no files cost the old version."
    echo "PROVED: the old version stays if the chosen folder cannot be written to."
fi

cp campaign.thorns "$folder/doc/misplaced.thorns"
windows reg add "$app_key" /f /v DisplayVersion /d 0.0.1 >/dev/null
: >"$folder/thorns-cli.exe"
windows "$installer" /S
[[ $(thorns-cli --version) == "$version" ]] || fail "The upgrade left the old program."
! registry_has "$app_key" 0.0.1 || fail "The upgrade left the old version in the list of programs."
echo "PROVED: the installer upgrades an install, once its window is closed."

windows "$folder/uninstall.exe" /S
wait_until "the uninstaller finished" eval "! registry_has 'HKCU\Environment' 'Crown of Thorns'"
[[ $(find "$folder" -type f) == "$folder/doc/misplaced.thorns" ]] || fail "The wrong files are left."
cmp campaign.thorns "$folder/doc/misplaced.thorns"
[[ ! -e $shortcut ]] || fail "The Start menu entry is left."
! registry_has "$app_key" Thorns || fail "The list of programs still has it."
! registry_has 'HKCU\Software\Classes\.thorns' Thorns || fail "The file type is left."
echo "PROVED: the uninstaller removes the program, and leaves the campaigns."
