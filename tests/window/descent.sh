#!/usr/bin/env bash
# With real key presses in a real window: from the title into a Descent, which is paused, saved,
# continued and given up.
# Usage: descent.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

has_a_haul() {
    grep -qsE '"score": [1-9]' "$data"/saved/*.replay
}

# A pause saves the game. The reef is new each time, so any way may be the one with pearls.
steer_and_pause() {
    if says Resume; then press_for_a_frame Return; fi
    press Left Up Right Down
    sleep 0.5
    press Escape
    expect Resume
    has_a_haul
}

start_server
# shellcheck disable=SC2119
start_game
choose Descent
expect "Choose by steering"
press Return
expect "Depth 1 of 11"
press Return
expect "New in these waters"
press Return
expect "Dive!"
eventually steer_and_pause
choose "Save and quit" Up

choose Continue
choose "Give up" Up
expect "End this run?"
press Down Return
expect "You have given up"
expect "Who was at the helm?"
answer Ben
expect "Dive again"
stop_game
grep -qF '"name": "Ben"' "$data/scores.json" || fail "The run has no score"
grep -qF '"deepest": 1' "$data/descent.json" || fail "The run has no depth"
"$program" replay "$data/replays/last.replay" --verify --json | grep -F '"fittings":["flash","minnow"]'
