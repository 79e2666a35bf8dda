#include "ghostreef/maze/routing/corridors.hpp"

#include "ghostreef/maze/routing/distances.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Whether each way into the tile has one way on, which no other shares.
bool is_in_corridor(Maze const& maze, Tile tile) {
    int ways_in = 0;
    for (Direction const heading : all_directions) {
        if (maze.graph.previous(maze.number(tile), heading) == Graph::nowhere) continue;
        ++ways_in;
        DirectionSet onward = maze.exits(tile);
        onward.erase(opposite(heading));
        if (onward.size() != 1) return false;
    }
    return ways_in == maze.exits(tile).size();
}

} // namespace

Corridors::Corridors(Maze const& maze, RouteTable const& routes, int most_in_table)
    : maze_(maze), routes_(routes), legs_(maze.walkable.size() * 4) {
    for (Tile const tile : maze.walkable) {
        if (!is_in_corridor(maze, tile)) add_junction(tile);
    }
    for (Tile const junction : junctions_) trace_from(junction);
    for (Tile const tile : maze.walkable) {
        auto const is_untraced = [&](Direction exit) {
            return maze.exits(tile).contains(exit) && beyond(tile, exit).junction == Graph::nowhere;
        };
        if (std::ranges::none_of(all_directions, is_untraced)) continue;
        // No junction leads here, so it lies on a ring.
        add_junction(tile);
        trace_from(tile);
    }
    // An actor may start out facing across its corridor.
    for (Tile const tile : maze.walkable) {
        for (Direction const heading : all_directions) {
            Leg& leg = legs_[index_for(tile, heading)];
            if (leg.junction == Graph::nowhere && !maze.exits(tile).empty())
                leg = beyond(tile, maze.onward_exits(tile, heading)[0]);
        }
    }
    if (std::ssize(junctions_) <= most_in_table) fill_table();
}

void Corridors::add_junction(Tile tile) {
    for (Direction const heading : all_directions)
        legs_[index_for(tile, heading)] = {static_cast<std::int16_t>(junctions_.size()), 0,
                                           heading};
    junctions_.push_back(tile);
}

/// Notes the legs along each corridor that leaves the junction.
void Corridors::trace_from(Tile junction) {
    for (Direction const exit : all_directions) {
        if (!maze_.exits(junction).contains(exit)) continue;
        std::vector<int> passed;
        Tile tile = maze_.neighbour(junction, exit);
        Direction heading = exit;
        while (ahead(tile, heading).junction == Graph::nowhere) {
            passed.push_back(index_for(tile, heading));
            heading = maze_.onward_exits(tile, heading)[0];
            tile = maze_.neighbour(tile, heading);
        }
        for (Leg leg = ahead(tile, heading); !passed.empty(); passed.pop_back()) {
            ++leg.steps;
            legs_[passed.back()] = leg;
        }
    }
}

void Corridors::fill_table() {
    TargetSearch search{maze_.graph};
    steps_.reserve(junctions_.size() * junctions_.size() * 4);
    for (Tile const target : junctions_) {
        GhostStepsTo const steps{maze_, search, maze_.number(target)};
        for (Tile const from : junctions_) {
            for (Direction const arrival : all_directions)
                steps_.push_back(
                    static_cast<std::uint16_t>(steps.from(maze_.number(from), arrival)));
        }
    }
}

int Corridors::steps_by_routes(Leg leg, int junction, int most) const {
    int const target = maze_.number(junctions_[junction]);
    int steps = leg.steps;
    while (leg.junction != junction && steps <= most) {
        Tile const tile = junctions_[leg.junction];
        DirectionSet const exits = maze_.onward_exits(tile, leg.arrival);
        if (exits.empty()) return no_way;
        leg = beyond(tile, routes_.best_exit(maze_.number(tile), exits, target));
        steps += leg.steps;
    }
    return steps;
}

} // namespace ghostreef
