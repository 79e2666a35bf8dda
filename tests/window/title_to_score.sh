#!/usr/bin/env bash
# Plays a game in a real window with real key presses, from the title screen to a named high score.
# Usage: title_to_score.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

scores_hold() {
    grep -qsF "$1" "$data/scores.json"
}

mkdir "$data/maps"
# The submarine starts facing a wall, so it scores only if it is steered.
printf '%s\n' '############' '#P.......G.#' '############' >"$data/maps/red-corridor.txt"

start_server
# shellcheck disable=SC2119
start_game
choose "Free play" s
choose "New game"
move_to Map s
press Left
expect red-corridor
move_to "Dive with all six ghosts" Up
choose Dive w
steer_until Right scores_hold '"course_name": "red-corridor"'

expect "Who was at the helm?"
# A late arrow may have spelled a letter.
press --repeat 12 BackSpace
answer Ben
eventually scores_hold '"name": "Ben"'
stop_game
"$program" replay "$data/replays/last.replay" --verify --json | grep -F '"end":"game-over"'
