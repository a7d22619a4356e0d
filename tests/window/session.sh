#!/usr/bin/env bash
# For scripts that drive the real window: a display of their own, a copy of Fernvale in the current
# folder, and ways to press keys and to wait for what follows. Nothing waits for a fixed time.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
display='' player='' window=''

clean_up() {
    for process in $player $display; do
        kill "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED: $*" >&2
    tail -n 12 events messages >&2 || true
    exit 1
}

# Repeats a command until it succeeds.
eventually() {
    local deadline=$((SECONDS + 30))
    until "$@"; do
        ((SECONDS < deadline)) || fail "waited in vain for: $*"
        sleep 0.02
    done
}

# Whether an event fits a pattern, written without the quotes of JSON.
happened() { grep -q "$1" <(tr -d '"' <events); }
said() { grep -q "$1" messages; }
key() { xdotool key "$@"; }
picture() { import -window "$window" "$@"; }

find_window() { window=$(xdotool search --onlyvisible --name ' - tallgrass$'); }
is_drawn() { (($(picture -format %k info:) > 8)); }

# Takes the arguments of `tallgrass play`.
open_player() {
    "${TALLGRASS:-$root/build/tallgrass}" play --events --saves saves "$@" >events 2>messages &
    player=$!
    eventually find_window
    eventually is_drawn
    xdotool windowfocus --sync "$window"
}

has_quit() { ! kill -0 "$player" 2>/dev/null; }

close_player() {
    key ctrl+q
    eventually has_quit
    wait "$player" || fail "the player ended with status $?"
    player=
}

fresh_world() {
    rm -rf fernvale saves
    cp -R "$root/examples/fernvale" .
}

cd "$scratch"
Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>display 2>/dev/null &
display=$!
eventually test -s display
DISPLAY=:$(<display)
export DISPLAY SDL_VIDEODRIVER=x11
unset WAYLAND_DISPLAY
fresh_world
