#!/usr/bin/env bash
# With real key presses and two data folders: Ana saves all her files as a zip, and Ben, who has a
# map of the same name, names it on the command line and has both.
# Usage: files.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

start_server
mkdir -p "$data/maps" ben/ghostreef/maps
printf '%s\n' '#######' '#P....#' '#######' >"$data/maps/cove.txt"
printf '%s\n' '#####' '#P..#' '#####' >ben/ghostreef/maps/cove.txt

start_game
choose "Options and more"
choose "Your files"
choose "Save all as a zip"
expect "Your files are saved"
stop_game

XDG_DATA_HOME=$home/ben start_game "$data"/exports/*.zip
expect "Add these files to yours?"
choose "Add them"
expect "New: maps and packs (1)."
stop_game
cmp "$data/maps/cove.txt" ben/ghostreef/maps/cove-2.txt
