#include "ghostreef/maze/map_reader.hpp"

#include "ghostreef/maze/text.hpp"
#include "map_outline.hpp"
#include "survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

void remove_indent(std::vector<SourceLine>& rows) {
    std::vector<Glyph> const& first = rows.front().tiles;
    auto const is_shared_blank = [&](std::size_t x) {
        return is_blank(first[x].character) &&
               std::ranges::all_of(rows, [&](SourceLine const& row) {
                   return row.tiles[x].character == first[x].character;
               });
    };
    // Every row ends in a character that is not blank, so this stops inside all of them.
    std::ptrdiff_t indent = 0;
    while (is_shared_blank(indent)) ++indent;
    for (SourceLine& row : rows) row.tiles.erase(row.tiles.begin(), row.tiles.begin() + indent);
}

std::optional<Problem> exceeded_limit(std::vector<SourceLine> const& rows) {
    if (rows.size() > max_map_side) {
        return Problem{Severity::error,
                       {rows.back().number, 1},
                       fmt::format("the grid is taller than the limit of {0} x {0} tiles; remove "
                                   "the rows from here on",
                                   max_map_side)};
    }
    for (SourceLine const& row : rows) {
        if (row.tiles.size() <= max_map_side) continue;
        return Problem{Severity::error,
                       {row.number, row.tiles[max_map_side].column},
                       fmt::format("the grid is wider than the limit of {0} x {0} tiles; shorten "
                                   "the rows",
                                   max_map_side)};
    }
    return std::nullopt;
}

std::string unknown_character_message(char32_t character) {
    if (character == U'\t') return "a tab in the grid has no clear width; use spaces";
    std::string const shown = printable(to_utf8({&character, 1}));
    std::string const code =
        character > U' ' && character < 0x7F
            ? ""
            : fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(character));
    return fmt::format("unknown character '{0}'{1}; replace it, or say what it means with a line "
                       "such as 'legend: {0}=.' above the grid",
                       shown, code);
}

/// What stands in for an unknown character, so that the checks go on and blame nothing else for it.
Cell stand_in(Grid<Cell> const& cells, Tile tile) {
    bool const inside = cells.contains(tile - Tile{1, 1}) && cells.contains(tile + Tile{1, 1});
    return inside ? Cell::floor : Cell::wall;
}

/// Short rows are filled with floor.
Grid<Cell> read_cells(MapOutline const& outline, Findings& findings) {
    constexpr std::size_t most_told_apart = 20;
    std::size_t width = 0;
    for (SourceLine const& row : outline.rows) width = std::max(width, row.tiles.size());
    Grid<Cell> cells{static_cast<int>(width), static_cast<int>(outline.rows.size()), Cell::floor};

    std::set<char32_t> unknown;
    for (SourceLine const& row : outline.rows) {
        Tile tile{0, static_cast<int>(findings.rows.size())};
        findings.rows.push_back({row.number, {}});
        for (auto const [character, column] : row.tiles) {
            findings.rows.back().columns.push_back(column);
            if (std::optional<Cell> const cell = outline.legend.cell(character)) {
                cells[tile] = *cell;
            } else {
                cells[tile] = stand_in(cells, tile);
                if (unknown.size() < most_told_apart) unknown.insert(character);
                findings.add({Severity::error,
                              {row.number, column},
                              unknown_character_message(character),
                              {tile}},
                             unknown.contains(character) ? "" : "unknown character");
            }
            ++tile.x;
        }
    }
    return cells;
}

/// A workbook, a picture or a word processor's document would give only a heap of odd errors.
bool is_plain_text(std::span<std::u32string const> lines) {
    auto const holds_nul = [](std::u32string const& line) {
        return line.find(U'\0') != std::u32string::npos;
    };
    return lines.empty() ||
           (!lines.front().starts_with(U"{\\rtf") && std::ranges::none_of(lines, holds_nul));
}

Maze read_maze(std::span<std::u32string const> lines, Findings& findings) {
    MapOutline outline = outline_map(lines, findings);
    if (outline.map.name.empty()) outline.map.name = outline.title;
    Maze without_grid;
    without_grid.map = outline.map;

    if (outline.rows.empty()) {
        findings.add(
            {Severity::error,
             {},
             "there is no grid; draw one with '#' for walls, '.' for dots and 'P' for "
             "the submarine, or name your own characters with a line such as 'legend: W=#'"});
        return without_grid;
    }
    remove_indent(outline.rows);
    if (std::optional<Problem> problem = exceeded_limit(outline.rows)) {
        findings.add(*std::move(problem));
        return without_grid;
    }
    outline.map.cells = read_cells(outline, findings);
    return survey(std::move(outline.map), findings);
}

} // namespace

Problem const* CheckedMap::first_error() const {
    auto const found = std::ranges::find(problems, Severity::error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

CheckedMap read_map(std::string_view bytes, std::string_view file_stem, GhostIds const& cast) {
    CheckedMap checked;
    if (bytes.size() > max_map_bytes) {
        checked.problems.push_back(
            {Severity::error, {}, "the file is larger than the limit of 1 MiB; is it a map?"});
    } else if (std::vector<std::u32string> const lines = decode_lines(bytes);
               !is_plain_text(lines)) {
        checked.problems.push_back(
            {Severity::error, {}, "the file is not plain text; save it as UTF-8 text or as CSV"});
    } else {
        Findings findings;
        checked.maze = read_maze(lines, findings);
        if (!cast.empty()) check_cast(checked.maze, cast, findings);
        checked.problems = findings.sorted();
        for (Problem& problem : checked.problems) quote_line(problem, lines);
    }
    if (checked.maze.map.name.empty()) checked.maze.map.name = printable(file_stem);
    return checked;
}

CheckedMap read_recorded_map(std::string_view text) {
    return read_map(text);
}

CheckedMap check_map(Map map) {
    if (std::max(map.cells.width(), map.cells.height()) > max_map_side) {
        CheckedMap refused;
        refused.problems.push_back(
            {Severity::error,
             {},
             fmt::format("the grid is larger than the limit of {0} x {0} tiles; make it smaller",
                         max_map_side)});
        return refused;
    }
    Findings findings;
    Maze maze = survey(std::move(map), findings);
    return {std::move(maze), findings.sorted()};
}

} // namespace ghostreef
