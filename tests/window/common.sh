# shellcheck shell=bash
# For the scripts beside this one, which take the program as their argument. Each has an X server
# and a data folder of its own.

program=$(realpath -- "$1")
home=$(mktemp -d)
data=$home/ghostreef
mkdir "$data"
cd "$home" || exit 1
export LANGUAGE=en XDG_DATA_HOME=$home SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software \
    SDL_FRAMEBUFFER_ACCELERATION=0

clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$home"
}
trap clean_up EXIT

fail() {
    echo "$*" >&2
    exit 1
}

# Usage: eventually COMMAND... It is repeated until it succeeds.
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < deadline)) || fail "Never came true: $*"
        sleep 0.2
    done
}

start_server() {
    rm -f display
    Xvfb -displayfd 3 -noreset -fbdir "$home" -screen 0 1024x600x24 3>display 2>/dev/null &
    # shellcheck disable=SC2034
    server=$!
    eventually test -s display
    DISPLAY=:$(<display)
    export DISPLAY
    # The pointer is part of the picture.
    xdotool mousemove 1023 599
}

# A checksum of what the screen shows above its last rows.
picture() {
    head --bytes=-100000 Xvfb_screen0 | tail --bytes=+4096 | cksum
}

is_drawn() {
    (($(gzip -1 <Xvfb_screen0 | wc -c) > 60000))
}

# The search also fails if some other window goes away in the middle of it.
find_window() {
    window=$(xdotool search --onlyvisible --name '^Ghost Reef$' 2>/dev/null)
}

# Usage: start_game ARGUMENT... It returns once the window is drawn and takes keys.
start_game() {
    env --default-signal=HUP,PIPE "$program" "$@" &
    game=$!
    eventually find_window
    eventually is_drawn
    xdotool windowfocus --sync "$window"
}

stop_game() {
    kill -TERM "$game"
    wait "$game"
}
