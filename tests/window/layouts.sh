#!/usr/bin/env bash
# The editor's shortcuts work on keyboard layouts that have no Latin letters.
# Usage: layouts.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

# X's codes for the places of these keys on a US keyboard.
control=37 s=39 y=29 z=52

differs() {
    ! cmp --silent "$1" "$2"
}

start_server
for layout in ru gr; do
    setxkbmap "$layout"
    "$program" generate --seed 1 >map.txt
    cp map.txt original.txt
    start_game edit map.txt
    press space "$control+$s"
    eventually differs map.txt original.txt
    cp map.txt painted.txt
    press "$control+$z" "$control+$s"
    eventually cmp --silent map.txt original.txt
    press "$control+$y" "$control+$s"
    eventually cmp --silent map.txt painted.txt
    stop_game
done
