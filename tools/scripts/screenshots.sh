#!/usr/bin/env bash
# Usage: tools/scripts/screenshots.sh [FOLDER]
# Follows the tutorial in the real editor, by mouse and keyboard, and writes the manual's pictures to docs/images or
# FOLDER. It uses the starter set alone, and fails unless the level that it draws is released and can be finished.
# Build wolfwright and wolfwright-cli first.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
bin=$root/build/bin
images=${1:-$root/docs/images}
# shellcheck source=tools/scripts/desktop.sh
source "$root/tools/scripts/desktop.sh"

[[ -x $bin/wolfwright && -x $bin/wolfwright-cli ]] || fail "Build wolfwright and wolfwright-cli first."
"$root/tools/install-packages.sh" desktop
mkdir -p "$images"

# Places in a first run's layout: the middle of the map view, where tile 32,32 is dragged from there, and some buttons.
readonly tileSize=20 viewX=663 viewY=406 middleX=620 middleY=500
readonly deafButton="1316 702" liftPrefab="1140 120" cachePrefab="1140 366" problemCount="1310 756"

clickAt() {
    settle
    xdotool mousemove "${1% *}" "${1#* }" click 1
}

pointAt() {
    xdotool mousemove $((middleX + (${1%,*} - 32) * tileSize)) $((middleY + (${1#*,} - 32) * tileSize))
}

click() {
    for tile in "$@"; do
        pointAt "$tile"
        xdotool click 1
    done
}

# drag TILE TILE...
drag() {
    pointAt "$1"
    xdotool mousedown 1
    for tile in "${@:2}"; do
        pointAt "$tile"
        settle
    done
    xdotool mouseup 1
}

paintWith() {
    press slash
    enter "$1"
}

# put NAME TILE...
put() {
    paintWith "$1"
    click "${@:2}"
}

# room WALL CORNER CORNER
room() {
    paintWith "$1"
    drag "$2" "$3"
}

runCommand() {
    press ctrl+shift+p
    settle
    enter "$1"
    settle
}

answer() {
    awaitWindow "$1"
    settle
    enter "$2"
}

startEditor() {
    startDesktop "$1"
    launch "$bin/wolfwright"
    awaitWindow "Wolfwright"
    settle
}

# picture NAME [WxH+X+Y]
picture() {
    settle
    screenshot "$images/$1.png" "${@:2}"
}

startMod() {
    press ctrl+n ctrl+shift+n
    answer "Add a Map" "Pump House"
    awaitWindow "Pump House"
    press alt+Up alt+0 ctrl+9 ctrl+minus ctrl+minus
    xdotool mousemove "$viewX" "$viewY" mousedown 2 mousemove "$middleX" "$middleY" mouseup 2
}

drawRooms() {
    press o
    room "hull plate" 27,17 37,25
    room "red brick" 40,26 46,32
    press h
    drag 32,30 32,23
    drag 35,21 43,21 43,28
    press g
    drag 27,21 19,21
    drag 42,30 44,32
    press j
    click 26,21
    press k
    put "blue brick" 22,20
}

addExitAndLock() {
    press t
    clickAt "$liftPrefab"
    click 48,31
    clickAt "$cachePrefab"
    click 22,25
    put "gold-key" 37,21
    clickAt "$problemCount"
    picture tutorial-problems
    clickAt "$problemCount"
    settle
    put "gold key card" 20,21
}

placeEnemies() {
    put "guard" 30,19
    clickAt "$deafButton"
    drag 25,18 23,18
    drag 25,24 23,24
    press p
    click 30,19 35,19 35,23 28,23
    pointAt 28,19
    picture patrol 660x260+330+165
    click 28,19
    press Return
    click 32,23
    runCommand "add a walker"
    press Escape n
    click 31,21 26,21
    pointAt 25,24
    picture sound-preview 1096x690+270+52
}

proveAndPlay() {
    press b
    xdotool mousemove "$viewX" 10
    press F12
    picture tutorial-proof
    press F5 F6
    press --repeat 35 F8
    press shift+F7 Escape
}

# importFile TITLE FILE: the file's dialog and then its preview have the same title.
importFile() {
    answer "$1" "$2"
    settle
    awaitWindow "$1"
    press Return
    settle
}

addWallAndSound() {
    convert -size 128x128 pattern:hexagons "$scratch/honeycomb.png"
    "$bin/wolfwright-cli" sound "$root/build/starter" 0 --device adlib -o "$scratch/beep.wav"
    press ctrl+shift+g
    awaitWindow "Graphics"
    press Insert
    importFile "Add" "$scratch/honeycomb.png"
    press alt+p
    awaitWindow "Pump House"
    settle
    click 30,17 34,17
    press ctrl+shift+u
    awaitWindow "Audio"
    press ctrl+f
    enter "pistol"
    press ctrl+r
    importFile "Replace" "$scratch/beep.wav"
    press ctrl+w
    awaitWindow "Pump House"
}

saveAndRelease() {
    mkdir "$scratch/pumphouse"
    press ctrl+s
    answer "Save the Set" "$scratch/pumphouse"
    awaitWindow "pumphouse"
    runCommand "release"
    # One window asks for a title, and the next lists what the zip will hold.
    for _ in 1 2; do
        awaitWindow "Release"
        press Return
        settle
    done
    answer "Release" "$scratch/pumphouse.zip"
    await "the release" test -s "$scratch/pumphouse.zip"
    settle
}

followTutorial() (
    startEditor 1366x768
    startMod
    drawRooms
    addExitAndLock
    placeEnemies
    proveAndPlay
    addWallAndSound
    saveAndRelease
    "$bin/wolfwright-cli" check "$scratch/pumphouse.zip"
    "$bin/wolfwright-cli" solve "$scratch/pumphouse.zip" --map 2
    changes=$("$bin/wolfwright-cli" diff "$root/build/starter" "$scratch/pumphouse.zip" --json || true)
    [[ $changes == *'"kind":"wall","number":106'* && $changes == *'"kind":"sample","number":5,'* ]] ||
        fail "The new wall or sound is not in the release."
)

# Starts in the tour's hall, at 27,31, and steps on until the guard from 21,28 takes aim.
showTour() (
    startEditor 1600x768
    press ctrl+n alt+0 ctrl+9 ctrl+plus ctrl+plus
    xdotool mousemove 706 412
    press shift+F5 F6 shift+F7
    settle
    xdotool mousemove 193 334 click 1
    press --repeat 143 F8
    settle
    press F6
    screenshot "$images/editor.png"
)

# A guard's sprite, the officer in the pixel editor, and an AdLib effect.
showBrowsers() (
    startEditor 1366x768
    press ctrl+n ctrl+shift+g
    awaitWindow "Graphics"
    settle
    xdotool mousemove 60 112 click 1 mousemove 400 400 click 1
    press Home
    press --repeat 58 Right
    picture graphics
    press ctrl+f
    enter "officer, patrol 1, front left"
    press F4
    awaitWindow "Pixel Editor"
    press alt+n
    picture pixels
    press ctrl+w
    awaitWindow "Graphics"
    press ctrl+w
    awaitWindow "Wolfwright"
    press ctrl+shift+u
    awaitWindow "Audio"
    settle
    xdotool mousemove 60 79 click 1 mousemove 400 430 click 1
    settle
    picture audio
)

# The brute of docs/new-enemy.md, with a quicker first state of his attack.
showDefinitions() (
    startEditor 1366x768
    press ctrl+n ctrl+d
    awaitWindow "Definitions"
    press ctrl+n
    answer "New, Like Guard" "Brute"
    awaitWindow "Definitions"
    press alt+s
    settle
    xdotool mousemove 640 457 click 1 mousemove 620 607 click 1
    press ctrl+a
    enter 8
    picture definitions
)

followTutorial
showTour
showBrowsers
showDefinitions
