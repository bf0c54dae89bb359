#!/usr/bin/env bash
# Usage: tools/run.sh [SET]
# Installs what is missing, builds the editor into build/bin, and opens it. The other two programs are built beside it
# while it runs, and are ready by the time this script ends.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
build=(ninja -C "$root/build" -j "$(getconf _NPROCESSORS_ONLN)")

"$root/tools/install-packages.sh" run
if [[ ! -f "$root/build/build.ninja" ]]; then
    cmake -S "$root" --preset release -DWOLFWRIGHT_TESTS=OFF
fi
"${build[@]}" wolfwright

# Both run as jobs, so that a signal to this script reaches them at once.
trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
"$root/build/bin/wolfwright" "$@" &
editor=$!
nice "${build[@]}" programs &
others=$!
status=0
wait "$editor" || status=$?
wait "$others"
exit "$status"
