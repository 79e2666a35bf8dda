#include "ghosts/ghost_control.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "turn_buffer.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// A submarine in the ghost's place, for the turn buffer to work on.
Player stand_in(Ghost const& ghost, GhostControl const& ghost_control) {
    Player player;
    static_cast<Actor&>(player) = ghost;
    static_cast<TurnBuffer&>(player) = ghost_control;
    return player;
}

void press_for_ghost(State& state, Level const& level, Ghost& ghost, Direction direction) {
    GhostControl& ghost_control = state.life.ghost_control;
    if (direction == opposite(ghost.heading)) {
        ghost_control.cancel_turns();
        return;
    }
    Rules::Player rules = level.rules().player;
    // The way back to the centre counts towards what a ghost may cover in a tick.
    rules.late_turn = std::min(rules.late_turn, max_ghost_move - ghost_speed(state, level, ghost));
    Player player = stand_in(ghost, ghost_control);
    press(player, level.maze(state), rules, direction);
    if (player.heading == ghost.heading) {
        static_cast<TurnBuffer&>(ghost_control) = player;
        return;
    }
    // A late turn only puts it back on the centre, where it is judged as any other turn is. So two
    // in one tick cannot add up to turning back.
    ghost.position = player.position;
    ghost_control.turn = Turn{ghost.tile(), direction};
    ghost_control.second_turn.reset();
}

/// One that has gone back to a centre must turn there, or a hunter could keep it on the spot.
void undo_idle_late_turn(State& state, Level const& level, Ghost& ghost, Position before) {
    GhostControl& ghost_control = state.life.ghost_control;
    if (ghost_control.turn && ghost_control.turn->tile == ghost.tile()) {
        DirectionSet const allowed = allowed_exits(level.maze(state), aim_of(state, level, ghost),
                                                   ghost.tile(), ghost.heading);
        if (allowed.contains(ghost_control.turn->direction)) return;
        ghost_control.cancel_turns();
    }
    ghost.position = before;
}

} // namespace

[[gnu::noinline]] void pass_control(Life& life, bool swap) {
    std::optional<std::uint8_t> const held = life.ghost_control.slot;
    bool const has_one = held && can_be_steered(life.ghost_slots[*held]);
    if (has_one && !swap) return;
    std::optional<std::uint8_t> const next = next_to_steer(life);
    if (has_one && !next) return;
    life.ghost_control = {};
    life.ghost_control.slot = next;
    if (!next) return;
    // Which way it came is not known, and a late turn might take it back there.
    life.ghost_control.just_turned = true;
    Ghost& ghost = life.ghost_slots[*next];
    ghost.must_reverse = ghost.must_reverse && ghost.afraid;
}

[[gnu::noinline]] void steer_controlled_ghost(State& state, Level const& level,
                                              Input const& input) {
    GhostControl& ghost_control = state.life.ghost_control;
    if (!ghost_control.slot) return;
    ghost_control.held = input.held;
    Ghost& ghost = state.life.ghost_slots[*ghost_control.slot];
    if (state.life.sonar > 0 || ghost.stun > 0) {
        keep_last_press(ghost_control, input);
        return;
    }
    if (ghost.at_centre()) ghost_control.just_turned = false;
    Position const before = ghost.position;
    if (auto const early = std::exchange(ghost_control.early_press, std::nullopt))
        press_for_ghost(state, level, ghost, *early);
    for (Direction const direction : input.presses) press_for_ghost(state, level, ghost, direction);
    if (ghost.position != before) undo_idle_late_turn(state, level, ghost, before);
}

std::optional<Direction> steered_exit(GhostControl& ghost_control, Ghost const& ghost,
                                      Maze const& maze, DirectionSet allowed) {
    constexpr Rules::Player no_gain{};
    ghost_control.just_turned = false;
    Player player = stand_in(ghost, ghost_control);
    choose_at_centre(player, maze, no_gain, ghost_control.held);
    if (allowed.contains(player.heading)) {
        static_cast<TurnBuffer&>(ghost_control) = player;
        return player.heading;
    }
    note_own_turn(ghost_control);
    if (!allowed.contains(ghost.heading)) return std::nullopt;
    ghost_control.just_turned = false;
    return ghost.heading;
}

void note_own_turn(GhostControl& ghost_control) {
    ghost_control.cancel_turns();
    ghost_control.just_turned = true;
}

} // namespace ghostreef
