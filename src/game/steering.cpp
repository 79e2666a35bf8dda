#include "ghostreef/game/steering.hpp"

#include "personality.hpp"

#include <limits>

namespace ghostreef {
namespace {

/// Where eyes go: their start, or the nearer of the tiles in front of the door.
Tile home_of(Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze();
    if (!maze.house) return level.entrant(ghost.name).start.tile();
    auto const [first, second] = maze.house->doorstep;
    if (ghost.errand != Errand::roaming) return first;
    int const from = maze.number(tile_of_choice(ghost, maze));
    auto const steps_to = [&](Tile tile) {
        return level.routes().steps(from, ghost.heading, maze.number(tile));
    };
    return steps_to(second) < steps_to(first) ? second : first;
}

} // namespace

Aim aim_of(State const& state, Level const& level, Ghost const& ghost) {
    Personality const& personality = personality_of(ghost.name);
    Steering const usual = level.rules().ghosts.steering;
    bool const obeys_no_up = usual == Steering::straight_line;
    switch (ghost.mode) {
    case GhostMode::scatter:
        if (personality.scatters_by_table) return {personality.scatter(state, level, ghost)};
        return {personality.scatter(state, level, ghost), usual, obeys_no_up};
    case GhostMode::chase: return {personality.chase(state, level, ghost), usual, obeys_no_up};
    case GhostMode::eaten: return {home_of(level, ghost)};
    case GhostMode::house:
    case GhostMode::frightened: break;
    }
    return {};
}

DirectionSet allowed_exits(Level const& level, Aim const& aim, Tile tile, Direction heading) {
    DirectionSet const exits = level.maze().onward_exits(tile, heading);
    bool const no_up = aim.obeys_no_up && level.maze().footing[tile].no_up;
    return no_up ? exits.avoiding(Direction::up) : exits;
}

Direction best_exit(Level const& level, Steering steering, Tile tile, DirectionSet exits,
                    Tile target) {
    Maze const& maze = level.maze();
    bool const by_table = steering == Steering::table && maze.is_walkable(target);
    // The exit rides in the low bits of its cost, so that one minimum also breaks the ties.
    int lowest = std::numeric_limits<int>::max();
    for (Direction const exit : all_directions) {
        if (!exits.contains(exit)) continue;
        Tile const next = maze.neighbour(tile, exit);
        int const cost = by_table
                             ? level.routes().steps(maze.number(next), exit, maze.number(target))
                             : squared_distance(next, target);
        lowest = std::min(lowest, cost * 4 + index_of(exit));
    }
    return all_directions[lowest % 4];
}

} // namespace ghostreef
