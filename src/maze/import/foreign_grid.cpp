#include "ghostreef/maze/import/foreign_grid.hpp"

#include "format/tile_reader.hpp"
#include "ghostreef/base/text.hpp"
#include "import/file_kinds.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {

std::optional<ForeignGrid> ForeignGrid::find(std::string_view bytes) {
    // Letters of a code page would all be one cell.
    if (unreadable_as_map(bytes) || !is_utf8(bytes) || made_by_other_program(bytes))
        return std::nullopt;
    std::vector<std::u32string> const lines = map_lines(bytes);
    Findings findings;
    MapOutline const outline =
        outline_map(lines, Spaces::may_part_cells, alphabet_for(lines), findings);
    if (findings.has_error() ||
        std::max<std::ptrdiff_t>(outline.width(), std::ssize(outline.rows)) > max_map_side)
        return std::nullopt;

    ForeignGrid grid;
    bool has_unknown = false;
    for (auto& [text, cell, tiles, has_twin] : take_census(outline).kinds) {
        if (!cell && !can_be_named(text)) return std::nullopt;
        has_unknown = has_unknown || !cell;
        if (!cell || !outline.legend.names(text))
            grid.rows.push_back(
                {to_utf8(legend_name(text)), std::move(tiles), has_twin ? std::nullopt : cell});
    }
    if (!has_unknown || std::cmp_greater(grid.unanswered(), most_open_cells)) return std::nullopt;
    std::ranges::stable_partition(grid.rows, [](LegendRow const& row) { return !row.answer; });
    grid.bytes_ = bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
    return grid;
}

std::string ForeignGrid::text() const {
    std::string line = "legend:";
    for (LegendRow const& row : rows)
        line += ' ' + row.name + '=' + legend_character(row.answer.value_or(Cell::floor));
    return line + (bytes_.find("\r\n") == std::string::npos ? "\n" : "\r\n") + bytes_;
}

int ForeignGrid::unanswered() const {
    return static_cast<int>(
        std::ranges::count_if(rows, [](LegendRow const& row) { return !row.answer; }));
}

} // namespace ghostreef
