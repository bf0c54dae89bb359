#!/usr/bin/env bash
# Usage: tools/windows/test.sh [CTest's options]
# Builds the tests for Windows and runs them under Wine, in a Wine folder of their own.
set -euo pipefail
if [[ -n "${WOLFWRIGHT_TEST_DATA:-}" ]]; then
    WOLFWRIGHT_TEST_DATA=Z:$(realpath -m "$WOLFWRIGHT_TEST_DATA")
fi
cd "$(dirname "$0")/../.."
tools/install-packages.sh run mingw windows wine
# shellcheck source=tools/windows/recipes.sh
source tools/windows/recipes.sh

tools/windows/libraries.sh --tests
configureWolfwright -DWOLFWRIGHT_TESTS=ON -DCMAKE_CROSSCOMPILING_EMULATOR="$PWD/tools/windows/wine.sh"
cmake --build build-windows/wolfwright

export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
export WINEPATH="$prefix/bin;$runtimeDlls"
# Wine keeps variables that begin with QT_ from its programs, unless WINE is put in front.
export WINEQT_QPA_FONTDIR=Z:$work/fonts
unset DISPLAY WAYLAND_DISPLAY
mkdir -p "$WINEPREFIX" "$work/fonts"
# With no screen, Qt takes the first font that it finds.
cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf "$work/fonts"
# Wine's services would otherwise start anew for each test, and hold its output open.
wineserver --persistent
trap 'wineserver --kill' EXIT
wine wineboot >/dev/null 2>&1
ctest --test-dir build-windows/wolfwright --output-on-failure --parallel "$(nproc)" --no-tests=error "$@"
