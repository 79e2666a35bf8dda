#include "pacman/maze/map_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <vector>

namespace pacman {
namespace {

/// Floor is a space, and `_` only where a space would be lost or misread.
std::vector<std::string> grid_rows(Grid<Cell> const& cells) {
    std::vector<std::string> rows(cells.height());
    cells.for_each_tile([&](Tile tile) { rows[tile.y] += static_cast<char>(cells[tile]); });

    for (int const x : {0, cells.width() - 1}) {
        if (std::ranges::all_of(rows, [x](std::string const& row) { return row[x] == ' '; })) {
            rows.front()[x] = '_';
        }
    }
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
        if (row.empty()) row = "_";
    }
    std::string& top = rows.front();
    std::size_t const first = top.find_first_not_of(' ');
    if (top.compare(first, 2, "# ") == 0 && std::isalpha(top[first + 2]) != 0) top[first + 1] = '_';
    return rows;
}

std::string ghost_list(std::vector<GhostName> const& ghosts) {
    std::vector<std::string_view> names;
    for (GhostName const ghost : ghosts) names.push_back(name_of(ghost));
    return names.empty() ? "none" : fmt::to_string(fmt::join(names, " "));
}

std::string tile_list(std::vector<Tile> const& tiles) {
    std::vector<std::string> pairs;
    for (Tile const tile : tiles) pairs.push_back(fmt::format("{},{}", tile.x, tile.y));
    return fmt::to_string(fmt::join(pairs, " "));
}

/// Every key with its value, which is empty where the map has the default.
std::vector<std::pair<std::string_view, std::string>> key_values(Map const& map) {
    Map const plain;
    auto const [red, green, blue] = map.color;
    return {
        {"name", map.name},
        {"author", map.author},
        {"color",
         map.color == plain.color ? "" : fmt::format("#{:02x}{:02x}{:02x}", red, green, blue)},
        {"ghosts", map.ghosts ? ghost_list(*map.ghosts) : ""},
        {"no-up", tile_list(map.no_up)},
        {"fuse", map.fuse == plain.fuse ? "" : std::to_string(map.fuse)},
    };
}

} // namespace

std::string write_map(Map const& map) {
    std::string text;
    for (auto const& [key, value] : key_values(map)) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, value);
    }
    if (!text.empty()) text += '\n';
    for (std::string const& row : grid_rows(map.cells)) text += row + '\n';
    return text;
}

} // namespace pacman
