#!/usr/bin/env bash
# For scripts that drive the real window: a display of their own, a copy of Fernvale in the current
# folder, and ways to press keys and to wait for what follows.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
tallgrass=$root/build/tallgrass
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
# Down and up come together, so a busy machine does not stretch a tap into a hold.
# The pause keeps a second press from passing for the keyboard's own repeat.
key() {
    local name
    for name in "$@"; do xdotool key --delay 0 "$name" sleep 0.02; done
}
# Given a window that is gone, `import` would wait for a click.
picture() { timeout 10 import -window "$window" "$@"; }

find_window() { window=$(xdotool search --onlyvisible --name ' - tallgrass$' 2>/dev/null); }
is_drawn() { (($(picture -format %k info:) > 8)); }

# Takes the arguments of `tallgrass play`.
open_player() {
    "$tallgrass" play --events --saves saves "$@" >events 2>messages &
    player=$!
    eventually find_window
    eventually is_drawn
    timeout 10 xdotool windowfocus --sync "$window"
}

has_quit() { ! kill -0 "$player" 2>/dev/null; }

close_player() {
    key ctrl+q
    eventually has_quit
    wait "$player" || fail "the player ended with status $?"
    player=
}

# Holds a key until an event.
walk_until() {
    xdotool keydown "$1"
    eventually happened "$2"
    xdotool keyup "$1"
}

# Presses a key unless the command that follows it succeeds. For `eventually`.
press_and_see() {
    "${@:2}" && return
    key "$1"
    return 1
}

talk_to_wren() {
    walk_until Right 'bump,actor:player,map:town,x:16,y:10'
    key space
    eventually happened 'event:say'
}

# Writes a save of where some keys of `tallgrass run` lead.
save_at() { "$tallgrass" run fernvale --input "$2" --save "$1" "${@:3}" >/dev/null; }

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
