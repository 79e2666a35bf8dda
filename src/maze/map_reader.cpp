#include "ghostreef/maze/map_reader.hpp"

#include "alphabet_choice.hpp"
#include "ghostreef/maze/text.hpp"
#include "ghostreef/words/tr.hpp"
#include "map_outline.hpp"
#include "survey.hpp"
#include "tile_reader.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool is_within_limits(std::vector<CellRow> const& rows, Findings& findings) {
    auto const wide = std::ranges::find_if(
        rows, [](CellRow const& row) { return row.cells.size() > max_map_side; });
    if (wide != rows.end()) {
        findings.add({Severity::error,
                      {wide->line, wide->cells[max_map_side].column},
                      tr("the grid is wider than the limit of {0} x {0} tiles; shorten "
                         "the rows",
                         max_map_side)});
    }
    if (rows.size() > max_map_side) {
        findings.add({Severity::error,
                      {rows[max_map_side].line, 1},
                      tr("the grid is taller than the limit of {0} x {0} tiles; remove "
                         "the rows from here on",
                         max_map_side)});
    }
    return wide == rows.end() && rows.size() <= max_map_side;
}

/// A workbook, a picture or a word processor's document would give only a heap of odd errors.
bool is_plain_text(std::span<std::u32string const> lines) {
    auto const holds_nul = [](std::u32string const& line) {
        return line.find(U'\0') != std::u32string::npos;
    };
    return lines.empty() ||
           (!lines.front().starts_with(U"{\\rtf") && std::ranges::none_of(lines, holds_nul));
}

Maze read_maze(std::span<std::u32string const> lines, Spaces spaces, Findings& findings) {
    // A recorded map has nothing round its grid.
    Alphabet const alphabet = spaces == Spaces::are_floor ? Alphabet::full : alphabet_for(lines);
    MapOutline outline = outline_map(lines, spaces, alphabet, findings);
    if (outline.map.name.empty()) outline.map.name = outline.title;
    Maze without_grid;
    without_grid.map = outline.map;

    if (outline.rows.empty()) {
        findings.add(
            {Severity::error,
             {},
             tr("there is no grid; draw one with '#' for walls, '.' for dots and 'P' for "
                "the submarine, or name your own characters with a line such as 'legend: W=#'")});
        return without_grid;
    }
    if (!is_within_limits(outline.rows, findings)) return without_grid;
    std::optional<Grid<Cell>> tiles = read_tiles(outline, findings);
    if (!tiles) return without_grid;
    outline.map.cells = *std::move(tiles);
    return survey(std::move(outline.map), findings);
}

CheckedMap read_bytes(std::string_view bytes, Spaces spaces, CastIds const& cast) {
    CheckedMap checked;
    if (bytes.size() > max_map_bytes) {
        checked.problems.push_back(
            {Severity::error, {}, tr("the file is larger than the limit of 1 MiB; is it a map?")});
    } else if (std::vector<std::u32string> const lines = map_lines(bytes); !is_plain_text(lines)) {
        checked.problems.push_back(
            {Severity::error,
             {},
             tr("the file is not plain text; save it as UTF-8 text or as CSV")});
    } else {
        Findings findings;
        checked.maze = read_maze(lines, spaces, findings);
        if (!cast.all.empty()) check_cast(checked.maze, cast, findings);
        checked.problems = findings.sorted();
        for (Problem& problem : checked.problems) quote_line(problem, lines);
    }
    return checked;
}

} // namespace

Problem const* CheckedMap::first_error() const {
    auto const found = std::ranges::find(problems, Severity::error, &Problem::severity);
    return found == problems.end() ? nullptr : &*found;
}

CheckedMap read_map(std::string_view bytes, std::string_view file_stem, CastIds const& cast) {
    CheckedMap checked = read_bytes(bytes, Spaces::may_part_cells, cast);
    if (checked.maze.map.name.empty()) checked.maze.map.name = printable(file_stem);
    return checked;
}

CheckedMap read_recorded_map(std::string_view text) {
    return read_bytes(text, Spaces::are_floor, {});
}

CheckedMap check_map(Map map) {
    if (std::max(map.cells.width(), map.cells.height()) > max_map_side) {
        CheckedMap refused;
        refused.problems.push_back(
            {Severity::error,
             {},
             tr("the grid is larger than the limit of {0} x {0} tiles; make it smaller",
                max_map_side)});
        return refused;
    }
    Findings findings;
    Maze maze = survey(std::move(map), findings);
    return {std::move(maze), findings.sorted()};
}

} // namespace ghostreef
