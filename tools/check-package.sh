#!/usr/bin/env bash
# Usage: tools/check-package.sh
# Makes the Debian package from build/, and tries what is in it on a virtual screen, with build/ out of the way.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
tools/install-packages.sh package desktop

scratch=$(mktemp -d)
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    [[ ! -d "$root/build-aside" ]] || mv "$root/build-aside" "$root/build"
    rm -rf "$scratch"
}
trap finish EXIT

# Usage: eventually WHAT COMMAND...
eventually() {
    for _ in {1..300}; do
        if "${@:2}" >/dev/null 2>&1; then
            return
        fi
        sleep 0.2
    done
    echo "The packaged editor $1." >&2
    return 1
}

cpack --config build/CPackConfig.cmake -B "$scratch/package"
package=$(echo "$scratch"/package/*.deb)
apt-get install --simulate "$package" >/dev/null
dpkg-deb --field "$package" Depends | grep libqt6widgets6
dpkg-deb --extract "$package" "$scratch"
mv build build-aside
cd "$scratch"
export HOME=$scratch PATH=$scratch/usr/bin:$PATH
unset XDG_CONFIG_HOME XDG_DATA_HOME WAYLAND_DISPLAY

desktop-file-validate usr/share/applications/wolfwright.desktop
ls usr/share/icons/hicolor/scalable/apps/wolfwright.svg usr/share/doc/wolfwright/{copyright,third-party.txt} \
    usr/share/man/man1/wolfwright{,-cli,-play}.1
bash -c 'source usr/share/bash-completion/completions/wolfwright-cli
    COMP_WORDS=(wolfwright-cli solve --sk) COMP_CWORD=2
    _wolfwright_cli wolfwright-cli --sk solve
    [[ ${COMPREPLY[*]} == --skill ]]'
wolfwright-cli new mod
wolfwright-cli solve mod --map E1M3
wolfwright-play --help >/dev/null

Xvfb -displayfd 3 -screen 0 1366x768x24 3>display 2>/dev/null &
started+=($!)
eventually "has no screen" test -s display
DISPLAY=:$(<display)
export DISPLAY
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw wolfwright &
started+=($!)
eventually "did not open the starter set" xdotool search --onlyvisible --name '^Airlock - .* - Wolfwright$' windowfocus --sync
isSounding() {
    [[ -e sound.raw ]] || xdotool key F5
    (($(tr -d '\0' <sound.raw | wc -c) > 10000))
}
eventually "did not play" isSounding
echo "The package opens and plays the starter set."
