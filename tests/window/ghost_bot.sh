#!/usr/bin/env bash
# Plays against a ghost bot in a real window, and watches that game and one that the arena kept.
# Usage: ghost_bot.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

cat >team <<'END'
#!/bin/sh
while read -r line; do
    case $line in '{"type":"turn"'*) echo up ;; esac
done
END
chmod +x team

start_server

# The ghost has a junction to pass on its way, and the submarine faces a wall until it is steered.
printf '%s\n' '###########' '#######...#' '#P......#.#' '#######..G#' '###########' >fork.txt
start_game play fork.txt --ghost-bot ./team
steer_until "Right Return" grep -qs '@u' "$data"/saved/*.replay "$data/replays/last.replay"
expect "Ghost bot"
stop_game
[[ ! -e $data/scores.json ]] || fail "The game has set a high score"

"$program" arena --ghosts ./team --games 1 --ticks 600 --record kept >/dev/null
rm team
start_game replay kept/1-team-1.replay
expect "casual against ./team"
press Right
press Return
expect "casual against ./team"
stop_game
