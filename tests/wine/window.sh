#!/usr/bin/env bash
# Plays the unpacked zip in a window under Wine, with real keys. Usage: window.sh ZIP TEST_BOT
set -euo pipefail
# shellcheck source=tests/wine/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

program=wine
exe='C:\Trò chơi\Ghost Reef\ghostreef.exe'

close_window() {
    xdotool key alt+F4
    wait "$game"
}

# Usage: keys_lead_to FILE TEXT KEY...
keys_lead_to() {
    xdotool key --delay 20 "${@:3}"
    grep -qsF "$2" "$data/$1"
}

a_game_goes_from_the_title_to_a_saved_score() {
    mkdir -p "$data/maps"
    # The submarine starts facing a wall, so it scores only if it is steered.
    printf '%s\n' '############' '#P.......G.#' '############' >"$data/maps/red-corridor.txt"
    start_game "$exe"
    # Free play, New game; down to the map, and one to the left of Reef; up to Dive.
    xdotool key --delay 100 s s Return Return s s Left Up w Return
    eventually keys_lead_to scores.json '"course_name": "red-corridor"' Right
    close_window
    expect '"end":"game-over"' ghostreef replay --verify --json "Z:$data/replays/last.replay"
}

# A game in the first map never ends. The second is broken, and the third, saved by rename, is lost.
a_saved_map_is_reloaded() {
    printf '%s\n' 'ghosts: none' '############' '#.......P..#' '############' >"$games/José.txt"
    start_game "$exe" 'C:\Trò chơi\José.txt' 2>errors
    printf '%s\n' '############' '#P?......G.#' '############' >"$games/José.txt"
    eventually grep -qF 'José.txt:2:3: error' errors
    rm -f "$data/replays/last.replay"
    printf '%s\n' '############' '#P.......G.#' '############' >"$games/new.txt"
    mv "$games/new.txt" "$games/José.txt"
    eventually keys_lead_to replays/last.replay game-over Right
    close_window
}

holds_sound() {
    [[ -f $1 && $(tr -d '\0' <"$1" | wc -c) -gt 10000 ]]
}

the_title_has_music() {
    SDL_AUDIODRIVER=disk start_game "$exe" 2>/dev/null
    eventually holds_sound sdlaudio.raw
    close_window
}

start_server
start_wine
check a_game_goes_from_the_title_to_a_saved_score a_saved_map_is_reloaded the_title_has_music
