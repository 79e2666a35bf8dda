#include "ghostreef/maze/routing/fuse.hpp"

#include "ghostreef/search/shortest_path.hpp"

namespace ghostreef {
namespace {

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

std::optional<int> fewest_fuse_steps(Grid<Cell> const& cells, Tile start, int full_fuse) {
    FuseSpace const space{cells, full_fuse};
    return fewest_moves(space, space.state_of(start, full_fuse));
}

std::optional<int> fewest_fuse_steps(Maze const& maze) {
    return fewest_fuse_steps(maze.map.cells, maze.player_start.first, maze.map.fuse);
}

} // namespace ghostreef
