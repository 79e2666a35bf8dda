#include "ghostreef/maze/routes.hpp"

#include "ghostreef/search/shortest_path.hpp"
#include "ghostreef/search/waypoints.hpp"

#include <algorithm>
#include <stdexcept>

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
            visit(exit, maze_.number(maze_.neighbour(tile_of(state), exit)) * 4 + index_of(exit));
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

/// States are (tile, fuse), for a fuse that still burns.
class FuseSpace {
public:
    using Move = Direction;

    FuseSpace(Grid<Cell> const& cells, int full_fuse) : cells_(cells), full_fuse_(full_fuse) {}

    [[nodiscard]] int state_count() const { return cells_.size() * full_fuse_; }
    [[nodiscard]] bool is_goal(int state) const { return cells_[tile_of(state)] == Cell::exit; }

    [[nodiscard]] int state_of(Tile tile, int fuse) const {
        return cells_.index(tile) * full_fuse_ + fuse - 1;
    }

    template <class Visit>
    void for_each_move(int state, Visit const& visit) const {
        Tile const tile = tile_of(state);
        int const fuse = state % full_fuse_ + 1;
        for (Direction const step : all_directions) {
            Tile const next = cells_.wrapped_neighbour(tile, step);
            int const fuse_left = fuse_after_step(fuse, cells_[next], full_fuse_);
            if (is_floor(cells_[next]) && fuse_left > 0) visit(step, state_of(next, fuse_left));
        }
    }

private:
    [[nodiscard]] Tile tile_of(int state) const { return cells_.tile(state / full_fuse_); }

    Grid<Cell> const& cells_;
    int full_fuse_;
};

} // namespace

MazeRoute shortest_route(Maze const& maze, Tile from, Tile to, std::optional<Direction> heading) {
    HeadingSpace const space{maze, from, to, heading};
    auto const turns = [&](int state, Direction step) { return int{space.is_turn(state, step)}; };
    auto const path = shortest_path(space, space.start(), turns);
    // Even a ghost gets everywhere: a loop or a dead end always turns him round.
    if (!path) throw std::logic_error{"two walkable tiles have no route between them"};

    MazeRoute route{path->moves, {}};
    for (int const state : waypoints_of(*path)) route.waypoints.push_back(space.tile_of(state));
    route.turns = std::max(static_cast<int>(route.waypoints.size()) - 2, 0);
    return route;
}

std::optional<int> fewest_fuse_steps(Grid<Cell> const& cells, Tile start, int full_fuse) {
    FuseSpace const space{cells, full_fuse};
    return fewest_moves(space, space.state_of(start, full_fuse));
}

std::optional<int> fewest_fuse_steps(Maze const& maze) {
    return fewest_fuse_steps(maze.map.cells, maze.player_start.first, maze.map.fuse);
}

} // namespace ghostreef
