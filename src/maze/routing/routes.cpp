#include "ghostreef/maze/routing/routes.hpp"

#include "ghostreef/search/shortest_path.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// States are (tile, heading), and one more for the start, whose first step is never a turn.
class HeadingSpace {
public:
    using Move = Direction;

    HeadingSpace(Maze const& maze, Tile from, Tile to, std::optional<Direction> heading)
        : maze_(maze), from_(from), to_(to), ghost_heading_(heading) {}

    [[nodiscard]] int start() const { return maze_.walkable_count() * 4; }
    [[nodiscard]] int state_count() const { return start() + 1; }
    [[nodiscard]] bool is_goal(int state) const { return tile_of(state) == to_; }

    [[nodiscard]] Tile tile_of(int state) const {
        return state == start() ? from_ : maze_.walkable[state / 4];
    }
    [[nodiscard]] bool is_turn(int state, Direction step) const {
        return state != start() && step != heading_of(state);
    }

    template <class Visit>
    void for_each_move(int state, Visit const& visit) const {
        DirectionSet const exits = exits_of(state);
        for (Direction const exit : all_directions) {
            if (!exits.contains(exit)) continue;
            visit(exit, maze_.graph.next(maze_.number(tile_of(state)), exit) * 4 + index_of(exit));
        }
    }

private:
    static Direction heading_of(int state) { return all_directions[state % 4]; }

    [[nodiscard]] DirectionSet exits_of(int state) const {
        if (!ghost_heading_) return maze_.exits(tile_of(state));
        return maze_.onward_exits(tile_of(state),
                                  state == start() ? *ghost_heading_ : heading_of(state));
    }

    Maze const& maze_;
    Tile from_;
    Tile to_;
    std::optional<Direction> ghost_heading_;
};

} // namespace

std::optional<MazeRoute> shortest_route(Maze const& maze, Tile from, Tile to,
                                        std::optional<Direction> heading) {
    HeadingSpace const space{maze, from, to, heading};
    auto const turns = [&](int state, Direction step) { return int{space.is_turn(state, step)}; };
    auto const path = shortest_path(space, space.start(), turns);
    if (!path) return std::nullopt;

    MazeRoute route{path->moves, {}};
    for (int const state : waypoints_of(*path)) route.waypoints.push_back(space.tile_of(state));
    route.turns = std::max(static_cast<int>(route.waypoints.size()) - 2, 0);
    return route;
}

} // namespace ghostreef
