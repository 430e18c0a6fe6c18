#!/usr/bin/env bash
# Runs a command beside a new Wine prefix, on an X display of its own, and then removes both.
# THORNS_SCREEN and THORNS_DPI set the display's size and Windows' scale, where 96 is 100%.
set -euo pipefail

if [[ ${1:-} != --on-own-display ]]; then
    # At a random address, Wine's heap now and then lies where Windows has its shared data, and
    # then a program does not start. A container may forbid fixed addresses.
    fixed=(setarch --addr-no-randomize)
    "${fixed[@]}" true 2>/dev/null || fixed=()
    exec "${fixed[@]}" xvfb-run --auto-servernum \
        --server-args="-screen 0 ${THORNS_SCREEN:-1920x1080}x24 -noreset" \
        bash "${BASH_SOURCE[0]}" --on-own-display "$@"
fi
shift

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
export USER='Štěpán 李'
# A crash must end its program, and Wine must fetch nothing and add nothing to this machine's menus.
export WINEDLLOVERRIDES='winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d'

openbox &>/dev/null &
manager=$!
export FONTCONFIG_FILE=$scratch/fonts.conf
trap 'wineserver --kill || true; wineserver --wait; kill "$manager"; rm -rf "$scratch"' EXIT

# A LOGFONT of nine points, which is how Windows names the font of its controls.
logfont() {
    printf 'f4ffffff%024x90010000%016x' 0 0
    od -An -v -tx1 -N64 <(printf %s "$1" | iconv -t UTF-16LE) /dev/zero | tr -d ' \n'
}

make_prefix() {
    # Wine has none of the fonts of Windows, and gets these alone. Open Sans is much like Segoe UI,
    # and a little wider.
    local font fonts=$WINEPREFIX/drive_c/windows/Fonts
    mkdir -p "$fonts"
    cp /usr/share/fonts/truetype/{open-sans/OpenSans-{Regular,Bold,Italic}.ttf,dejavu/DejaVuSansMono.ttf,wqy/wqy-microhei.ttc} "$fonts"
    echo "<fontconfig><dir>$fonts</dir><cachedir>$scratch</cachedir></fontconfig>" >"$FONTCONFIG_FILE"
    # With another home, Wine does not link its Documents to this machine's.
    HOME=$scratch wineboot --init
    for font in Caption Icon Menu Message Status; do
        wine reg add 'HKCU\Control Panel\Desktop\WindowMetrics' /f /v "${font}Font" /t REG_BINARY \
            /d "$(logfont 'Open Sans')"
    done
    wine reg add 'HKCU\Control Panel\Desktop' /f /v LogPixels /t REG_DWORD /d "${THORNS_DPI:-96}"
    wineserver --wait
    # Wine's services and its desktop start now and stay. Otherwise they would inherit the pipes of
    # whichever test needs them first, and keep those open.
    mkfifo "$scratch/silence"
    wine cmd <>"$scratch/silence" &
    wine winecfg -v win10
}

make_prefix &>"$scratch/log" </dev/null || { cat "$scratch/log" >&2 && exit 1; }
"$@"
