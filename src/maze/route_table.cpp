#include "ghostreef/maze/route_table.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace ghostreef {
namespace {

constexpr std::uint16_t unvisited = std::numeric_limits<std::uint16_t>::max();
static_assert(max_walkable * 4 < unvisited, "a state's number and its steps fit 16 bits");

/// The states that are one step before a state.
struct Predecessors {
    std::array<std::uint16_t, 4> states{};
    int count = 0;
};

} // namespace

// One breadth-first search backwards from each target. This is `steps_from` with its edges worked
// out once and its memory reused, because it runs up to 4,096 times for a map.
RouteTable::RouteTable(Maze const& maze)
    : row_size_(maze.walkable.size() * 4), steps_(row_size_ * maze.walkable.size(), unvisited) {
    std::vector<Predecessors> predecessors(row_size_);
    for (Tile const tile : maze.walkable) {
        for (Direction const heading : all_directions) {
            for (Direction const exit : all_directions) {
                if (!maze.onward_exits(tile, heading).contains(exit)) continue;
                Predecessors& of =
                    predecessors[state(maze.number(maze.neighbour(tile, exit)), exit)];
                of.states[of.count++] =
                    static_cast<std::uint16_t>(state(maze.number(tile), heading));
            }
        }
    }

    std::vector<std::uint16_t> queue(row_size_ + 1);
    for (int target = 0; target < maze.walkable_count(); ++target) {
        std::uint16_t* const row = &steps_[target * row_size_];
        int tail = 0;
        for (Direction const heading : all_directions) {
            row[state(target, heading)] = 0;
            queue[tail++] = static_cast<std::uint16_t>(state(target, heading));
        }
        for (int head = 0; head < tail; ++head) {
            Predecessors const& of = predecessors[queue[head]];
            auto const one_more = static_cast<std::uint16_t>(row[queue[head]] + 1);
            for (int i = 0; i < of.count; ++i) {
                std::uint16_t const before = of.states[i];
                // Without branches, which would be mispredicted. A state that comes out of a wall
                // has no predecessors, and so needs no place in the queue.
                queue[tail] = before;
                tail += int{row[before] == unvisited} & int{predecessors[before].count > 0};
                row[before] = std::min(row[before], one_more);
            }
        }
    }
}

} // namespace ghostreef
