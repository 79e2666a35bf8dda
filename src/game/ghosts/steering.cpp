#include "ghostreef/game/steering.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/game/shoal.hpp"
#include "ghostreef/game/temper.hpp"

#include <algorithm>
#include <limits>

namespace ghostreef {
namespace {

/// Where an eaten ghost goes: its start, or the nearer of the tiles in front of the door.
Tile home_of(State const& state, Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze();
    if (!maze.house) return level.spawn(ghost).start.tile();
    auto const [first, second] = maze.house->doorstep;
    if (ghost.house_state != HouseState::roaming) return first;
    int const from = maze.number(tile_of_choice(ghost, maze));
    auto const& [to_first, to_second] = level.board(state).steps_to_doorstep;
    return to_second.from(from, ghost.heading) < to_first.from(from, ghost.heading) ? second
                                                                                    : first;
}

Tile ahead_of(Player const& player, Level const& level, int tiles) {
    Tile const ahead = player.tile() + offset(player.heading, tiles);
    bool const also_left = player.heading == Direction::up && level.rules().ghosts.up_is_also_left;
    return also_left ? ahead + offset(Direction::left, tiles) : ahead;
}

/// The first ghost in play that has the role, or else `ghost` itself.
Ghost const& partner_of(Ghost const& ghost, Role role, Life const& life) {
    auto const partner = std::ranges::find(life.ghosts(), role, &Ghost::role);
    return partner == life.ghosts().end() ? ghost : *partner;
}

/// What each word of the vocabulary of targets means.
std::optional<Tile> tile_for(Target target, State const& state, Level const& level,
                             Ghost const& ghost) {
    int const seat = hunted_seat(state, level, ghost);
    Player const& quarry = state.life.submarine(seat);
    Tile const player = quarry.tile();
    switch (target.kind) {
    case Target::Kind::player: return player;
    case Target::Kind::ahead: return ahead_of(quarry, level, target.tiles);
    case Target::Kind::pincer: {
        Tile const pivot = ahead_of(quarry, level, target.tiles);
        return pivot + (pivot - partner_of(ghost, target.partner, state.life).tile());
    }
    case Target::Kind::shy: {
        bool const is_far = squared_distance(ghost.tile(), player) >= target.tiles * target.tiles;
        return is_far ? player : level.spawn(ghost).corner;
    }
    case Target::Kind::corner: return level.spawn(ghost).corner;
    case Target::Kind::bait: return bait_tile(level, ghost);
    case Target::Kind::patrol:
        return level.maze().marks.empty() ? level.spawn(ghost).corner
                                          : level.maze().marks[ghost.mark];
    case Target::Kind::shoal: return shoal_target(state, level, ghost, seat);
    case Target::Kind::random: break;
    }
    return std::nullopt;
}

} // namespace

Target target_of(State const& state, Level const& level, Ghost const& ghost) {
    bool const chases = ghost.mode == GhostMode::chase || is_roused(state, level, ghost);
    return chases ? phase_of(level, ghost).chase : level.character(ghost).scatter;
}

Aim aim_of(State const& state, Level const& level, Ghost const& ghost) {
    if (ghost.mode == GhostMode::eaten) return {home_of(state, level, ghost)};
    if (ghost.mode == GhostMode::house || ghost.mode == GhostMode::frightened) return {};

    if (state.life.decoy.left > 0) return {state.life.decoy.tile};

    Target const target = target_of(state, level, ghost);
    // A bait, a mark or a knot must be reached, and straight lines can circle for ever.
    bool const must_arrive = target.kind == Target::Kind::bait ||
                             target.kind == Target::Kind::patrol ||
                             target.kind == Target::Kind::shoal;
    Steering const steering = must_arrive ? Steering::table : level.rules().ghosts.steering;
    return {tile_for(target, state, level, ghost), steering, steering == Steering::straight_line};
}

DirectionSet allowed_exits(Maze const& maze, Aim const& aim, Tile tile, Direction heading) {
    DirectionSet const exits = maze.onward_exits(tile, heading);
    bool const no_up = aim.obeys_no_up && maze.footing[tile].no_up;
    return no_up ? exits.avoiding(Direction::up) : exits;
}

Direction best_exit(Board const& board, Steering steering, Tile tile, DirectionSet exits,
                    Tile target) {
    Maze const& maze = board.maze;
    if (steering == Steering::table && maze.is_walkable(target) && board.connects(tile, target)) {
        return board.routes.best_exit(maze.number(tile), exits, maze.number(target));
    }
    // The exit rides in the low bits of its cost, so that one minimum also breaks the ties.
    int lowest = std::numeric_limits<int>::max();
    for (Direction const exit : all_directions) {
        if (!exits.contains(exit)) continue;
        int const cost = squared_distance(maze.neighbour(tile, exit), target);
        lowest = std::min(lowest, cost * 4 + index_of(exit));
    }
    return all_directions[lowest % 4];
}

} // namespace ghostreef
