#!/usr/bin/env bash
# Usage: tools/scripts/check-package.sh
# Installs build/ both ways, as a Debian package and with cmake --install, and tries each with build/ out of the way.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD
# shellcheck source=tools/scripts/desktop.sh
source tools/scripts/desktop.sh
tools/install-packages.sh package desktop

installed=$(mktemp -d)
putBack() {
    [[ ! -d "$root/build-aside" ]] || mv "$root/build-aside" "$root/build"
    rm -rf "$installed"
}
trap putBack EXIT

checkFiles() {
    desktop-file-validate share/applications/wolfwright.desktop
    ls share/icons/hicolor/scalable/apps/wolfwright.svg share/doc/wolfwright/{copyright,third-party.txt} \
        share/man/man1/wolfwright{,-cli,-play}.1 > /dev/null
    bash -c 'source share/bash-completion/completions/wolfwright-cli
        COMP_WORDS=(wolfwright-cli solve --sk) COMP_CWORD=2
        _wolfwright_cli wolfwright-cli --sk solve
        [[ ${COMPREPLY[*]} == --skill ]]'
}

isSounding() {
    (($(tr -d '\0' < sound.raw | wc -c) > 10000))
}

# tryPrefix FOLDER
tryPrefix() (
    cd "$1"
    PATH=$1/bin:$PATH
    checkFiles
    startDesktop 1366x768
    cd "$scratch"
    wolfwright-cli new mod
    wolfwright-cli solve mod --map E1M3
    wolfwright-play --help > /dev/null
    launch env SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw wolfwright
    awaitWindow "Airlock - Untitled - Wolfwright"
    settle
    press F5
    await "the sound of the game" isSounding
)

cpack --config build/CPackConfig.cmake -B "$installed/package"
package=$(echo "$installed"/package/*.deb)
apt-get install --simulate "$package" > /dev/null
dpkg-deb --field "$package" Depends | grep libqt6widgets6
dpkg-deb --extract "$package" "$installed"
cmake --install build --prefix "$installed/local" > /dev/null
mv build build-aside

tryPrefix "$installed/usr"
tryPrefix "$installed/local"
echo "Installed either way, the editor opens and plays the starter set."
