#pragma once

#include "ghostreef/maze/model/graph.hpp"
#include "ghostreef/maze/model/map.hpp"

#include <array>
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

/// A map with everything that follows from its grid. Its gates are open, unless it comes from
/// `with_gates_shut`.
struct Maze {
    Map map;
    std::vector<Tile> walkable; ///< The tiles that the player can reach, in reading order.
    Grid<Footing> footing;
    Graph graph;
    Spot player_start;
    std::optional<Spot> second_start; ///< For a crew.
    Spot bonus;
    std::optional<House> house;
    std::vector<Tile> ghost_starts; ///< Only on a map without a house.
    std::vector<Tile> baits;
    std::vector<Tile> marks;                     ///< In the order of a patrol.
    std::vector<Tile> shafts;                    ///< The `E` tiles, where the goal is an exit.
    std::vector<std::array<Tile, 2>> whirlpools; ///< Twins.
    int dots = 0;                                ///< Power dots included.
    int power_dots = 0;
    int keys = 0;
    bool has_gates = false;
    bool has_currents = false;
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

    /// Where one who reaches the centre of `tile` then is: on it, unless it is a whirlpool.
    [[nodiscard]] Tile twin(Tile tile) const {
        for (auto const& [first, second] : whirlpools) {
            if (tile == first) return second;
            if (tile == second) return first;
        }
        return tile;
    }

    /// Whether a walkable tile lies on that side, be it across the edge, a gate or upstream.
    [[nodiscard]] bool adjoins(Tile tile, Direction side) const {
        Tile const next = footing.wrapped_neighbour(tile, side);
        return next != tile && is_walkable(next);
    }

    /// Where one of the tile's exits leads. A step onto a whirlpool ends on its twin.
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

/// The same maze, with the same numbers for its tiles, but no step onto or off a gate.
Maze with_gates_shut(Maze maze);

/// The same maze, with steps against its currents too.
Maze with_upstream_steps(Maze maze);

} // namespace ghostreef
