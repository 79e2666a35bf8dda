#pragma once

#include "ghostreef/maze/graph.hpp"
#include "ghostreef/maze/map.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// The way between doorstep and hall is straight, and so is the way from any seat to that line.
struct House {
    Spot doorstep; ///< Outside the middle of the door.
    Direction inward = Direction::down;
    Spot hall; ///< Inside, where a ghost that was eaten forms again.
    Spot bench_start;
    Spot bench_end; ///< Waiting ghosts sit between the bench's two ends.
};

/// What actors need to know about one tile.
struct Footing {
    static constexpr std::int16_t not_walkable = -1;

    std::int16_t number = not_walkable; ///< Its place in `Maze::walkable`.
    DirectionSet exits;                 ///< Those of `Maze::graph`, kept here to be read in one go.
    bool no_up = false;
};

/// A map with everything that follows from its grid.
struct Maze {
    Map map;
    std::vector<Tile> walkable; ///< The tiles that the player can reach, in reading order.
    Grid<Footing> footing;
    Graph graph;
    Spot player_start;
    Spot bonus;
    std::optional<House> house;
    std::vector<Tile> ghost_starts; ///< Only on a map without a house.
    std::vector<Tile> baits;
    int dots = 0; ///< Power dots included.
    int power_dots = 0;
    bool is_puzzle = false;

    [[nodiscard]] int width() const { return map.cells.width(); }
    [[nodiscard]] int height() const { return map.cells.height(); }
    [[nodiscard]] int walkable_count() const { return static_cast<int>(walkable.size()); }

    [[nodiscard]] bool is_walkable(Tile tile) const {
        return footing.contains(tile) && footing[tile].number != Footing::not_walkable;
    }
    [[nodiscard]] int number(Tile tile) const { return footing[tile].number; }
    [[nodiscard]] DirectionSet exits(Tile tile) const { return footing[tile].exits; }

    /// Where one who arrives at `tile` moving `heading` may go: back only in a dead end.
    [[nodiscard]] DirectionSet onward_exits(Tile tile, Direction heading) const {
        return exits(tile).avoiding(opposite(heading));
    }

    /// Where one of the tile's exits leads.
    [[nodiscard]] Tile neighbour(Tile tile, Direction exit) const {
        return walkable[graph.next(number(tile), exit)];
    }

    void connect(Tile from, Direction exit, Tile to) {
        graph.connect(number(from), exit, number(to));
        footing[from].exits.insert(exit);
    }

    /// The walkable tile nearest in a straight line; the first in reading order on a tie.
    [[nodiscard]] Tile nearest_walkable(Tile tile) const;
};

} // namespace ghostreef
