#!/usr/bin/env bash
# Makes a pack in a real window, edits it by hand and there, exports it, and wins a dive of the zip.
# Usage: pack_to_zip.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

pack=$data/maps/cove
open_packs() {
    # shellcheck disable=SC2119
    start_game
    xdotool key --delay 100 Down Down Down Return
}

start_server
open_packs
xdotool key --delay 100 Down Return c o v e Return
eventually test -s "$pack/pack.toml"
stop_game

printf '%s\n' 'ghosts: none' '#####' '#..P#' '#####' >"$pack/west.txt"
printf '%s\n' 'ghosts: none' '#####' '#P..#' '#####' >"$pack/east.txt"
cat >>"$pack/pack.toml" <<'END'
# Ask before changing.

[[dive]]
map = "west.txt"
level = 1 # any deeper is unfair

# Was the first.
[[dive]]
map = "east.txt"

# Not ready: boss.txt
END

open_packs
# Edit the cove; its first dive; one place down; a level deeper; back to the pack's row; export.
xdotool key --delay 100 Down Right Return Down Return Down Down Right Down Down Down Right Escape \
    Up Up Return Up Return
eventually test -s "$data/exports/cove.zip"
stop_game

cmake -E tar xf "$data/exports/cove.zip"
diff - pack.toml <<'END'
name = "cove"
# Ask before changing.

# Was the first.
[[dive]]
map = "east.txt"

[[dive]]
map = "west.txt"
level = 2 # any deeper is unfair

# Not ready: boss.txt
END

steers_to_a_star() {
    xdotool key Right
    grep -qsF '"unharmed": true' "$data/dives.json"
}
rm -r "$pack"
start_game play --pack "$data/exports/cove.zip" --dive 1
eventually steers_to_a_star
stop_game
