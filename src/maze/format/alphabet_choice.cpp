#include "format/alphabet_choice.hpp"

#include "format/map_outline.hpp"
#include "format/tile_reader.hpp"
#include "model/survey.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Only then can the two alphabets give different grids.
bool may_hold_added_tiles(std::u32string const& line) {
    auto const is_added = [](char32_t character) {
        return standard_cell(character) != standard_cell(character, Alphabet::basic);
    };
    return !line.starts_with(U"//") && std::ranges::any_of(line, is_added);
}

bool is_legible(MapOutline const& outline) {
    auto const is_known = [&](Fragment const& cell) {
        return outline.legend.cell(cell.text).has_value();
    };
    return !outline.rows.empty() && outline.rows.size() <= max_map_side &&
           std::ranges::all_of(outline.rows, [&](CellRow const& row) {
               return row.cells.size() <= max_map_side && std::ranges::all_of(row.cells, is_known);
           });
}

} // namespace

Alphabet alphabet_for(std::span<std::u32string const> lines) {
    if (std::ranges::none_of(lines, may_hold_added_tiles)) return Alphabet::full;
    Findings findings;
    MapOutline outline = outline_map(lines, Spaces::may_part_cells, Alphabet::basic, findings);
    if (!is_legible(outline)) return Alphabet::full;
    outline.map.cells = read_tiles(outline, take_census(outline), findings);
    CheckedMap const basic{survey(std::move(outline.map), findings), findings.sorted()};
    return basic.ok() ? Alphabet::basic : Alphabet::full;
}

} // namespace ghostreef
