#!/usr/bin/env bash
# A drawing and a game are kept when the terminal closes, and when the display is lost.
# Usage: sudden_end.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

shows_other_than() {
    [[ $(picture) != "$1" ]]
}

draw() {
    # Standard error is a pipe that nobody reads, as after the terminal has gone. A sanitizer
    # must not write to it.
    ASAN_OPTIONS=log_path=$home/sanitizer start_game edit drawing.txt 2> >(:)
    local before
    before=$(picture)
    press space
    eventually shows_other_than "$before"
}

play() {
    start_game play --seed 1
    press Return Left
    # A game moves only by its ticks.
    for _ in 1 2 3 4 5; do eventually shows_other_than "$(picture)"; done
}

hang_up() {
    kill -HUP "$game"
    wait "$game" || fail "SIGHUP ended the game with status $?"
}

lose_server() {
    kill "$server"
    wait "$server" || true
    local status=0
    wait "$game" || status=$?
    ((status == 1)) || fail "The lost display ended the game with status $status"
    start_server
}

start_server
for ending in hang_up lose_server; do
    draw
    "$ending"
    "$program" check "$data"/maps/*.txt || fail "The drawing did not outlast $ending"

    play
    "$ending"
    "$program" replay "$data"/saved/*.replay --verify || fail "The game did not outlast $ending"
    rm -r "${data:?}"/*
done
