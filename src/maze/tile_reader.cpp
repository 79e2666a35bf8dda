#include "tile_reader.hpp"

#include "ghostreef/maze/text.hpp"
#include "ghostreef/words/tr.hpp"
#include "legend_guess.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace ghostreef {
namespace {

std::string unknown_cell_message(std::u32string_view text, std::string const& legend) {
    if (text == U"\t") return tr("a tab in the grid has no clear width; use spaces");
    std::string const advice =
        can_be_named(text)
            ? tr("replace it, or say what it means with a line such as '{}' above the grid", legend)
            : tr("replace it");
    if (text.size() > 1) return tr("the cell {} is no tile; {}", quoted(text), advice);
    std::string const code = text[0] > U' ' && text[0] < 0x7F
                                 ? ""
                                 : fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(text[0]));
    return tr("unknown character {}{}; {}", quoted(text), code, advice);
}

/// What stands in for an unknown cell, so that the checks go on and blame nothing else for it.
Cell stand_in(Grid<Cell> const& cells, Tile tile, std::u32string const& text,
              std::vector<Guess> const& guesses) {
    auto const guess = std::ranges::find(guesses, text, &Guess::text);
    if (guess != guesses.end() && guess->cell == Cell::player) return Cell::player;
    bool const inside = cells.contains(tile - Tile{1, 1}) && cells.contains(tile + Tile{1, 1});
    return inside ? Cell::floor : Cell::wall;
}

void report_unknown(std::vector<Tile> const& unknown, MapOutline const& outline,
                    std::vector<Guess> const& guesses, Grid<Cell>& cells, Findings& findings) {
    constexpr std::size_t most_told_apart = 20;
    std::string const legend = legend_line(guesses);
    std::set<std::u32string> told_apart;
    for (Tile const tile : unknown) {
        std::u32string const& text = outline.rows[tile.y].cells[tile.x].text;
        cells[tile] = stand_in(cells, tile, text, guesses);
        if (text.size() == 1 && told_apart.size() < most_told_apart) told_apart.insert(text);
        findings.add(
            {Severity::error, findings.place_of(tile), unknown_cell_message(text, legend), {tile}},
            told_apart.contains(text) ? "" : "unknown cell");
    }
}

bool is_grid_of_numbers(std::vector<CellRow> const& rows) {
    return std::ranges::all_of(rows, [](CellRow const& row) {
        return std::ranges::all_of(row.cells, [](Fragment const& cell) {
            return is_number(cell.text) || is_blank_cell(cell);
        });
    });
}

/// Whether the cell that most of the edge is made of has no meaning, or only that of a ghost.
bool lacks_walls(Grid<Cell> const& cells, std::vector<Guess> const& guesses) {
    return cells.find_all(Cell::wall).empty() &&
           std::ranges::any_of(guesses, [&](Guess const& guess) {
               return guess.cell == Cell::wall &&
                      std::ssize(guess.tiles) >= std::max(cells.width(), 3);
           });
}

} // namespace

std::optional<Grid<Cell>> read_tiles(MapOutline const& outline, Findings& findings) {
    std::size_t width = 0;
    for (CellRow const& row : outline.rows) width = std::max(width, row.cells.size());
    Grid<Cell> cells{static_cast<int>(width), static_cast<int>(outline.rows.size()), Cell::floor};

    std::vector<Tile> unknown;
    for (CellRow const& row : outline.rows) {
        Tile tile{0, static_cast<int>(findings.rows.size())};
        findings.rows.push_back({row.line, {}});
        for (auto const& [text, column] : row.cells) {
            findings.rows.back().columns.push_back(column);
            std::optional<Cell> const cell = outline.legend.cell(text);
            cells[tile] = cell.value_or(Cell::floor);
            if (!cell) unknown.push_back(tile);
            ++tile.x;
        }
    }
    bool const has_basics =
        !cells.find_all(Cell::player).empty() && !cells.find_all(Cell::wall).empty();
    if (unknown.empty() && has_basics) return cells;

    std::vector<Guess> const guesses = guess_legend(outline, cells);
    if (lacks_walls(cells, guesses)) {
        findings.add(
            {Severity::error, findings.place_of({0, 0}),
             is_grid_of_numbers(outline.rows)
                 ? tr("this is a grid of numbers, {} x {}, and nothing says what they mean; put a "
                      "line such as '{}' above it, and correct what is guessed wrong",
                      cells.width(), cells.height(), legend_line(guesses))
                 : tr("this is a grid of unknown cells, {} x {}, and nothing says what they mean; "
                      "put a line such as '{}' above it, and correct what is guessed wrong",
                      cells.width(), cells.height(), legend_line(guesses))});
        return std::nullopt;
    }
    if (std::ranges::count(guesses, Cell::player, &Guess::cell) > 0) {
        findings.legend_for_start = legend_line(guesses);
    }
    report_unknown(unknown, outline, guesses, cells, findings);
    return cells;
}

} // namespace ghostreef
