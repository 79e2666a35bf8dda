#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

/// A map as rows of text, surveyed with none of the generator's or the map checks' code.
struct PlainReef {
    static constexpr std::string_view floor = " .o=PF";

    std::vector<std::string> rows;

    explicit PlainReef(Map const& map) : rows(map.cells.height()) {
        map.cells.for_each_tile([&](Tile at) { rows[at.y] += static_cast<char>(map.cells[at]); });
    }

    [[nodiscard]] int width() const { return static_cast<int>(rows.front().size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }

    [[nodiscard]] bool is_any_of(std::string_view characters, Tile tile) const {
        return tile.x >= 0 && tile.x < width() && tile.y >= 0 && tile.y < height() &&
               characters.find(rows[tile.y][tile.x]) != std::string_view::npos;
    }
    [[nodiscard]] bool is_floor(Tile tile) const { return is_any_of(floor, tile); }

    [[nodiscard]] std::vector<Tile> find(std::string_view characters) const {
        std::vector<Tile> found;
        for (int i = 0; i < width() * height(); ++i) {
            Tile const tile{i % width(), i / width()};
            if (is_any_of(characters, tile)) found.push_back(tile);
        }
        return found;
    }

    [[nodiscard]] std::vector<Tile> neighbours(Tile tile) const {
        std::vector<Tile> open{{(tile.x + 1) % width(), tile.y},
                               {(tile.x + width() - 1) % width(), tile.y},
                               {tile.x, tile.y - 1},
                               {tile.x, tile.y + 1}};
        std::erase_if(open, [this](Tile next) { return !is_floor(next); });
        return open;
    }

    /// -1 where there is no way.
    [[nodiscard]] Grid<int> steps_from(Tile start) const {
        Grid<int> steps{width(), height(), -1};
        steps[start] = 0;
        std::vector<Tile> queue{start};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (Tile const next : neighbours(queue[i])) {
                if (steps[next] >= 0) continue;
                steps[next] = steps[queue[i]] + 1;
                queue.push_back(next);
            }
        }
        return steps;
    }

    /// The length of the corridor that a tile lies in, or 0 at a junction.
    [[nodiscard]] int tiles_between_junctions(Tile tile) const {
        std::vector<Tile> const ends = neighbours(tile);
        if (ends.size() != 2) return 0;
        int length = 1;
        for (Tile at : ends) {
            Tile from = tile;
            for (auto ways = neighbours(at); ways.size() == 2; ways = neighbours(at)) {
                Tile const next = ways[0] == from ? ways[1] : ways[0];
                from = at;
                at = next;
                ++length;
            }
        }
        return length;
    }
};

} // namespace ghostreef
