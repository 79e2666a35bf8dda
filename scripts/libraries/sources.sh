# shellcheck shell=bash
# Shared by the builds for Windows and for the web, which compile the libraries themselves.

# shellcheck source=scripts/common.sh
source "$(dirname -- "${BASH_SOURCE[0]}")/../common.sh"

sources=$root/build-sources/unpacked

# Usage: private_apt FOLDER ARGUMENT... It keeps its lists in FOLDER, and leaves the system's alone.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$1/parts" \
        -o Dir::State::Lists="$1/lists" -o Dir::Cache="$1/cache" -o APT::Sandbox::User="$(id -un)" \
        "${@:2}" >&2
}

# Usage: list_sources FOLDER. It asks for sources wherever the system gets its packages.
list_sources() {
    local list parts file
    eval "$(apt-config shell list Dir::Etc::SourceList/f parts Dir::Etc::SourceParts/d)"
    mkdir -p "$1"/{parts,lists/partial,cache}
    for file in "$list" "$parts"/*.{list,sources}; do
        [[ -f $file ]] || continue
        sed -E '/^\s*deb-src\s/d; s/^\s*deb\s/deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
            >"$1/parts/${file##*/}"
    done
    # A third party's repository may have no sources.
    private_apt "$1" update || true
}

# Unpacks each library's source, with Debian's patches, unless that has been done.
fetch_sources() {
    if ! has_apt; then
        echo "This needs Debian's sources. See docs/play/installing.md for other ways." >&2
        return 1
    fi
    install_missing cmake ninja-build dpkg-dev gettext libboost-dev libcli11-dev libstb-dev \
        libtomlplusplus-dev libutfcpp-dev nlohmann-json3-dev
    local libraries=(fmtlib freetype fribidi giflib libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf libzip
        utf8proc zlib)
    local work=$root/build-sources/fetching boost name is_whole=true
    for name in "${libraries[@]}"; do
        [[ -d $sources/$name ]] || is_whole=false
    done
    $is_whole && return
    boost=$(dpkg-query -S /usr/include/boost/version.hpp)
    boost=$(dpkg-query -W -f='${source:Package}' "${boost%%: *}")
    rm -rf -- "$work" "$sources"
    list_sources "$work"
    mkdir -p "$work/sources/boost"
    (cd -- "$work" && private_apt "$work" source --download-only --only-source "${libraries[@]}" "$boost")
    for name in "${libraries[@]}"; do
        # apt has checked them against the archive's signature.
        dpkg-source -q --no-check --no-copy --extract "$work/$name"_*.dsc "$work/sources/$name" >&2
    done
    # All of Boost would fill most of a gigabyte.
    tar --extract --file "$work/$boost"_*.orig.tar.* --directory "$work/sources/boost" \
        --strip-components=1 boost/libs/locale/src boost/LICENSE_1_0.txt
    mv -- "$work/sources" "$sources"
    rm -rf -- "$work"
}
