#!/usr/bin/env bash
# With real key presses in a real window: a first launch is in the water after two, and a dive is
# won from the title screen to a stored star.
# Usage: title_to_star.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

start_server
# shellcheck disable=SC2119
start_game
press Return
expect "Pearl Trail"
press Return
# The first lane has seventeen pearls and a flare, and the submarine takes them unsteered.
expect 270
stop_game
"$program" replay "$data"/saved/*.replay --verify --json | grep -F '"dive":1'

mkdir -p "$data/maps/cove"
# The submarine starts facing a wall, so it wins only if it is steered.
printf '%s\n' 'ghosts: none' '#######' '#P....#' '#######' >"$data/maps/cove/1.txt"

# shellcheck disable=SC2119
start_game
start_first_dive cove
steer_until Right has_star
stop_game
"$program" replay "$data/replays/last.replay" --verify --json | grep -F '"end":"won"'
