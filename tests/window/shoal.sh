#!/usr/bin/env bash
# Chooses the rules `shoal` in a real window with real key presses, and looks at the ghosts' minds.
# Usage: shoal.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

start_server
# shellcheck disable=SC2119
start_game
choose "Free play"
choose "New game"
move_to Rules
press Right
expect Abyss
press Right
expect "For experts: ghosts hunt as one."
choose "Dive with all six ghosts" Up
expect Hulls
press Tab
choose "Yes, give up the high score"
steer_until Right says "Heat map"
stop_game
