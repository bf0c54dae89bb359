#!/usr/bin/env bash
# Usage: tools/test.sh [CTest's options, such as -R Conformance]
# Installs what is missing, builds everything, and runs the tests. Under CI, compiler warnings are errors.
set -euo pipefail
if [[ -n "${WOLFWRIGHT_TEST_DATA:-}" ]]; then
    WOLFWRIGHT_TEST_DATA=$(realpath -m "$WOLFWRIGHT_TEST_DATA")
fi
cd "$(dirname "$0")/.."

tools/install-packages.sh run test
cmake --preset release -DWOLFWRIGHT_TESTS=ON -DWOLFWRIGHT_WERROR="${CI:+ON}"
cmake --build --preset release
ctest --preset release --parallel "$(getconf _NPROCESSORS_ONLN)" --no-tests=error "$@"
