#!/usr/bin/env bash
# Follows the install instructions in minimal Debian 12 roots and a new Wine prefix, where
# a missing step shows.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: sudo ./run prove-install [--work DIR] [--mirror URL] [--deb FILE] [--installer FILE]

In one root, a clone of the last commit runs ./run, ./run test, ./run package and ./run windows.
In another, the Debian package is installed and used. In a new Wine prefix, the Windows
installer is.

  --work DIR    Holds the roots. DIR/base and the Qt for Windows are kept, and used again.
                Default: /var/cache/thorns-install-proof.
  --mirror URL  Default: the Debian mirror that this machine's apt uses.
  --deb FILE    Skip the clone, and prove this package.
  --installer FILE
                Skip the clone, and prove this Windows installer.
TEXT
}

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
checkout=$(cd "$here/../.." && pwd)
work=/var/cache/thorns-install-proof
mirror=
deb=
installer=

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

make_base() {
    [[ ! -d $work/base ]] || return 0
    # shellcheck disable=SC2016 # apt fills in the field
    mirror=${mirror:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [[ $mirror ]] || fail "apt knows no Debian mirror here. Name one with --mirror."
    rm -rf --one-file-system "$work/unfinished"
    unshare --mount debootstrap --variant=minbase bookworm "$work/unfinished" "$mirror"
    mv "$work/unfinished" "$work/base"
}

# Makes $root a new copy of the base, with an ordinary user.
enter_new_root() {
    root=$work/$1
    rm -rf --one-file-system "$root"
    cp -a "$work/base" "$root"
    cp -L /etc/resolv.conf /etc/hosts "$root/etc/"
    # The mount of /proc is private to each command, and goes with it, as do its processes.
    inside=(unshare --mount --pid --fork --kill-child --mount-proc --root="$root"
        env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive
        ${http_proxy:+"http_proxy=$http_proxy"})
    as_user=("${inside[@]}" env --chdir=/home/organiser runuser -u organiser --)
    "${inside[@]}" useradd --create-home organiser
}

install_packages() {
    "${inside[@]}" apt-get update -qq
    "${inside[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

# The X server stays outside the roots, where its libraries cannot stand in for missing ones.
start_display() {
    local number
    for number in {91..199}; do
        [[ -e /tmp/.X$number-lock ]] || break
    done
    export DISPLAY=:$number
    Xvfb "$DISPLAY" -screen 0 1400x900x24 -nolisten tcp -noreset &
    server=$!
    until xdotool getdisplaygeometry &>/dev/null; do
        kill -0 "$server" || fail "Xvfb did not start."
        sleep 0.2
    done
}

has_window() {
    [[ $(xdotool search --onlyvisible --class thorns getwindowname) == *"$1"* ]]
}

# Takes a part of the window's title, and the command that must open it.
expect_window() {
    "${as_user[@]}" env DISPLAY="$DISPLAY" "${@:2}" &
    program=$!
    local deadline=$((SECONDS + 1800)) # the command may have to build first
    until has_window "$1"; do
        kill -0 "$program" || fail "${*:2} ended without a window."
        ((SECONDS < deadline)) || fail "${*:2} opened no window."
        sleep 1
    done
    sleep 2
    has_window "$1" || fail "The window of ${*:2} did not stay open."
    kill -KILL "$program" # unshare ignores gentler signals
    wait "$program" 2>/dev/null || true
    program=
    echo "PROVED: ${*:2} opens its window."
}

prove_clone() {
    enter_new_root clone
    install_packages sudo
    printf '%s\n' 'Defaults env_keep += http_proxy' 'organiser ALL=(ALL) NOPASSWD: ALL' \
        >"$root/etc/sudoers.d/organiser"
    git clone --quiet --no-hardlinks "$checkout" "$root/home/organiser/thorns"
    "${inside[@]}" chown -R organiser: /home/organiser
    as_user+=(env --chdir=thorns)
    expect_window "Crown of Thorns" ./run
    "${as_user[@]}" ./run test
    echo "PROVED: ./run test passes."
    deb=$root$("${as_user[@]}" ./run package)
    echo "PROVED: ./run package makes $deb"
    prove_windows_build
}

prove_windows_build() {
    local cache=$root/home/organiser/.cache/crown-of-thorns packages
    [[ ! -d $work/qt ]] || cp -a "$work/qt" "$cache"
    packages=$("${as_user[@]}" ./run windows)
    [[ -d $work/qt ]] || cp -a "$cache" "$work/qt"
    installer=$root$(grep '\.exe$' <<<"$packages")
    unzip -l "$root$(grep '\.zip$' <<<"$packages")" '*/thorns.exe' >/dev/null
    echo "PROVED: ./run windows makes a ZIP and $installer"
}

prove_package() {
    enter_new_root package
    cp "$deb" "$root/tmp/thorns.deb"
    cp "$here/use_installed.sh" "$root/tmp/"
    install_packages /tmp/thorns.deb
    "${as_user[@]}" bash /tmp/use_installed.sh
    echo "PROVED: the package plays a campaign to its end, and exports its map."
    expect_window "Installed campaign" thorns campaign.thorns
}

stop_processes() {
    [[ -z ${program:-} ]] || kill -KILL "$program" 2>/dev/null || true
    [[ -z ${server:-} ]] || kill "$server"
}

while (($#)); do
    case $1 in
    --work) work=$(realpath -m "${2:?names a folder}") ;;
    --mirror) mirror=${2:?names a mirror} ;;
    --deb) deb=$(realpath -e "${2:?names a package}") ;;
    --installer) installer=$(realpath -e "${2:?names an installer}") ;;
    -h | --help) usage && exit 0 ;;
    *) usage >&2 && exit 2 ;;
    esac
    shift 2
done

if [[ $deb || ! $installer ]]; then
    ((EUID == 0)) || fail "Only root can make and enter a Debian root."
    trap stop_processes EXIT
    mkdir -p "$work"
    make_base
    start_display
    [[ $deb ]] || prove_clone
    prove_package
fi
if [[ $installer ]]; then
    bash "$checkout/tests/windows/in_wine.sh" bash "$here/use_installer.sh" "$installer"
fi
