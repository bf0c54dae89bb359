#!/usr/bin/env bash
# Usage: tools/scripts/check-mingw.sh
# Compiles every Qt-free layer for 64-bit Windows, with warnings as errors. Build build/ first.
#
# Debian has no MinGW builds of our libraries, but their headers are portable. So this compiles, and links nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh mingw

objects=build/mingw
mkdir -p "$objects/include/SDL2"
export objects

# Only the libraries' own headers: the rest of /usr/include is Linux's.
ln -sf /usr/include/{CLI,adplug,fmt,hwy,nettle,nlohmann,tl,unicode,gif_lib.h,lcms2.h,png{,conf,libconf}.h,pugi{config,xml}.hpp,sndfile.h,soxr.h,zip{,conf}.h} \
    "$objects/include"
# Debian keeps the one header of SDL that describes the system under this name.
printf '%s\n' '#include "SDL_platform.h"' '#define HAVE_STDINT_H 1' '#define STDC_HEADERS 1' \
    > "$objects/include/SDL2/_real_SDL_config.h"

compileUnit() {
    mapfile -t definitions < <(grep -e -DWOLFWRIGHT "${1%.cpp}.flags")
    ccache x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Werror -Wno-missing-field-initializers \
        -Wno-subobject-linkage -Wa,-mbig-obj -I. -Ibuild/generated -isystem "$objects/include" \
        -isystem /usr/include/SDL2 "${definitions[@]}" -c "$1" -o "$objects/$(basename "$1" .cpp).o"
}
export -f compileUnit

mapfile -t units < <(grep -L QT_CORE_LIB build/lint/{formats,engine,tools}_*.flags | sed 's/flags$/cpp/')
# shellcheck disable=SC2016  # $1 belongs to the inner shell
printf '%s\0' "${units[@]}" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'compileUnit "$1"' _
echo "${#units[@]} layers compile for Windows."
