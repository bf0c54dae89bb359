#!/usr/bin/env bash
# Usage: tools/scripts/lint.sh [FOLDER...]
# Runs clang-format, clang-tidy and shellcheck on the given layers and test folders, or on all. Build them first.
#
# clang-tidy spends most of its time in library headers, so it takes each folder as one translation unit, and skips
# a folder that has passed before with the very same preprocessed text.
set -euo pipefail
cd "$(dirname "$0")/../.."
passed=${XDG_CACHE_HOME:-$HOME/.cache}/wolfwright/tidy
export passed

tidyUnit() {
    local unit=$1 flags key
    mapfile -t flags < <(sed -e '/^-[ID]$/d' -e '\|^-I/usr/include$|d' -e 's|^-I/usr/|-isystem/usr/|' "${unit%.cpp}.flags")
    flags+=(-std=c++20 -fPIC -UNDEBUG)
    key=$({ cat .clang-tidy && clang++-19 -E -P -w "${flags[@]}" "$unit"; } | sed "s|$PWD||g" | sha256sum)
    key=$passed/${key%% *}
    if [[ ! -e "$key" ]]; then
        echo "clang-tidy $(basename "$unit" .cpp)"
        clang-tidy-19 --quiet --config-file=.clang-tidy "$unit" -- -fno-caret-diagnostics "${flags[@]}" && touch "$key"
    fi
}
export -f tidyUnit

units=()
for folder in "$@"; do
    name=${folder%/}
    name=${name//\//_}
    for unit in "build/lint/$name.cpp" "build/lint/${name/#tests_/test_}.cpp"; do
        if [[ -f "$unit" ]]; then
            units+=("$unit")
            continue 2
        fi
    done
    echo "$folder is no layer or test folder of the build." >&2
    exit 2
done
if (($# == 0)); then
    units=(build/lint/*.cpp)
fi

sources() {
    git ls-files -z --cached --others --exclude-standard -- "${@:2}" | grep -zE "$1" || true
}
status=0
sources '\.(cpp|h)$' "$@" | xargs -0 -r clang-format-19 --dry-run --Werror || status=1
sources '\.sh$|^\.ci/run$' "$@" | xargs -0 -r shellcheck || status=1
mkdir -p "$passed"
# shellcheck disable=SC2016  # $1 belongs to the inner shell
printf '%s\0' "${units[@]}" | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c 'tidyUnit "$1"' _ || status=1
((status == 0))
