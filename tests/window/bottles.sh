#!/usr/bin/env bash
# With real key presses, two data folders and the real clipboard: Ana wins a dive of her own and
# copies a bottle; Ben pastes it with chat round it, beats it and answers; Ana finds that in her table.
# Usage: bottles.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

clipboard() {
    xclip -selection clipboard -out 2>/dev/null
}

has_bottle_from() {
    line=$(clipboard) && "$program" bottle open "$line" 2>/dev/null | grep -q "^$1: "
}

is_on_clipboard() {
    [[ $(clipboard) == "$1" ]]
}

# Usage: send NAME. From a result, into a chat that outlives the game.
send() {
    local chat
    expect "Copy as bottle"
    press ctrl+c
    expect "Who is it from?"
    answer "$1"
    eventually has_bottle_from "$1"
    stop_game
    chat=$(printf '%s\n' "$1: beat this!" "$(fold --width 40 <<<"$line")" "See you")
    xclip -selection clipboard -in -quiet <<<"$chat" &>/dev/null &
    eventually is_on_clipboard "$chat"
}

shows() {
    grep -qsE "$1" "$frame"
}

start_server
mkdir -p "$data/maps/cove"
# The submarine starts facing a wall, so its time depends on when it is steered.
printf '%s\n' 'name: Sprint' 'ghosts: none' '#######' '#P....#' '#######' >"$data/maps/cove/1.txt"

start_game play --pack cove --dive 1
press Return
# Late enough for Ben to win on a slow machine.
eventually shows '^\[?0:1[0-9]'
steer_until Right has_star
send Ana

XDG_DATA_HOME=$home/ben start_game
press ctrl+v
expect "From Ana"
choose Race
steer_until Right shows 's ahead'
send Ben

start_game play --pack cove
press ctrl+v
expect "From Ben"
choose Keep
expect Echoes
press Escape
expect "Echoes: 1 from a friend"
press Tab
expect "Your best"
expect Ben
[[ $(grep -m1 -E 'Ben|Your best' "$frame") == *Ben* ]] || fail "Ben is not first"
stop_game
