#include "ghostreef/maze/format/map_writer.hpp"

#include "format/map_outline.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/format/map_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// A top row without spaces shows that those in the other rows part no cells.
void keep_spaces_as_floor(std::vector<std::string>& rows, int width) {
    std::vector<std::u32string> lines;
    lines.reserve(rows.size());
    for (std::string const& row : rows) lines.push_back(to_utf32(row));
    Findings ignored;
    std::vector<CellRow> const read =
        outline_map(lines, Spaces::may_part_cells, Alphabet::full, ignored).rows;
    if (read.empty() || !read.front().is_parted) return;
    rows.front().resize(width, ' ');
    std::ranges::replace(rows.front(), ' ', '_');
}

/// A top row without a wall or dot passes for a title, unless it is in cells with `-1` for floor.
std::vector<std::string> as_cells(std::vector<std::string> rows) {
    for (std::string& row : rows) {
        std::vector<std::string> cells;
        for (char const tile : row) cells.push_back(tile == ' ' ? "-1" : std::string{tile});
        row = fmt::to_string(fmt::join(cells, ","));
    }
    return rows;
}

/// Floor is a space, and `_` only where a space would be lost or misread.
std::vector<std::string> grid_rows(Grid<Cell> const& cells) {
    std::vector<std::string> rows(cells.height());
    cells.for_each_tile([&](Tile tile) { rows[tile.y] += static_cast<char>(cells[tile]); });

    if (rows.front().find_first_of("#.") == std::string::npos) return as_cells(rows);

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
    if (top.find_first_not_of('#') != std::string::npos || top.size() == 1) {
        keep_spaces_as_floor(rows, cells.width());
    }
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
        {"goal", map.goal == plain.goal ? "" : goal_text(map.goal)},
        {"air", map.air == plain.air ? "" : std::to_string(map.air)},
        {"light", map.light == plain.light ? "" : std::to_string(map.light)},
        {"lamp", map.lamp},
        {"fittings", fmt::to_string(fmt::join(map.fittings, " "))},
        {"water",
         std::string{map.water == plain.water ? "" : water_names[static_cast<int>(map.water)]}},
        {"note", map.note},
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

/// The characters of the grid that are not in the basic alphabet, each once.
std::u32string added_characters(Grid<Cell> const& cells) {
    std::u32string added;
    for (char32_t const character : to_utf32(cell_characters())) {
        auto const cell = static_cast<Cell>(character);
        if (!traits_of(cell).is_basic() && !cells.find_all(cell).empty()) added += character;
    }
    return added;
}

/// Whether the rows that `grid_rows` writes could mean something else under this legend.
bool misreads_our_rows(Legend const& legend, Grid<Cell> const& cells) {
    auto const is_redefined = [&](char32_t ours) {
        return legend.cell({&ours, 1}).value_or(static_cast<Cell>(ours)) != standard_cell(ours);
    };
    return legend.names_wide_cells() ||
           std::ranges::any_of(U"#.o_=-PGFAER" + added_characters(cells), is_redefined);
}

/// A line that holds no row. It becomes a comment if it could change how the new rows are read.
std::string kept_line(SourceLine const& line, std::u32string_view typed, MapOutline const& outline,
                      Grid<Cell> const& cells) {
    std::optional<KeyLine> const key = as_key_line(line);
    bool const is_below_top = !outline.rows.empty() && line.number > outline.rows.front().line;
    // A row that was spread over many lines has left them empty.
    if (outline.form.is_code && is_below_top && typed.empty()) return {};
    bool const is_comment = line.words.text.starts_with(U"//");
    bool const is_code = outline.form.is_code && line.rows.empty() && !line.words.text.empty();
    bool const is_in_the_way =
        key ? key->key == "legend" && misreads_our_rows(outline.legend, cells)
            : !is_comment && (is_code || std::ranges::count(outline.stray_lines, line.number) > 0);
    return (is_in_the_way ? "// " : "") +
           to_utf8(outline.form.separator ? line.words.text : typed) + '\n';
}

/// A key's new line, or none, with the comment that stood after its old value.
std::string with_comment(std::string line, std::u32string_view comment) {
    if (comment.empty()) return line;
    if (!line.empty()) return line.insert(line.size() - 1, to_utf8(comment));
    comment = trimmed(comment);
    return (comment.starts_with(U"//") ? "" : "// ") + to_utf8(comment) + '\n';
}

std::string rewritten_in_place(std::span<std::u32string const> lines, Map const& before,
                               Map const& after) {
    Findings ignored;
    MapOutline const outline =
        outline_map(lines, Spaces::may_part_cells, alphabet_for(lines), ignored);
    std::map<std::string, std::string> changed = changed_keys(before, after);
    std::vector<std::string> const rows = grid_rows(after.cells);

    std::string text;
    std::size_t end_of_head = 0;
    std::size_t old_rows = 0;
    auto const write_rows = [&](std::size_t from, std::size_t to) {
        for (std::size_t y = from; y < std::min(to, rows.size()); ++y) text += rows[y] + '\n';
    };
    for (std::size_t i = 0; i < lines.size(); ++i) {
        SourceLine const line = split_line(lines[i], static_cast<int>(i) + 1, outline.form);
        std::optional<KeyLine> const key = as_key_line(line);
        if (old_rows < outline.rows.size() && outline.rows[old_rows].line == line.number) {
            if (line.has_remark) text += "// " + to_utf8(trimmed(lines[i])) + '\n';
            std::size_t const from = std::exchange(old_rows, old_rows + line.rows.size());
            write_rows(from, old_rows == outline.rows.size() ? rows.size() : old_rows);
        } else if (key && changed.contains(key->key)) {
            text += with_comment(std::exchange(changed[key->key], ""), key->comment);
        } else {
            text += kept_line(line, lines[i], outline, after.cells);
        }
        if (old_rows == 0 && !line.words.text.empty()) end_of_head = text.size();
    }
    if (outline.rows.empty()) write_rows(0, rows.size());

    std::string new_keys;
    for (auto const& [key, value] : key_values(after)) new_keys += changed[std::string{key}];
    return text.insert(end_of_head, new_keys);
}

} // namespace

std::string rewrite_map(std::string_view original, Map const& before, Map const& after) {
    std::vector<std::u32string> const lines = map_lines(original);
    std::string text = rewritten_in_place(lines, before, after);
    if (read_map(text).maze.map.cells == after.cells) return text;
    // Some line that was a title among the old cells passes for a row among the new ones.
    text = write_map(after);
    for (std::u32string const& line : lines) text += "// " + to_utf8(line) + '\n';
    return text;
}

std::string write_map(Map const& map) {
    std::string text;
    for (auto const& [key, value] : key_values(map)) {
        if (!value.empty()) text += fmt::format("{}: {}\n", key, value);
    }
    if (!text.empty()) text += '\n';
    for (std::string const& row : grid_rows(map.cells)) text += row + '\n';

    std::u32string const added = added_characters(map.cells);
    if (added.empty() || read_map(text).maze.map.cells == map.cells) return text;
    // They have passed for a title, a stray line or another game's walls, so a legend vouches for
    // them.
    std::string legend = "legend:";
    for (char const character : to_utf8(added)) legend += fmt::format(" {0}={0}", character);
    return legend + '\n' + text;
}

} // namespace ghostreef
