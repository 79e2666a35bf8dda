#include "ghostreef/game/straight_runs.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Whether everyone crosses it at their usual speed.
bool is_still_water(Maze const& maze, Tile tile) {
    if (!maze.is_walkable(tile)) return false;
    Cell const cell = maze.map.cells[tile];
    return cell != Cell::tunnel && !traits_of(cell).flow && !is_whirlpool(cell);
}

bool only_leads_on(Maze const& maze, Tile tile, Direction heading) {
    DirectionSet const onward = maze.onward_exits(tile, heading);
    return onward.size() == 1 && onward.contains(heading) &&
           is_still_water(maze, tile + offset(heading)) &&
           std::ranges::find(maze.baits, tile) == maze.baits.end();
}

} // namespace

StraightRuns::StraightRuns(Maze const& maze) {
    // With a margin all round, for those in a seam.
    int const columns = maze.width() + 2;
    int const rows = maze.height() + 2;
    ends_.resize(all_directions.size() * columns * rows);
    for (Direction const heading : all_directions) {
        Tile const step = offset(heading);
        bool const is_row = is_horizontal(heading);
        int const lane_length = is_row ? columns : rows;
        int const first_place = step.x + step.y > 0 ? 1 : lane_length - 2;
        layouts_[index_of(heading)] = {
            is_row ? step.x : lane_length, is_row ? lane_length : step.y,
            (index_of(heading) * columns * rows + lane_length + first_place) * tile_units};

        for (Tile const tile : maze.walkable) {
            if (!is_still_water(maze, tile) || !is_still_water(maze, tile - step)) continue;
            Tile end = tile;
            while (only_leads_on(maze, end, heading)) end = end + step;
            ends_[place_of({centre_of(tile), heading}) / tile_units] =
                place_of({centre_of(end), heading});
        }
    }
}

} // namespace ghostreef
