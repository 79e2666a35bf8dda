#include "search/moves.hpp"

#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "two_player/other_seat.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// After the first few beats, turning back is tried in every other one, which saves much work.
constexpr int nimble_beats = 3;

bool sinks(Player const& player, Maze const& maze) {
    return nears_whirlpool(player, maze) && tile_ahead(player, maze) == player.tile();
}

} // namespace

Ticks beat_length(Level const& level) {
    constexpr Ticks longest_beat = 16;
    Difficulty const& difficulty = level.difficulty();
    Units const fastest = std::max(difficulty.player_speed, difficulty.fright_player_speed);
    return std::min(tile_units / fastest, longest_beat);
}

bool nears_whirlpool(Player const& player, Maze const& maze) {
    return !maze.whirlpools.empty() && tile_of_choice(player, maze) != tile_ahead(player, maze);
}

Tile tile_to_steer_from(Player const& player, Level const& level) {
    bool const is_just_out = is_whirlpool(level.maze().map.cells[player.tile()]) &&
                             !player.just_turned &&
                             player.past_centre() <= level.rules().player.late_turn;
    return is_just_out ? player.tile() : tile_of_choice(player, level.maze());
}

Tile whereabouts(Player const& player, Maze const& maze) {
    return sinks(player, maze) ? tile_of_choice(player, maze) : player.tile();
}

DirectionSet moves_from(Player const& player, Maze const& maze) {
    Tile const next = tile_of_choice(player, maze);
    Direction const back = opposite(player.heading);
    DirectionSet moves = maze.exits(next);
    bool const nears_dead_end = moves.size() == 1 && !player.at_centre();
    if (nears_dead_end) moves.insert(player.heading);
    if (nears_whirlpool(player, maze)) moves.insert(back);
    if (runs_along(player, maze) && maze.exits(next).contains(player.heading)) {
        // A current can carry it past two centres in a beat.
        DirectionSet const later = maze.exits(maze.neighbour(next, player.heading));
        for (Direction const exit : all_directions) {
            if (exit != back && later.contains(exit)) moves.insert(exit);
        }
    }
    return moves;
}

DirectionSet moves_worth_trying(State const& state, Level const& level, int beats) {
    Player const& player = state.life.player;
    DirectionSet const moves = moves_from(player, level.lanes(state));
    // The way back from a whirlpool's twin is open for a moment only.
    bool const may_turn_back = beats < nimble_beats || state.tick / beat_length(level) % 2 == 0 ||
                               is_whirlpool(level.maze().map.cells[player.tile()]);
    return may_turn_back ? moves : moves.avoiding(opposite(player.heading));
}

Input keys_for(Player const& player, Maze const& maze, Direction move) {
    if (move == opposite(player.heading) && sinks(player, maze) &&
        maze.exits(tile_of_choice(player, maze)).contains(move)) {
        return {};
    }
    // A press, unlike a held key, reverses the player and wins the gain of a queued turn.
    bool const is_set = player.turn ? player.turn->direction == move : player.heading == move;
    return is_set ? Input{} : Input{.held = {move}, .presses = {move}};
}

bool wanders(State const& state, Level const& level, Ghost const& ghost) {
    return ghost.house_state == HouseState::roaming && !ghost.afraid && ghost.stun == 0 &&
           !aim_of(state, level, ghost).target && !is_steered(state.life, ghost);
}

Events imagine_tick(State& state, Level const& level, Direction move) {
    Input const keys = keys_for(state.life.player, level.lanes(state), move);
    Events const events =
        state.seats() == 1 ? step(state, level, keys) : step_with_other_seat(state, level, keys);
    if (state.phase == Phase::ghost_eaten) state.phase = Phase::play;
    return events;
}

} // namespace ghostreef
