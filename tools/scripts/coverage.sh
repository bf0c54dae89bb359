#!/usr/bin/env bash
# Usage: tools/scripts/coverage.sh
# Runs the tests with no outside data, and prints the share of lines that they run in formats/, engine/ and tools/.
# Fails if a test does, or if a share is under 90%. build-coverage/report/index.html shows every line.
set -euo pipefail
cd "$(dirname "$0")/../.."
least=90
jobs=$(getconf _NPROCESSORS_ONLN)
report=build-coverage/report

tools/install-packages.sh run test coverage
cmake --preset coverage
cmake --build --preset coverage --parallel "$jobs"

# The build runs programs of ours, and what they did is no test.
find build-coverage -name '*.gcda' -delete
status=0
WOLFWRIGHT_TEST_DATA=/nonexistent ctest --preset coverage --parallel "$jobs" --no-tests=error || status=1

mkdir -p "$report"
gcovr -j "$jobs" --filter '(formats|engine|tools)/' --json "$report/lines.json" --html-details "$report/index.html" \
    build-coverage
for folder in formats engine tools; do
    printf '%-9s' "$folder/"
    gcovr --add-tracefile "$report/lines.json" --filter "$folder/" --output "$report/$folder.txt" --print-summary \
        --fail-under-line "$least" | grep '^lines:' || status=1
done
exit "$status"
