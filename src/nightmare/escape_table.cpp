#include "ghostreef/nightmare/escape_table.hpp"

#include "ghostreef/search/breadth_first.hpp"

#include <algorithm>

namespace ghostreef {

/// Undoes `fuse_after_step`: visits each state that is one step before `state`.
template <class Visit>
void EscapeTable::for_each_before(Maze const& maze, int state, Visit const& visit) const {
    Tile const tile = maze.walkable[state / full_fuse_];
    int const fuse = state % full_fuse_ + 1;
    bool const is_reset = maze.map.cells[tile] == Cell::reset;
    if (is_reset && fuse != full_fuse_) return;
    int const least = is_reset ? 2 : fuse + 1;
    int const most = std::min(fuse + 1, full_fuse_);
    for (Direction const heading : all_directions) {
        int const number = maze.graph.previous(maze.number(tile), heading);
        if (number == Graph::nowhere) continue;
        for (int before = least; before <= most; ++before) visit(state_of(number, before));
    }
}

// One search backwards, from an extra state that lies a step beyond every exit.
EscapeTable::EscapeTable(Maze const& maze) : full_fuse_(maze.map.fuse) {
    int const outside = maze.walkable_count() * full_fuse_;
    steps_ = steps_from(outside, outside + 1, [&](int state, auto const& visit) {
        if (state != outside) {
            for_each_before(maze, state, visit);
            return;
        }
        for (Tile const exit : maze.map.cells.find_all(Cell::exit)) {
            if (!maze.is_walkable(exit)) continue;
            for (int fuse = 1; fuse <= full_fuse_; ++fuse) visit(state_of(maze.number(exit), fuse));
        }
    });
}

std::optional<int> EscapeTable::steps(int number, int fuse) const {
    if (fuse == 0) return std::nullopt;
    int const to_outside = steps_[state_of(number, fuse)];
    return to_outside == unreachable ? std::nullopt : std::optional{to_outside - 1};
}

} // namespace ghostreef
