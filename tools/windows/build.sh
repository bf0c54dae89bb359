#!/usr/bin/env bash
# Usage: tools/windows/build.sh
# Builds the portable zip and the installer for 64-bit Windows, into build-windows/packages. It keeps all its work, so
# only the first run is long.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh run mingw windows
# shellcheck source=tools/windows/recipes.sh
source tools/windows/recipes.sh

tools/windows/libraries.sh
configureWolfwright -DWOLFWRIGHT_TESTS=OFF
cmake --build build-windows/wolfwright --target programs

packages=$work/packages
rm -rf "$packages"
cpack --config build-windows/wolfwright/CPackConfig.cmake -B "$packages"
rm -r "$packages/_CPack_Packages"

# The LGPL asks that whoever offers the programs also offers the source of these libraries.
zip=$(echo "$packages"/*.zip)
(cd "$downloads" && tar -cf "${zip%.zip}-library-sources.tar" {adplug,libsndfile,libsoxr,nettle,qt6-base}_* \
    -C "$root" tools/windows)
ls -lh "$packages"
