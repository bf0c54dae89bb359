#!/usr/bin/env bash
# Usage: tools/scripts/check-mingw.sh
# Compiles every Qt-free layer for 64-bit Windows, with warnings as errors, and lints the files that only Windows
# builds. Build build/ first.
#
# Our libraries' headers are portable, so this needs none of them built for Windows, and links nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/install-packages.sh mingw lint

objects=build/mingw
mkdir -p "$objects/include/SDL2"
compiler=x86_64-w64-mingw32-g++-posix
options="-std=c++20 -DNOMINMAX -DWIN32_LEAN_AND_MEAN -DSDL_MAIN_HANDLED -DUNICODE -I. -Ibuild/generated
    -isystem $objects/include -isystem /usr/include/SDL2"
export objects compiler options

# Only the libraries' own headers: the rest of /usr/include is Linux's.
ln -sf /usr/include/{CLI,adplug,fmt,hwy,nettle,nlohmann,tl,unicode,gif_lib.h,lcms2.h,png{,conf,libconf}.h,pugi{config,xml}.hpp,sndfile.h,soxr.h,zip{,conf}.h} \
    "$objects/include"
# Debian keeps the one header of SDL that describes the system under this name.
printf '%s\n' '#include "SDL_platform.h"' '#define HAVE_STDINT_H 1' '#define STDC_HEADERS 1' \
    > "$objects/include/SDL2/_real_SDL_config.h"

compileUnit() {
    local unit=$objects/${1##*/} flags
    read -rd '' -a flags <<<"$options"
    mapfile -t -O "${#flags[@]}" flags < <(grep -e -DWOLFWRIGHT "${1%.cpp}.flags")
    sed 's/_posix\.cpp/_windows.cpp/' "$1" >"$unit"
    "$compiler" -fsyntax-only -Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-subobject-linkage \
        "${flags[@]}" "$unit"
}
export -f compileUnit

mapfile -t units < <(grep -L QT_CORE_LIB build/lint/{formats,engine,tools}_*.flags | sed 's/flags$/cpp/')
# shellcheck disable=SC2016  # $1 belongs to the inner shell
printf '%s\0' "${units[@]}" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'compileUnit "$1"' _

library=$(dirname "$("$compiler" -print-libgcc-file-name)")/include/c++
# shellcheck disable=SC2086  # the options are words
clang-tidy-19 --quiet formats/*/*_windows.cpp -- --target=x86_64-w64-mingw32 -fno-caret-diagnostics \
    -isystem "$library" -isystem "$library/x86_64-w64-mingw32" $options
echo "${#units[@]} layers compile for Windows."
