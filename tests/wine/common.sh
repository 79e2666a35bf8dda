# shellcheck shell=bash
# For the scripts beside this one, which scripts/test-windows runs with the zip and the test bot.
# Each unpacks the zip anew, in a folder with a name that no old code page can hold.

tests=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/..")
zip=$(realpath -- "$1")
# shellcheck disable=SC2034
bot="'Z:$(realpath -- "$2")'"

# shellcheck source=tests/window/common.sh
source "$tests/window/common.sh" "$zip"
# shellcheck source=tests/wine/server.sh
source "$tests/wine/server.sh"
unset XDG_DATA_HOME SDL_VIDEODRIVER

games="${WINEPREFIX:?}/drive_c/Trò chơi"
data=$WINEPREFIX/drive_c/users/$(id -un)/AppData/Roaming/ghostreef
rm -rf -- "$games" "$data"
mkdir -p -- "$games"
unzip -q "$zip" -d "$games"
mv -- "$games"/ghostreef-* "$games/Ghost Reef"
# shellcheck disable=SC2034
unpacked="$games/Ghost Reef"

trap 'stop_wine; clean_up' EXIT

ghostreef() {
    wine 'C:\Trò chơi\Ghost Reef\ghostreef.com' "$@"
}

# Usage: expect WORDS COMMAND... It must succeed, and print the words.
expect() {
    local output
    output=$("${@:2}") || fail "${*:2}: status $?: $output"
    [[ $output == *"$1"* ]] || fail "${*:2}: no '$1' in: $output"
}

# Runs each function that is named.
check() {
    while (($# > 0)); do
        "$1"
        echo "Under Wine: ${1//_/ }"
        shift
    done
}
