#include "ghostreef/maze/map_writer.hpp"

#include "ghostreef/maze/text.hpp"
#include "map_outline.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>
#include <vector>

namespace ghostreef {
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

std::string ghost_list(std::vector<std::string> const& ghosts) {
    return ghosts.empty() ? "none" : fmt::to_string(fmt::join(ghosts, " "));
}

std::string tile_list(std::vector<Tile> const& tiles) {
    std::vector<std::string> pairs;
    pairs.reserve(tiles.size());
    for (Tile const tile : tiles) pairs.push_back(fmt::format("{},{}", tile.x, tile.y));
    return fmt::to_string(fmt::join(pairs, " "));
}

/// Every key with its value, which is empty where the map has the default.
std::vector<std::pair<std::string_view, std::string>> key_values(Map const& map) {
    Map const plain;
    return {
        {"name", map.name},
        {"author", map.author},
        {"color", map.color == plain.color ? "" : color_code(map.color)},
        {"ghosts", map.ghosts ? ghost_list(*map.ghosts) : ""},
        {"no-up", tile_list(map.no_up)},
        {"fuse", map.fuse == plain.fuse ? "" : std::to_string(map.fuse)},
    };
}

/// The new line for each key whose value differs; an empty one where the key is to go.
std::map<std::string, std::string> changed_keys(Map const& before, Map const& after) {
    std::map<std::string, std::string> lines;
    auto const old_values = key_values(before);
    for (auto const& entry : key_values(after)) {
        if (std::ranges::count(old_values, entry) > 0) continue;
        lines[std::string{entry.first}] =
            entry.second.empty() ? "" : fmt::format("{}: {}\n", entry.first, entry.second);
    }
    return lines;
}

/// Whether the legend gives one of the characters that `grid_rows` writes another meaning.
bool redefines_our_characters(Legend const& legend) {
    return std::ranges::any_of(std::u32string_view{U"#.o_=-PGFAER"}, [&](char32_t ours) {
        return legend.cell(ours) != standard_cell(ours);
    });
}

} // namespace

std::string rewrite_map(std::string_view original, Map const& before, Map const& after) {
    std::vector<std::u32string> const lines = decode_lines(original);
    Findings ignored;
    MapOutline const outline = outline_map(lines, ignored);
    std::optional<char32_t> const separator = find_separator(lines);
    std::map<std::string, std::string> changed = changed_keys(before, after);
    std::vector<std::string> const rows = grid_rows(after.cells);

    std::string text;
    std::size_t end_of_head = 0;
    std::size_t old_rows = 0;
    auto const write_rows = [&](std::size_t from, std::size_t to) {
        for (std::size_t y = from; y < std::min(to, rows.size()); ++y) text += rows[y] + '\n';
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SourceLine const line = split_line(lines[i], static_cast<int>(i) + 1, separator);
        std::optional<KeyLine> const key = as_key_line(line);
        if (old_rows < outline.rows.size() && outline.rows[old_rows].number == line.number) {
            ++old_rows;
            write_rows(old_rows - 1, old_rows == outline.rows.size() ? rows.size() : old_rows);
        } else if (key && changed.contains(key->key)) {
            text += std::exchange(changed[key->key], "");
        } else {
            if (key && key->key == "legend" && redefines_our_characters(outline.legend))
                text += "// ";
            text += to_utf8(separator ? line.words.text : lines[i]) + '\n';
        }
        if (old_rows == 0 && !line.words.text.empty()) end_of_head = text.size();
    }
    if (outline.rows.empty()) write_rows(0, rows.size());

    std::string new_keys;
    for (auto const& [key, value] : key_values(after)) new_keys += changed[std::string{key}];
    return text.insert(end_of_head, new_keys);
}

std::string write_map(Map const& map) {
    std::string text;
    for (auto const& [key, value] : key_values(map)) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, value);
    }
    if (!text.empty()) text += '\n';
    for (std::string const& row : grid_rows(map.cells)) text += row + '\n';
    return text;
}

} // namespace ghostreef
