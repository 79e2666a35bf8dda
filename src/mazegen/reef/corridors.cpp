#include "reef/corridors.hpp"

#include "ghostreef/search/breadth_first.hpp"

#include <algorithm>

namespace ghostreef::reef {
namespace {

DirectionSet exits_of(Grid<Cell> const& cells, Tile tile) {
    DirectionSet exits;
    for (Direction const direction : all_directions) {
        if (is_floor(cells[cells.wrapped_neighbour(tile, direction)])) exits.insert(direction);
    }
    return exits;
}

int steps_to_junction(Grid<Cell> const& cells, Tile tile, Direction heading) {
    for (int steps = 1;; ++steps) {
        tile = cells.wrapped_neighbour(tile, heading);
        DirectionSet const exits = exits_of(cells, tile);
        if (exits.size() != 2) return steps;
        heading = exits.avoiding(opposite(heading))[0];
    }
}

} // namespace

Grid<int> walk_from(Grid<Cell> const& cells, Tile start) {
    auto const for_each_next = [&](int index, auto const& visit) {
        for (Direction const direction : all_directions) {
            Tile const next = cells.wrapped_neighbour(cells.tile(index), direction);
            if (is_floor(cells[next])) visit(cells.index(next));
        }
    };
    std::vector<int> const steps = steps_from(cells.index(start), cells.size(), for_each_next);
    Grid<int> walk{cells.width(), cells.height()};
    walk.for_each_tile([&](Tile tile) { walk[tile] = steps[cells.index(tile)]; });
    return walk;
}

int longest_stretch(Grid<Cell> const& cells) {
    int longest = 0;
    cells.for_each_tile([&](Tile tile) {
        DirectionSet const exits = exits_of(cells, tile);
        if (!is_floor(cells[tile]) || exits.size() < 3) return;
        for (int i = 0; i < exits.size(); ++i) {
            longest = std::max(longest, steps_to_junction(cells, tile, exits[i]));
        }
    });
    return longest;
}

} // namespace ghostreef::reef
