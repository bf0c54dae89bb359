#!/usr/bin/env bash
# Usage: tools/scripts/fuzz.sh SECONDS [TARGET...]
# Builds the libFuzzer targets, and runs each, or those named, for that long. What they learn stays in
# build-fuzz/corpus for the next run. An input that fails is left in build-fuzz/found, beside the target's log.
set -euo pipefail
cd "$(dirname "$0")/../.."
seconds=${1:?Usage: tools/scripts/fuzz.sh SECONDS [TARGET...]}
shift

tools/install-packages.sh run fuzz
cmake --preset fuzz
cmake --build build-fuzz --target fuzzers

targets=("$@")
if (($# == 0)); then
    mapfile -t targets < <(basename -a tests/fuzz/corpus/*)
fi
status=0
for target in "${targets[@]}"; do
    mkdir -p "build-fuzz/corpus/$target" build-fuzz/found
    log=build-fuzz/found/$target.log
    if "build-fuzz/bin/fuzz_$target" -max_total_time="$seconds" -timeout=10 -malloc_limit_mb=256 \
        -artifact_prefix="build-fuzz/found/$target-" "build-fuzz/corpus/$target" "tests/fuzz/corpus/$target" 2> "$log"; then
        echo "$target: $(tail -n 1 "$log")"
    else
        echo "$target failed: see $log" >&2
        status=1
    fi
done
exit "$status"
