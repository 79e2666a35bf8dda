#!/usr/bin/env bash
# Under a window manager, a still screen that starts in fullscreen is drawn with no key pressed,
# and a window opens at the size it last had.
# Usage: fullscreen.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/common.sh"

shows() {
    [[ $(picture) == "$1" ]]
}

has_size() {
    xdotool getwindowgeometry "$window" | grep -q "Geometry: $1"
}

# A frame may be under way already, and a driver may take some more to catch up with a new size.
is_settled() {
    settled=$(picture)
    for _ in 1 2 3 4 5; do press_for_a_frame F9; done
    is_drawn && shows "$settled"
}

start_server
XDG_CACHE_HOME=$home openbox --sm-disable --startup "touch $home/managed" >/dev/null 2>&1 &
eventually test -e managed

start_game edit map.txt
xdotool windowsize --sync "$window" 800 500
eventually is_settled
press F11
eventually has_size 1024x600
stop_game

# OpenGL is where a buffer lags behind the window's size. Without it, SDL falls back on software.
for driver in software opengl; do
    export SDL_RENDER_DRIVER=$driver
    # Mesa leaks, and is unloaded before known_leaks.txt could name it.
    [[ $driver == software ]] || export ASAN_OPTIONS=detect_leaks=0
    start_game edit map.txt
    eventually has_size 1024x600
    eventually is_settled
    stop_game
    start_game edit map.txt
    eventually shows "$settled"
    stop_game
done

start_game edit map.txt
press F11
eventually has_size 800x500
stop_game
