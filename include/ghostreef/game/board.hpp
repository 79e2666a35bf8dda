#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/game/straight_runs.hpp"
#include "ghostreef/maze/routing/corridors.hpp"
#include "ghostreef/maze/routing/distances.hpp"
#include "ghostreef/maze/routing/route_table.hpp"

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace ghostreef {

/// A playable maze with its tables, which are costly to build and so are shared.
struct Board {
    explicit Board(Maze playable);

    /// Whether steps lead from where an actor can be to `target`. Both must be walkable.
    [[nodiscard]] bool connects(Tile tile, Tile target) const {
        return basins.empty() || basins[maze.number(tile)] == basins[maze.number(target)];
    }

    /// Only a shoal needs them, so they are found at the first call, by whichever thread makes it.
    [[nodiscard]] Corridors const& corridors() const;

    [[nodiscard]] std::size_t table_bytes() const {
        return routes.bytes() + (shut ? shut->routes.bytes() : 0);
    }

    Maze maze;
    RouteTable routes;
    StraightRuns runs;
    DotSet pickups; ///< What a level starts with.
    std::array<GhostStepsTo, 2>
        steps_to_doorstep; ///< To its first and second tile, if there is one.
    /// For each tile, which of the parts that gates cut the maze into it is in. May be empty if it
    /// is whole.
    std::vector<std::uint8_t> basins;
    std::optional<Maze> upstream; ///< For a submarine that may be fitted to swim against currents.
    std::unique_ptr<Board const> shut; ///< The same with the gates shut, if there are any.

private:
    struct WithoutShut {};
    Board(Maze playable, WithoutShut /*tag*/);

    mutable std::once_flag corridors_found_;
    mutable std::unique_ptr<Corridors const> corridors_;
};

} // namespace ghostreef
