# shellcheck shell=bash
# Shared by the scripts that build for the web.

# shellcheck source=scripts/libraries/sources.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../libraries/sources.sh"

web=$root/build-web

# Usage: install_tool FOLDER PACKAGE PROGRAM
install_tool() {
    [[ -x $web/$1/bin/$3 ]] && return
    need_micromamba
    micromamba create --quiet --yes --prefix "$web/$1" --override-channels --channel conda-forge \
        "$2" >&2
}

# Puts Emscripten on the PATH, with the Node.js and the Python that come with it.
use_emscripten() {
    install_tool emscripten emscripten=4.0.9 emcc
    # The Binaryen that comes with that Emscripten is too old for it, and fails to optimise.
    install_tool binaryen binaryen=121 wasm-opt
    export PATH=$web/emscripten/bin:$PATH EM_BINARYEN_ROOT=$web/binaryen
}

# Usage: configure_web [CMAKE_OPTION...]
configure_web() {
    fetch_sources
    use_emscripten
    (cd -- "$root" && cmake --preset web --log-level=WARNING -Wno-deprecated "$@" >&2)
}
