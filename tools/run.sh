#!/usr/bin/env bash
# Usage: tools/run.sh [SET]
# Installs what is missing, builds the three programs into build/bin, and opens the editor.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

"$root/tools/install-packages.sh" run
if [[ ! -f "$root/build/build.ninja" ]]; then
    cmake -S "$root" --preset release -DWOLFWRIGHT_TESTS=OFF
fi
cmake --build "$root/build" --target programs
exec "$root/build/bin/wolfwright" "$@"
