# shellcheck shell=bash
# For the scripts beside this one, which take watched_ghostreef as their argument. Each has an X
# server and a data folder of its own.

program=$(realpath -- "$1")
home=$(mktemp -d)
data=$home/ghostreef
# What the last frame showed: see frame_file.cpp.
frame=$home/frame
mkdir "$data"
cd "$home" || exit 1
export LANGUAGE=en XDG_DATA_HOME=$home SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy SDL_RENDER_DRIVER=software \
    SDL_FRAMEBUFFER_ACCELERATION=0 GHOSTREEF_FRAME_FILE=$frame

clean_up() {
    jobs -p | xargs --no-run-if-empty kill 2>/dev/null || true
    wait
    rm -rf "$home"
}
trap clean_up EXIT

fail() {
    echo "$*" >&2
    [[ ! -e $frame ]] || echo "The last frame showed: $(paste -sd '|' "$frame")" >&2
    exit 1
}

# Usage: eventually COMMAND... It is repeated until it succeeds.
eventually() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < deadline)) || fail "Never came true: $*"
        sleep 0.05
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
    rm -f "$frame"
    env --default-signal=HUP,PIPE "$program" "$@" &
    game=$!
    eventually find_window
    # The tests under Wine run the program that ships, which writes no frames.
    [[ $program == wine ]] || eventually test -e "$frame"
    eventually is_drawn
    xdotool windowfocus --sync "$window"
}

stop_game() {
    kill -TERM "$game"
    wait "$game"
}

press() {
    xdotool key "$@"
}

# Any key has the screen drawn again. Waiting for that keeps keys from piling up.
press_for_a_frame() {
    rm "$frame"
    press "$@"
    eventually test -e "$frame"
}

# Usage: says TEXT. It is a whole text of the last frame, in brackets or not.
says() {
    grep -qsxF -e "$1" -e "[$1]" "$frame"
}

expect() {
    eventually says "$1"
}

is_selected() {
    grep -qsxF "[$1]" "$frame"
}

selection() {
    grep '^\[' "$frame"
}

selection_is_not() {
    [[ $(selection) != "$1" ]]
}

# Usage: move_to ROW [KEY]. It presses the key, or Down, until that row of a list is selected.
move_to() {
    local before steps
    expect "$1"
    for ((steps = 0; steps < 20; ++steps)); do
        before=$(selection)
        if is_selected "$1"; then return; fi
        press "${2:-Down}"
        eventually selection_is_not "$before"
    done
    fail "The row $1 was never selected"
}

# Usage: choose ROW [KEY]
choose() {
    move_to "$@"
    press Return
}

# Usage: answer TEXT. It types the text into the box that is open.
answer() {
    xdotool type "$1"
    expect "$1"
    press Return
}

# From the title's first list, or from a crew's.
open_packs() {
    if says "Free play"; then choose "Free play"; fi
    choose Packs
    expect "Make a new pack"
}

# Usage: start_first_dive PACK. From where open_packs starts.
start_first_dive() {
    open_packs
    choose "$1"
    expect "Dive 1 of 1"
    press Return
}

# Usage: steer_until KEYS COMMAND... A game takes no steering while it shows a card or gets ready,
# and forgets it with each hull, so the keys are pressed again and again.
steer_until() {
    local keys
    read -ra keys <<<"$1"
    eventually steer_unless "${@:2}"
}

steer_unless() {
    "$@" && return
    press_for_a_frame "${keys[@]}"
    return 1
}

has_star() {
    grep -qsF '"unharmed": true' "$data/dives.json"
}
