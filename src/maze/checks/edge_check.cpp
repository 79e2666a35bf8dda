#include "ghostreef/i18n/tr.hpp"

#include "model/survey.hpp"

#include <algorithm>
#include <map>

namespace ghostreef {
namespace {

bool leads_nowhere(Maze const& maze, Tile tile) {
    return std::ranges::any_of(all_directions, [&](Direction side) {
        return !maze.map.cells.contains(tile + offset(side)) && !maze.adjoins(tile, side);
    });
}

int length_of(CellRow const& row) {
    return static_cast<int>(row.cells.size());
}

int usual_length(std::vector<CellRow> const& rows) {
    std::map<int, int> rows_of_length;
    for (CellRow const& row : rows) ++rows_of_length[length_of(row)];
    return std::ranges::max_element(
               rows_of_length, {},
               [](auto const& entry) { return std::pair{entry.second, entry.first}; })
        ->first;
}

/// Whether the tile is floor that only fills a short row. A map that is in no file has none.
bool is_filled_in(Tile tile, std::vector<CellRow> const& rows) {
    return !rows.empty() && tile.x >= length_of(rows[tile.y]);
}

/// Whether the player can step onto this filled-in tile from one that the file spells out.
bool is_breach(Maze const& maze, Tile tile, std::vector<CellRow> const& rows) {
    return maze.is_walkable(tile) && std::ranges::any_of(all_directions, [&](Direction side) {
               Tile const next = tile + offset(side);
               return maze.is_walkable(next) && !is_filled_in(next, rows);
           });
}

/// `leaks` lie in the floor that fills short rows. Either those rows are short, or a few long ones
/// have made all the others so.
void blame_row_lengths(Maze const& maze, std::vector<Tile> const& leaks, Findings& findings) {
    int const usual = usual_length(findings.rows);
    std::vector<Tile> long_rows;
    std::vector<Tile> short_rows;
    for (int y = 0; y < maze.height(); ++y) {
        int const length = length_of(findings.rows[y]);
        if (length > usual) long_rows.push_back({usual, y});
        if (length >= usual) continue;
        // Rows that end early for the maze's shape, or for a tunnel, are as they are meant to be.
        bool breached = false;
        for (int x = length; x < usual; ++x) {
            breached = breached || is_breach(maze, {x, y}, findings.rows);
        }
        bool const is_tunnel = maze.is_walkable({0, y}) && y != 0 && y != maze.height() - 1;
        if (breached && !is_tunnel) short_rows.push_back({length, y});
    }
    if (long_rows.empty() && short_rows.empty()) {
        short_rows.push_back({length_of(findings.rows[leaks[0].y]), leaks[0].y});
    }
    findings.add_at(short_rows, Severity::warning,
                    tr("this row is shorter than the others, which lets the submarine outside the "
                       "outer wall; make it {} tiles long",
                       usual));
    findings.add_at(long_rows, Severity::warning,
                    tr("this row is longer than the others, which lets the submarine outside the "
                       "outer wall; make it {} tiles long",
                       usual));
}

} // namespace

void check_edges(Maze const& maze, Findings& findings) {
    std::vector<Tile> openings;
    std::vector<Tile> leaks;
    for (Tile const tile : maze.walkable) {
        // A shaft in the outer wall is meant to lead out.
        if (!leads_nowhere(maze, tile) || std::ranges::count(maze.shafts, tile) > 0) continue;
        (is_filled_in(tile, findings.rows) ? leaks : openings).push_back(tile);
    }
    if (!leaks.empty()) blame_row_lengths(maze, leaks, findings);
    findings.add_at(openings, Severity::warning,
                    tr("this opening in the edge leads nowhere; close it with '#', or open the "
                       "opposite edge for a tunnel"));
}

} // namespace ghostreef
