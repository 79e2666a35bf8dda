#!/usr/bin/env bash
# Wins a dive in a real window with real key presses, from the title screen to a stored star.
# Usage: title_to_star.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

mkdir -p "$data/maps/cove"
# The submarine starts facing a wall, so it wins only if it is steered.
printf '%s\n' 'ghosts: none' '#######' '#P....#' '#######' >"$data/maps/cove/1.txt"

start_server
# shellcheck disable=SC2119
start_game
start_first_dive cove
steer_until Right has_star
stop_game
"$program" replay "$data/replays/last.replay" --verify --json | grep -F '"end":"won"'
