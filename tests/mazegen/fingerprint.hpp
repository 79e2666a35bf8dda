#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <cstdint>
#include <string>

namespace ghostreef {

/// A hash of the names, colours and grids of some maps. FNV-1a, since `std::hash` differs between
/// libraries.
struct Fingerprint {
    std::uint64_t hash = 0xCBF29CE484222325U;

    void add(Map const& map) {
        std::string text = map.name + color_code(map.color);
        map.cells.for_each_tile([&](Tile tile) { text += static_cast<char>(map.cells[tile]); });
        for (char const byte : text) {
            hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
        }
    }
};

inline std::string walls_of(Map const& map) {
    std::string walls;
    map.cells.for_each_tile([&](Tile tile) { walls += map.cells[tile] == Cell::wall ? '#' : ' '; });
    return walls;
}

} // namespace ghostreef
