#include "ghostreef/maze/routing/distances.hpp"

#include "ghostreef/search/breadth_first.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// With ten bytes a tile for both kinds of row, that is 20 MiB on the largest map.
constexpr int most_rows_kept = 512;

} // namespace

GhostStepsTo::GhostStepsTo(Maze const& maze, TargetSearch& search, int target)
    : steps_(maze.walkable.size() * 4) {
    std::vector<BestExits> const& exits = search.towards(target);
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        if (tile == target) continue;
        auto const [best, second] = exits[tile];
        for (Direction const heading : all_directions) {
            DirectionSet const onward = maze.onward_exits(maze.walkable[tile], heading);
            int const rank = onward.contains(all_directions[best % 4]) ? best : second;
            steps_[tile * 4 + index_of(heading)] =
                static_cast<std::uint16_t>(std::min(rank / 4 + 1, no_way));
        }
    }
}

std::vector<int> ghost_steps_from(Maze const& maze, int tile, Direction heading) {
    auto const for_each_next = [&](int state, auto const& visit) {
        DirectionSet const exits =
            maze.onward_exits(maze.walkable[state / 4], all_directions[state % 4]);
        for (Direction const exit : all_directions) {
            if (exits.contains(exit)) visit(maze.graph.next(state / 4, exit) * 4 + index_of(exit));
        }
    };
    std::vector<int> const by_state =
        steps_from(tile * 4 + index_of(heading), maze.walkable_count() * 4, for_each_next);
    std::vector<int> steps(maze.walkable.size(), no_way);
    for (std::size_t state = 0; state < by_state.size(); ++state) {
        if (by_state[state] != unreachable)
            steps[state / 4] = std::min(steps[state / 4], by_state[state]);
    }
    return steps;
}

Distances::Distances(Maze const& maze)
    : maze_(maze), search_(maze.graph), from_player_(most_rows_kept), to_target_(most_rows_kept) {}

std::span<std::uint16_t const> Distances::player_steps_from(int tile) {
    auto& kept = from_player_[tile % most_rows_kept];
    if (kept.tile == tile) return kept.row;

    kept.tile = tile;
    kept.row.resize(maze_.walkable.size());
    std::ranges::transform(maze_.graph.steps_from(tile), kept.row.begin(), [](int steps) {
        return static_cast<std::uint16_t>(steps == unreachable ? no_way : steps);
    });
    return kept.row;
}

int Distances::ghost_steps(int from, Direction heading, int target) {
    auto& kept = to_target_[target % most_rows_kept];
    if (kept.tile != target) kept = {target, {maze_, search_, target}};
    return kept.row.from(from, heading);
}

} // namespace ghostreef
