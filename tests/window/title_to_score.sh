#!/usr/bin/env bash
# Plays a game in a real window with real key presses, from the title screen to a named high score.
# Usage: xvfb-run title_to_score.sh PROGRAM
set -euo pipefail

home=$(mktemp -d)
scores=$home/ghostreef/scores.json
mkdir -p "$home/ghostreef/maps"
# The submarine starts facing a wall, so it scores only if it is steered.
printf '%s\n' '############' '#P.......G.#' '############' >"$home/ghostreef/maps/red-corridor.txt"

cd "$home"
XDG_DATA_HOME=$home SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software \
    SDL_FRAMEBUFFER_ACCELERATION=0 "$1" &
game=$!
trap 'kill -KILL "$game" 2>/dev/null || true; wait; rm -rf "$home"' EXIT

# Usage: repeat_until TEXT COMMAND... It waits for the text to be in the score file.
repeat_until() {
    local text=$1 deadline=$((SECONDS + 120))
    shift
    until grep -qsF "$text" "$scores"; do
        if ((SECONDS > deadline)) || ! kill -0 "$game"; then
            echo "The scores never held $text" >&2
            exit 1
        fi
        "$@"
        sleep 0.3
    done
}

window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Ghost Reef$')
xdotool windowfocus --sync "$window"
# Free play, New game; down to the map, and one to the left of Reef; up to Dive. Steering ends the
# ghost's card.
xdotool key --delay 100 s s Return Return s s Left Up w Return
repeat_until '"course_name": "red-corridor"' xdotool key Right
# The story and the question of a name come a moment later, or with Enter. The game is held still
# while the keys are sent, so that the question cannot come up in the middle of them.
type_name() {
    kill -STOP "$game"
    xdotool key --delay 20 --repeat 12 BackSpace key --delay 20 B e n Return sleep 0.1
    kill -CONT "$game"
}
repeat_until '"name": "Ben"' type_name

kill -TERM "$game"
wait "$game"
"$1" replay "$home/ghostreef/replays/last.replay" --verify --json | grep -F '"end":"game-over"'
