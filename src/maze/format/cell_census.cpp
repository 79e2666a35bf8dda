#include "format/cell_census.hpp"

#include "ghostreef/base/text.hpp"

#include <algorithm>
#include <map>

namespace ghostreef {
namespace {

std::vector<CellKind> kinds_in(MapOutline const& outline) {
    std::vector<CellKind> kinds;
    std::map<std::u32string_view, std::size_t> places;
    for (int y = 0; y < std::ssize(outline.rows); ++y) {
        std::vector<Fragment> const& cells = outline.rows[y].cells;
        for (int x = 0; x < std::ssize(cells); ++x) {
            std::u32string const& text = cells[x].text;
            if (text == U" ") continue;
            auto const [place, is_new] = places.try_emplace(text, kinds.size());
            if (is_new) kinds.push_back({text, outline.legend.cell(text)});
            kinds[place->second].tiles.push_back({x, y});
        }
    }
    return kinds;
}

/// Other games tell `o` from `O`, so to read both alike may give another maze.
void mark_twins(std::vector<CellKind>& kinds, Legend const& legend) {
    for (CellKind& kind : kinds) {
        if (!kind.cell || kind.text.size() != 1 || !is_ascii_letter(kind.text[0])) continue;
        auto const twin = std::ranges::find(kinds, in_other_case(kind.text), &CellKind::text);
        kind.has_twin = twin != kinds.end() && twin->cell == kind.cell &&
                        !(legend.names(kind.text) && legend.names(twin->text));
    }
}

} // namespace

CellCensus take_census(MapOutline const& outline) {
    CellCensus census{kinds_in(outline)};
    std::vector<CellKind>& kinds = census.kinds;
    Tile const last{outline.width() - 1, static_cast<int>(outline.rows.size()) - 1};
    auto const is_assumed = [&](CellKind const& kind) {
        return kind.cell && !outline.legend.names(kind.text);
    };
    auto const is_ghost_digit = [&](CellKind const& kind) {
        return is_assumed(kind) && kind.cell == Cell::ghost && is_number(kind.text);
    };
    // Other games draw walls with these.
    auto const is_wall_shape = [&](CellKind const& kind) {
        Cell const cell = kind.cell.value_or(Cell::floor);
        return is_assumed(kind) && (cell == Cell::door || cell == Cell::gate || is_whirlpool(cell));
    };
    auto const is_doubtful = [&](CellKind const& kind) {
        return !kind.cell || is_ghost_digit(kind) ||
               (is_assumed(kind) && is_whirlpool(*kind.cell) && kind.tiles.size() > 2);
    };
    auto const may_be_wall = [&](CellKind const& kind) {
        return (is_doubtful(kind) || is_wall_shape(kind)) &&
               std::ssize(kind.tiles) >= std::max(outline.width(), 3);
    };
    auto const is_unknown_number = [](CellKind const& kind) {
        return !kind.cell && is_number(kind.text);
    };
    auto const is_on_edge = [last](Tile tile) {
        return tile.x == 0 || tile.y == 0 || tile.x == last.x || tile.y == last.y;
    };

    census.is_foreign =
        std::ranges::any_of(kinds, is_doubtful) &&
        std::ranges::count(kinds, std::optional{Cell::wall}, &CellKind::cell) == 0 &&
        std::ranges::any_of(kinds, may_be_wall);
    bool const doubts_digits = census.is_foreign || std::ranges::any_of(kinds, is_unknown_number);
    for (CellKind& kind : kinds) {
        bool const draws_edge =
            census.is_foreign && is_wall_shape(kind) && std::ranges::any_of(kind.tiles, is_on_edge);
        if (draws_edge || (doubts_digits && is_ghost_digit(kind))) kind.cell.reset();
    }
    mark_twins(kinds, outline.legend);
    return census;
}

std::string legend_to_fill_in(std::vector<CellKind const*> const& kinds) {
    std::string line = "legend:";
    std::size_t listed = 0;
    for (CellKind const* const kind : kinds) {
        if (can_be_named(kind->text) && listed++ < most_open_cells)
            line += ' ' + to_utf8(legend_name(kind->text)) + "=?";
    }
    return line;
}

} // namespace ghostreef
