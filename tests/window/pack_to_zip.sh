#!/usr/bin/env bash
# Makes a pack in a real window, edits it by hand and there, exports it, and wins a dive of the zip.
# Usage: pack_to_zip.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

pack=$data/maps/cove

start_server
start_game
open_packs
choose "Make a new pack"
expect "What is it called?"
answer cove
expect "Pack editor"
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

start_game
open_packs
move_to cove
press Right Return # From Open to Edit.
expect "Pack editor"
choose 1
expect "To the list"
move_to Place
press Right
expect "2 of 2"
move_to Depth
press Right
eventually grep -qF "level = 2" "$pack/pack.toml"
press Escape
expect Back
choose cove Up
expect "To the list"
choose "Export the zip" Up
expect "Ready to send"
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

rm -r "$pack"
start_game play --pack "$data/exports/cove.zip" --dive 1
steer_until Right has_star
stop_game
