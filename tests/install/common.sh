# shellcheck shell=bash
# Shared by the tests beside it, which then run in an empty folder with no player's data.

scratch=$(cd -- "$(mktemp -d)" && pwd -P)
trap 'rm -rf -- "$scratch"' EXIT
mkdir -- "$scratch/elsewhere"
cd -- "$scratch/elsewhere" || exit
export XDG_DATA_HOME=$scratch/player
unset DESTDIR

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Usage: expect_game PROGRAM [MAP]
expect_game() {
    local result
    result=$("$1" sim "${@:2}" --pilot random --json)
    [[ $result =~ \"end\":\ ?\"game-over\" ]] || fail "$1 played no whole game: $result"
}
