#!/usr/bin/env bash
# The title's music reaches a PulseAudio server that starts after the game, and again after that
# server has been killed. The server is the test's own. Usage: device_returns.sh PROGRAM
set -euo pipefail
# shellcheck source=tests/window/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../window/common.sh"

echo "autospawn = no" >client.conf
export HOME=$home XDG_CONFIG_HOME=$home XDG_RUNTIME_DIR=$home PULSE_CLIENTCONFIG=$home/client.conf \
    PULSE_SERVER=unix:$home/socket SDL_AUDIODRIVER=pulseaudio SDL_VIDEODRIVER=dummy

start_sound_server() {
    rm -f socket
    DBUS_SESSION_BUS_ADDRESS=disabled: pulseaudio -n --use-pid-file=no --exit-idle-time=-1 \
        --realtime=no --high-priority=no --disable-shm --load="module-null-sink norewinds=1" \
        --load="module-native-protocol-unix socket=$home/socket" 2>/dev/null &
    sound_server=$!
    eventually test -S socket
}

is_heard() {
    (($(timeout 5 parec --latency-msec=50 --device=null.monitor 2>/dev/null |
        head --bytes=40000 | tr -d '\0' | wc -c) > 10000))
}

"$program" &
game=$!
# The game looks for a device right after its first frame.
eventually test -e "$frame"
sleep 0.5

for _ in first again; do
    start_sound_server
    eventually is_heard
    kill -KILL "$sound_server"
    wait "$sound_server" 2>/dev/null || true
done
stop_game
