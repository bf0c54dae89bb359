#!/usr/bin/env bash
# Usage: tools/install-packages.sh GROUP...
# Installs those packages of tools/packages.txt that are missing. Without apt, it names them and goes on.
set -euo pipefail

wanted=()
while read -r group names; do
    if [[ " $* " == *" $group "* ]]; then
        read -ra packages <<<"$names"
        wanted+=("${packages[@]}")
    fi
done <"$(dirname "$0")/packages.txt"

if ! command -v apt-get >/dev/null; then
    echo "If the build fails, install your system's equivalents of these Debian packages: ${wanted[*]}" >&2
    exit 0
fi

missing=()
for package in "${wanted[@]}"; do
    if [[ "$(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null)" != installed* ]]; then
        missing+=("$package")
    fi
done
if ((${#missing[@]} == 0)); then
    exit 0
fi

asRoot=()
if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    asRoot=(sudo)
fi
echo "Installing ${missing[*]}" >&2
"${asRoot[@]}" apt-get update -qq
"${asRoot[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
