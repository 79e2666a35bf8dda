#include "format/tile_reader.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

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

using Kinds = std::vector<CellKind const*>;

/// Such as `legend: 0=? 1=?`, for the cells that can be named.
std::string legend_to_fill_in(Kinds const& kinds) {
    std::string line = "legend:";
    std::size_t listed = 0;
    for (CellKind const* const kind : kinds) {
        if (can_be_named(kind->text) && listed++ < most_open_cells)
            line += ' ' + to_utf8(legend_name(kind->text)) + "=?";
    }
    return line;
}

/// Such as `'*' (4)`.
std::string with_count(CellKind const& kind) {
    return fmt::format("{} ({})", quoted(kind.text), kind.tiles.size());
}

void report_foreign_grid(Kinds const& unknown, std::string const& legend, Grid<Cell> const& cells,
                         Findings& findings) {
    std::vector<std::string> counted;
    for (std::size_t i = 0; i < std::min(unknown.size(), most_open_cells); ++i)
        counted.push_back(with_count(*unknown[i]));
    if (unknown.size() > counted.size()) counted.emplace_back("...");
    findings.error(findings.place_of({0, 0}),
                   tr("this grid, {} x {}, has unknown cells: {}; say what each is by filling in "
                      "'{}' above the grid, with one of {} for each '?'",
                      cells.width(), cells.height(), fmt::join(counted, ", "), legend,
                      legend_characters()));
}

std::string unknown_cell_message(CellKind const& kind, std::string const& legend) {
    std::u32string const& text = kind.text;
    if (text == U"\t") return tr("a tab in the grid has no clear width; use spaces");
    std::string const advice =
        can_be_named(text)
            ? tr("replace it, or say what it is by filling in '{}' above the grid, with one of {} "
                 "for each '?'",
                 legend, legend_characters())
            : tr("replace it");
    if (text.size() > 1) return tr("unknown cell {}; {}", with_count(kind), advice);
    std::string const code = text[0] > U' ' && text[0] < 0x7F
                                 ? ""
                                 : fmt::format(", U+{:04X}", static_cast<std::uint32_t>(text[0]));
    return tr("unknown character {}{}; {}", with_count(kind), code, advice);
}

void report_unknown_cells(Kinds const& unknown, std::string const& legend, Findings& findings) {
    constexpr std::size_t most_told_apart = 20;
    for (std::size_t i = 0; i < unknown.size(); ++i) {
        CellKind const& kind = *unknown[i];
        findings.add({Severity::error, findings.place_of(kind.tiles.front()),
                      unknown_cell_message(kind, legend), kind.tiles},
                     i < most_told_apart ? "" : "unknown cell");
    }
}

std::string cell_in_words(Cell cell) {
    switch (cell) {
    case Cell::power_dot: return tr("a flare");
    case Cell::player: return tr("the submarine's start");
    case Cell::ghost: return tr("a ghost's start");
    default: return tr("the tile '{}'", legend_character(cell));
    }
}

void report_twins(std::vector<CellKind> const& kinds, Findings& findings) {
    for (auto later = kinds.begin(); later != kinds.end(); ++later) {
        if (!later->has_twin) continue;
        auto const first =
            std::ranges::find(kinds.begin(), later, in_other_case(later->text), &CellKind::text);
        if (first == later) continue;
        findings.warn(findings.place_of(later->tiles.front()),
                      tr("{} and {} are both read as {}; use one of them, or say what each is by "
                         "filling in '{}' above the grid",
                         with_count(*first), with_count(*later),
                         cell_in_words(later->cell.value_or(Cell::floor)),
                         legend_to_fill_in({&*first, &*later})));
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
        // Other games have a monster by that letter.
        bool const may_be_no_mark =
            census.is_foreign && is_assumed(kind) && kind.cell == Cell::patrol_mark;
        if (draws_edge || may_be_no_mark || (doubts_digits && is_ghost_digit(kind)))
            kind.cell.reset();
    }
    mark_twins(kinds, outline.legend);
    return census;
}

void read_tiles(CellCensus const& census, Grid<Cell>& cells, Findings& findings) {
    Kinds unknown;
    Kinds open;
    for (CellKind const& kind : census.kinds) {
        if (!kind.cell || kind.has_twin) open.push_back(&kind);
        if (!kind.cell) {
            unknown.push_back(&kind);
            findings.unknown_cells += static_cast<int>(kind.tiles.size());
        }
        for (Tile const tile : kind.tiles) {
            bool const inside =
                cells.contains(tile - Tile{1, 1}) && cells.contains(tile + Tile{1, 1});
            cells[tile] = kind.cell.value_or(inside ? Cell::floor : Cell::wall);
        }
    }

    if (census.is_foreign) {
        report_foreign_grid(unknown, legend_to_fill_in(open), cells, findings);
    } else {
        report_unknown_cells(unknown, legend_to_fill_in(open), findings);
    }
    report_twins(census.kinds, findings);
}

} // namespace ghostreef
