#!/usr/bin/env bash
# Plays Crew and Hunt in a real window, with WASD in the first seat and the arrows in the second.
# Usage: two_players.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

last=$data/replays/last.replay

# Usage: result_has TEXT...
result_has() {
    local result text
    result=$("$program" replay "$last" --verify --json)
    for text; do
        [[ $result == *"$text"* ]] || fail "No $text in $result"
    done
    rm "$last"
}

start_server

# Each submarine starts in the mouth of its own arm, facing a wall. The first is only ever steered
# up and the second down, so the dive is won only if each set of keys moves its own.
mkdir -p "$data/maps/cove"
printf '%s\n' 'ghosts: none' '###' '#.#' '#.#' '#P#' '#P#' '#.#' '#.#' '###' >"$data/maps/cove/1.txt"
start_game
choose "Two players"
choose Crew
expect "Press a direction to join"
press w
expect "Let the pilot take the other seat"
press Up
expect Ready
press Return
expect Packs
start_first_dive cove
steer_until "w Down" test -e "$last"
stop_game
result_has '"end":"won"' '"seating":"crew"'
has_star || fail "The crew has no stars"

# The submarine starts facing a wall, so each diver scores only with their own keys.
printf '%s\n' '###################' '#P...           G.#' '###################' >lane.txt
start_game play lane.txt --versus
# The same keys take the seats, and put away the cards and that of half time.
steer_until "d Right e slash Return" test -e "$last"
stop_game
(($(grep -oE '"[0-9]+ [-uldr]+ [uldr]*s"' "$last" | wc -l) > 1)) || fail "The swap keys were not recorded"
result_has '"end":"game-over"' '"scores":[30,30]'
grep -qF '"course_name": "Hunt: lane"' "$data/scores.json" || fail "The Hunt has no score"
