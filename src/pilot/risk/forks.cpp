#include "risk/forks.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// No further is followed, which bounds the work.
constexpr int longest_corridor = 30;

struct Corridor {
    Tile start;
    Direction exit = Direction::up;
    Tile end;
    int length = 0;
};

Corridor corridor_from(Maze const& maze, Tile start, Direction exit) {
    Corridor corridor{start, exit, start};
    for (Direction heading = exit; corridor.length < longest_corridor;) {
        corridor.end = maze.neighbour(corridor.end, heading);
        ++corridor.length;
        DirectionSet const onward = maze.onward_exits(corridor.end, heading);
        if (onward.size() > 1) break;
        heading = onward[0];
    }
    return corridor;
}

/// A ghost that wanders when calm is not one of them: it is what a fork is wanted for.
bool is_hunter(Ghost const& ghost, Level const& level) {
    return level.character(ghost).scatter.kind != Target::Kind::random &&
           (ghost.mode == GhostMode::scatter || ghost.mode == GhostMode::chase);
}

bool can_close(Ghost const& ghost, Corridor const& corridor, Life const& life, Level const& level,
               Distances& distances) {
    Maze const& maze = level.maze();
    int const from = maze.number(tile_of_choice(ghost, maze));
    auto const steps_to = [&](Tile tile) {
        return distances.ghost_steps(from, ghost.heading, maze.number(tile));
    };
    int const percent = ghost.mood > 0 ? level.character(ghost).temper.speed_percent : 100;
    if (100 * steps_to(corridor.end) <= percent * corridor.length) return true;
    // One that follows the player may be past the far end already.
    bool const leads_back = corridor.exit == opposite(life.player.heading);
    return leads_back && steps_to(corridor.start) <= 2 * corridor.length;
}

} // namespace

bool faces_fork(State const& state, Level const& level, Distances& distances) {
    Maze const& maze = level.maze(state);
    Life const& life = state.life;
    Tile const junction = tile_of_choice(life.player, maze);
    DirectionSet const exits = maze.exits(junction);
    if (exits.size() <= 2) return false;

    auto const is_open = [&](Direction exit) {
        if (!exits.contains(exit)) return false;
        Corridor const corridor = corridor_from(maze, junction, exit);
        return std::ranges::none_of(life.ghosts(), [&](Ghost const& ghost) {
            return is_hunter(ghost, level) && can_close(ghost, corridor, life, level, distances);
        });
    };
    return std::ranges::count_if(all_directions, is_open) >= 2;
}

} // namespace ghostreef
