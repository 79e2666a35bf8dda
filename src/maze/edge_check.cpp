#include "survey.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace pacman {
namespace {

bool leads_nowhere(Maze const& maze, Tile tile) {
    return std::ranges::any_of(all_directions, [&](Direction side) {
        return !maze.map.cells.contains(tile + offset(side)) && !maze.exits(tile).contains(side);
    });
}

int length_of(RowSource const& row) {
    return static_cast<int>(row.columns.size());
}

int usual_length(std::vector<RowSource> const& rows) {
    std::map<int, int> rows_of_length;
    for (RowSource const& row : rows) ++rows_of_length[length_of(row)];
    return std::ranges::max_element(
               rows_of_length, {},
               [](auto const& entry) { return std::pair{entry.second, entry.first}; })
        ->first;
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
        bool const leaking = std::ranges::find(leaks, y, &Tile::y) != leaks.end();
        if (leaking) short_rows.push_back({length, y});
    }
    bool const too_long = !long_rows.empty();
    findings.add_at(too_long ? long_rows : short_rows, Severity::warning,
                    fmt::format("this row is {} than the others, which lets Pac-Man outside the "
                                "outer wall; make it {} tiles long",
                                too_long ? "longer" : "shorter", usual));
}

} // namespace

void check_edges(Maze const& maze, Findings& findings) {
    std::vector<Tile> openings;
    std::vector<Tile> leaks;
    for (Tile const tile : maze.walkable) {
        if (!leads_nowhere(maze, tile)) continue;
        bool const filled_in = !findings.rows.empty() && tile.x >= length_of(findings.rows[tile.y]);
        (filled_in ? leaks : openings).push_back(tile);
    }
    if (!leaks.empty()) blame_row_lengths(maze, leaks, findings);
    findings.add_at(openings, Severity::warning,
                    "this opening in the edge leads nowhere; close it with '#', or open the "
                    "opposite edge for a tunnel");
}

} // namespace pacman
