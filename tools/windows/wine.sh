#!/usr/bin/env bash
# Usage: tools/windows/wine.sh PROGRAM [ARGUMENT...]
# Runs a test under Wine. Wine's desktop keeps the standard error of the program that started it, and if that were
# CTest's pipe, CTest would wait for the desktop to end.
errors=$(mktemp)
trap 'cat "$errors" >&2; rm "$errors"' EXIT
wine "$@" 2>"$errors"
