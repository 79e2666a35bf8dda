#pragma once

#include "ghostreef/maze/model/maze.hpp"
#include "ghostreef/maze/routing/route_table.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

/// The rest of a corridor, up to the junction at its end.
struct Leg {
    std::int16_t junction = Graph::nowhere; ///< Its number among the junctions.
    std::int16_t steps = 0;
    Direction arrival = Direction::up;

    [[nodiscard]] constexpr bool ends_like(Leg other) const {
        return junction == other.junction && arrival == other.arrival;
    }
};

/// A maze as junctions, and corridors in which there is no choice. Dead ends and the ends of
/// currents count as junctions, and so does one tile of a ring that has no other.
class Corridors {
public:
    /// Their table takes half a megabyte. An open room's would take 128.
    static constexpr int most_junctions_in_table = 256;

    /// The maze and its routes must outlive it.
    Corridors(Maze const& maze, RouteTable const& routes,
              int most_in_table = most_junctions_in_table);

    [[nodiscard]] Tile tile_of(int junction) const { return junctions_[junction]; }

    /// For one that has just arrived at `tile`. On a junction it has no steps, and on a tile that
    /// gates shut in, no junction.
    [[nodiscard]] Leg ahead(Tile tile, Direction heading) const {
        return legs_[index_for(tile, heading)];
    }

    /// For one that leaves `tile` by one of its exits.
    [[nodiscard]] Leg beyond(Tile tile, Direction exit) const {
        Leg leg = legs_[maze_.graph.next(maze_.number(tile), exit) * 4 + index_of(exit)];
        ++leg.steps;
        return leg;
    }

    /// The fewest steps along `leg` and on to a junction, for a ghost: it reverses only in a dead
    /// end. If that is more than `most`, so is the answer, which may then be too low.
    [[nodiscard]] int ghost_steps(Leg leg, int junction, int most) const {
        if (steps_.empty()) return steps_by_routes(leg, junction, most);
        return leg.steps + steps_[(junction * std::ssize(junctions_) + leg.junction) * 4 +
                                  index_of(leg.arrival)];
    }

private:
    [[nodiscard]] int index_for(Tile tile, Direction heading) const {
        return maze_.number(tile) * 4 + index_of(heading);
    }

    void add_junction(Tile tile);
    void trace_from(Tile junction);
    void fill_table();
    [[nodiscard]] int steps_by_routes(Leg leg, int junction, int most) const;

    Maze const& maze_;
    RouteTable const& routes_;
    std::vector<Tile> junctions_;
    std::vector<Leg> legs_;            ///< By tile and heading.
    std::vector<std::uint16_t> steps_; ///< To each junction, from each junction and arrival.
};

} // namespace ghostreef
