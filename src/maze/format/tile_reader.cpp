#include "format/tile_reader.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

using Kinds = std::vector<CellKind const*>;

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
    findings.add(
        {Severity::error, findings.place_of({0, 0}),
         tr("this grid, {} x {}, has unknown cells: {}; say what each is by filling in "
            "'{}' above the grid, with one of {} for each '?'",
            cells.width(), cells.height(), fmt::join(counted, ", "), legend, legend_characters())});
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
        findings.add({Severity::warning, findings.place_of(later->tiles.front()),
                      tr("{} and {} are both read as {}; use one of them, or say what each is by "
                         "filling in '{}' above the grid",
                         with_count(*first), with_count(*later),
                         cell_in_words(later->cell.value_or(Cell::floor)),
                         legend_to_fill_in({&*first, &*later}))});
    }
}

} // namespace

Grid<Cell> read_tiles(MapOutline const& outline, CellCensus const& census, Findings& findings) {
    for (CellRow const& row : outline.rows) {
        findings.rows.push_back({row.line, {}});
        for (Fragment const& cell : row.cells) findings.rows.back().columns.push_back(cell.column);
    }

    Grid<Cell> cells{outline.width(), static_cast<int>(outline.rows.size()), Cell::floor};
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
    return cells;
}

} // namespace ghostreef
