# shellcheck shell=bash
# Shared by the scripts beside it. All that it prints goes to standard error.

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)

# shellcheck disable=SC2034 # The scripts that source this file use it.
game_packages=(g++ cmake ninja-build libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev
    libsdl2-ttf-dev libcli11-dev libfmt-dev libtomlplusplus-dev nlohmann-json3-dev libzip-dev
    libutf8proc-dev libutfcpp-dev libfribidi-dev libstb-dev libgif-dev zlib1g-dev
    libboost-locale-dev gettext libfontconfig-dev)

# shellcheck disable=SC2034
test_packages=(libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev xvfb xauth xdotool
    desktop-file-utils appstream mandoc dpkg-dev file openbox x11-xkb-utils
    fonts-dejavu-core xclip python3-polib python3-fonttools)

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Installs those of the Debian packages that are missing. On other systems it does nothing.
install_missing() {
    has_apt || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) != *"ok installed"* ]]; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Please run this as root, then try again: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    # One broken source in the user's list need not stop the others.
    "${as_root[@]}" apt-get update >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

need_micromamba() {
    if ! command -v micromamba >/dev/null; then
        echo "Please install micromamba, then try again." >&2
        return 1
    fi
}

name_packages() {
    cat >&2 <<END

Ghost Reef needs a C++20 compiler, CMake, Ninja and these libraries:
  Fedora:   gcc-c++ cmake ninja-build SDL2-devel SDL2_image-devel SDL2_mixer-devel SDL2_ttf-devel
            cli11-devel fmt-devel tomlplusplus-devel json-devel libzip-devel utf8proc-devel
            utf8cpp-devel fribidi-devel stb_image-devel stb_image_resize2-devel boost-devel gettext
            fontconfig-devel giflib-devel zlib-devel
  Arch:     gcc cmake ninja sdl2-compat sdl2_image sdl2_mixer sdl2_ttf cli11 fmt tomlplusplus
            nlohmann-json libzip libutf8proc utf8cpp fribidi stb boost gettext fontconfig giflib zlib
  Homebrew: cmake ninja sdl2 sdl2_image sdl2_mixer sdl2_ttf cli11 fmt tomlplusplus nlohmann-json
            libzip utf8proc utf8cpp fribidi boost gettext giflib; it has no stb, so put
            stb_image.h and stb_image_resize2.h on CMAKE_INCLUDE_PATH
  vcpkg:    all that vcpkg.json lists
The tests also need GoogleTest, RapidCheck, Google Benchmark, Xvfb and xdotool, and on Linux
desktop-file-utils, AppStream and mandoc.
END
}

is_configured() {
    [[ -f $root/build/ghostreef-data.txt && $(<"$root/build/ghostreef-data.txt") -ef $root ]]
}

# Usage: configure PRESET [CMAKE_OPTION...]. A build folder that works keeps its own settings.
configure() {
    local how=(--preset "$1")
    shift
    if is_configured; then
        how=(-B build)
    else
        # Left by a failed run, or by a checkout that has since been moved.
        rm -rf -- "$root/build/CMakeCache.txt" "$root/build/CMakeFiles"
    fi
    if ! (cd -- "$root" && cmake "${how[@]}" "$@" >&2); then
        has_apt || name_packages
        return 1
    fi
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# Usage: build FOLDER [CMAKE_OPTION...]
build() {
    cmake --build "$root/$1" --parallel "$(cores)" "${@:2}" >&2
}
