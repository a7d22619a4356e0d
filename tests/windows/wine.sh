#!/usr/bin/env bash
# Sourced by tests that run Windows programs. Sets `root` and `work`, a folder that goes at the end,
# and keeps a Wine of the project's own running until then, which makes each call quick.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)

# Wine reads file names in the locale's encoding. It is to offer no downloads and make no menus.
export LC_ALL=C.UTF-8 WINEPREFIX=$root/build/wine WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY WAYLAND_DISPLAY

mkdir -p "$WINEPREFIX"
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
wineserver --persistent >/dev/null 2>&1 || true # It may be running already.
if ! wine cmd /c exit >"$work/wine.log" 2>&1; then
    cat "$work/wine.log" >&2
    exit 1
fi
