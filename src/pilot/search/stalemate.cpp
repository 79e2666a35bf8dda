#include "search/stalemate.hpp"

#include "ghostreef/game/steering.hpp"
#include "progress.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// A reasonable pace is a dot in this many tiles.
constexpr int tiles_a_dot = 12;

/// About three times what a level of the reef takes.
constexpr std::int64_t least_grace = std::int64_t{180} * ticks_per_second;

} // namespace

void Stalemate::watch(State const& state, Level const& level) {
    if (level.maze().map.goal.kind != Goal::Kind::dots) return;
    Difficulty const& difficulty = level.difficulty();
    std::int64_t const ticks_a_tile =
        tile_units /
        (state.life.fright > 0 ? difficulty.fright_player_speed : difficulty.player_speed);
    ++ticks_behind_;
    if (int const mark = progress_mark(state, level); std::exchange(progress_, mark) != mark)
        ticks_behind_ = std::max<std::int64_t>(ticks_behind_ - tiles_a_dot * ticks_a_tile, 0);
    // On a large map the next dot may be a long way off.
    std::int64_t const grace = std::max(least_grace, ticks_a_tile * level.maze().walkable_count());
    is_reached_ = is_reached_ || ticks_behind_ > grace;
}

Input dash_for_dot(State const& state, Level const& level, DistanceCache& cache) {
    Maze const& maze = level.maze(state);
    Player const& player = state.life.player;
    Tile const next = tile_to_steer_from(player, level);
    std::span<std::uint16_t const> const steps =
        cache.distances(state, level).player_steps_from(maze.number(next));
    DotSet const& wanted = cache.wanted(level);
    int nearest = maze.number(next);
    int fewest_steps = no_way;
    for (int dot = 0; dot < maze.walkable_count(); ++dot) {
        if (!state.dots.contains(dot) || !wanted.contains(dot) || steps[dot] >= fewest_steps)
            continue;
        nearest = dot;
        fewest_steps = steps[dot];
    }
    Tile const target = maze.walkable[nearest];
    Direction const move = target == next ? player.heading
                                          : best_exit(level.board(state), Steering::table, next,
                                                      maze.exits(next), target);
    // A held key turns at the next centre alone. A press might take the opening just behind.
    if (move != opposite(player.heading) || nears_whirlpool(player, maze)) return {.held = {move}};
    return {.held = {move}, .presses = {move}};
}

} // namespace ghostreef
