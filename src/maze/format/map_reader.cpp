#include "ghostreef/maze/format/map_reader.hpp"

#include "format/tile_reader.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "import/file_kinds.hpp"
#include "model/survey.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Whether there is one grid, of a size that a map may have. If not, an error says why.
bool has_usable_grid(MapOutline const& outline, Findings& findings) {
    if (outline.is_ambiguous) return false;
    std::vector<CellRow> const& rows = outline.rows;
    if (rows.empty()) {
        findings.error(
            {}, tr("there is no grid; draw one with '#' for walls, '.' for dots and 'P' for the "
                   "submarine, or name your own characters with a line such as 'legend: W=#'"));
        return false;
    }
    auto const wide = std::ranges::find_if(
        rows, [](CellRow const& row) { return row.cells.size() > max_map_side; });
    if (wide != rows.end()) {
        findings.error({wide->line, wide->cells[max_map_side].column},
                       tr("the grid is wider than the limit of {0} x {0} tiles; shorten the rows",
                          max_map_side));
    }
    if (rows.size() > max_map_side) {
        findings.error(
            {rows[max_map_side].line, 1},
            tr("the grid is taller than the limit of {0} x {0} tiles; remove the rows from here on",
               max_map_side));
    }
    return wide == rows.end() && rows.size() <= max_map_side;
}

Maze read_maze(MapOutline outline, Findings& findings) {
    if (outline.map.name.empty()) outline.map.name = outline.title;
    if (!has_usable_grid(outline, findings)) {
        Maze without_grid;
        without_grid.map = std::move(outline.map);
        return without_grid;
    }
    CellCensus const census = take_census(outline);
    outline.map.cells = {outline.width(), static_cast<int>(outline.rows.size()), Cell::floor};
    findings.rows = std::move(outline.rows);
    read_tiles(census, outline.map.cells, findings);
    // All else that is wrong with a foreign grid comes from its stand-ins.
    Findings ignored;
    return survey(std::move(outline.map), census.is_foreign ? ignored : findings);
}

/// Only then can that alphabet and the full one give different grids.
bool may_hold_later_tiles(std::u32string const& line, Alphabet alphabet) {
    auto const is_later = [alphabet](char32_t character) {
        return standard_cell(character) != standard_cell(character, alphabet);
    };
    // Or the 'm' of its name would have nearly every map read twice.
    return !line.starts_with(U"//") && !line.starts_with(U"name:") &&
           std::ranges::any_of(line, is_later);
}

bool plays_in(Alphabet alphabet, std::span<std::u32string const> lines) {
    Findings findings;
    MapOutline outline = outline_map(lines, Spaces::may_part_cells, alphabet, findings);
    // An unknown cell would be an error below too, but only after a whole survey.
    auto const is_known = [&](Fragment const& cell) {
        return outline.legend.cell(cell.text).has_value();
    };
    for (CellRow const& row : outline.rows) {
        if (!std::ranges::all_of(row.cells, is_known)) return false;
    }
    read_maze(std::move(outline), findings);
    return !findings.has_error();
}

CheckedMap read_bytes(std::string_view bytes, Spaces spaces, CastIds const& cast) {
    if (std::optional<Problem> refusal = unreadable_as_map(bytes))
        return {{}, {*std::move(refusal)}};
    std::vector<std::u32string> const lines = map_lines(bytes);
    Findings findings;
    if (std::optional<Problem> warning = encoding_warning(bytes)) findings.add(*std::move(warning));
    // A recorded map has nothing round its grid.
    Alphabet const alphabet = spaces == Spaces::are_floor ? Alphabet::full : alphabet_for(lines);
    Maze maze = read_maze(outline_map(lines, spaces, alphabet, findings), findings);
    if (!cast.all.empty()) check_cast(maze, cast, findings);
    if (std::optional<Problem> cause =
            findings.has_error() ? made_by_other_program(bytes) : std::nullopt)
        return {{}, {*std::move(cause)}};
    CheckedMap checked{std::move(maze), findings.sorted(), findings.goal_key, findings.air_key,
                       findings.unknown_cells};
    for (Problem& problem : checked.problems) quote_line(problem, lines);
    return checked;
}

} // namespace

Alphabet alphabet_for(std::span<std::u32string const> lines) {
    for (Alphabet const older : {Alphabet::basic, Alphabet::second}) {
        auto const differs = [older](auto const& line) {
            return may_hold_later_tiles(line, older);
        };
        if (std::ranges::any_of(lines, differs) && plays_in(older, lines)) return older;
    }
    return Alphabet::full;
}

CheckedMap read_map(std::string_view bytes, std::string_view file_stem, CastIds const& cast) {
    CheckedMap checked = read_bytes(bytes, Spaces::may_part_cells, cast);
    if (checked.maze.map.name.empty()) checked.maze.map.name = printable(file_stem);
    return checked;
}

CheckedMap read_recorded_map(std::string_view text) {
    return read_bytes(text, Spaces::are_floor, {});
}

bool is_a_map(CheckedMap const& read) {
    return read.unknown_cells <= 2 && read.maze.walkable_count() > 1 &&
           !read.maze.map.cells.find_all(Cell::wall).empty();
}

CheckedMap check_map(Map map, CastIds const& cast) {
    Findings findings;
    if (std::max(map.cells.width(), map.cells.height()) > max_map_side) {
        findings.error({},
                       tr("the grid is larger than the limit of {0} x {0} tiles; make it smaller",
                          max_map_side));
        return {{}, findings.sorted()};
    }
    Maze maze = survey(std::move(map), findings);
    if (!cast.all.empty()) check_cast(maze, cast, findings);
    return {std::move(maze), findings.sorted()};
}

} // namespace ghostreef
