#!/usr/bin/env bash
# Wins a dive in a real window with real key presses, from the title screen to a stored star.
# Usage: title_to_star.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

mkdir -p "$data/maps/cove"
# The submarine starts facing a wall, so it wins only if it is steered.
printf '%s\n' 'ghosts: none' '#######' '#P....#' '#######' >"$data/maps/cove/1.txt"

steers_to_a_star() {
    xdotool key Right
    grep -qsF '"unharmed": true' "$data/dives.json"
}

start_server
# shellcheck disable=SC2119
start_game
# Down to Packs; down from the Expedition to the cove; its chart; its dive. Steering ends the card.
xdotool key --delay 100 Down Down Down Return Down Return Return
eventually steers_to_a_star
stop_game
"$program" replay "$data/replays/last.replay" --verify --json | grep -F '"end":"won"'
