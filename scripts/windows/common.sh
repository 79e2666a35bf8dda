# shellcheck shell=bash
# Shared by the scripts that build for Windows.

# shellcheck source=scripts/libraries/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../libraries/sources.sh"

# shellcheck disable=SC2034 # The scripts that source this file use it.
windows=$root/build-windows

# Usage: configure_windows [CMAKE_OPTION...]
configure_windows() {
    fetch_sources
    install_missing g++-mingw-w64-x86-64-posix
    (cd -- "$root" && cmake --preset windows --log-level=WARNING -Wno-deprecated "$@" >&2)
}
