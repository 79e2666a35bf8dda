#include "ghostreef/game/ghost_walk.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/game/temper.hpp"
#include "ghosts/ghost_control.hpp"
#include "ghosts/ghost_modes.hpp"
#include "ghosts/house.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// Quicker than counting, which is a library call where the processor may lack the instruction.
bool is_only_exit(Direction exit, DirectionSet exits) {
    return exits.avoiding(exit).contains(exit);
}

Direction choose_heading(State& state, Level const& level, Ghost& ghost, GhostOrders orders) {
    Board const& board = level.board(state);
    Tile const tile = ghost.tile();
    Direction const back = opposite(ghost.heading);
    if (std::exchange(ghost.must_reverse, false) && board.maze.exits(tile).contains(back)) {
        return back;
    }
    // Most tiles offer no choice, and need no target.
    DirectionSet const onward = board.maze.onward_exits(tile, ghost.heading);
    if (is_only_exit(onward[0], onward)) return onward[0];

    Aim const aim = aim_of(state, level, ghost);
    DirectionSet const exits = allowed_exits(board.maze, aim, tile, ghost.heading);
    std::optional<Direction> const order = orders[ghost.slot];
    if (order && exits.contains(*order) && can_be_steered(ghost)) return *order;
    if (!aim.target) return exits[state.random.below(exits.size())];
    return best_exit(board, aim.steering, tile, exits, *aim.target);
}

/// A flare's fright comes before the hunter's keys, and they before the ghost's own mind.
std::optional<Direction> steered_heading(State& state, Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze(state);
    GhostControl& ghost_control = state.life.ghost_control;
    if (!ghost.must_reverse) {
        DirectionSet const exits =
            allowed_exits(maze, aim_of(state, level, ghost), ghost.tile(), ghost.heading);
        if (auto const exit = steered_exit(ghost_control, ghost, maze, exits)) return exit;
    }
    note_own_turn(ghost_control);
    return std::nullopt;
}

/// On a centre, an eaten ghost may have come home, and another may have found its bait.
void arrive(State& state, Level const& level, Ghost& ghost) {
    if (ghost.mode == GhostMode::eaten) {
        if (ghost.tile() != aim_of(state, level, ghost).target) return;
        react(ghost, level.maze().house ? Cue::reached_door : Cue::reached_start, state.life,
              level);
    } else if (ghost.mode == GhostMode::scatter && ghost.tile() == bait_tile(level, ghost)) {
        ghost.mood = level.character(ghost).temper.length;
        react(ghost, Cue::mood_changed, state.life, level);
    }
}

/// A patrol goes on to the next mark, and passes over one that gates shut off.
void pass_mark(State const& state, Level const& level, Ghost& ghost) {
    std::vector<Tile> const& marks = level.maze().marks;
    if (marks.empty()) return;
    Tile const mark = marks[ghost.mark];
    if (ghost.tile() == mark || !level.board(state).connects(ghost.tile(), mark))
        ghost.mark = (ghost.mark + 1) % static_cast<int>(marks.size());
}

/// One that has chosen the way into ink takes another, or else turns back if it can.
void shun_ink(State& state, Level const& level, Ghost& ghost, Direction arrival) {
    Maze const& maze = level.maze(state);
    Tile const tile = ghost.tile();
    if (maze.neighbour(tile, ghost.heading) != state.life.ink.tile) return;
    DirectionSet const exits =
        level.character(ghost).length > 0 ? maze.onward_exits(tile, arrival) : maze.exits(tile);
    ghost.heading = exits.avoiding(ghost.heading).avoiding(opposite(arrival))[0];
    if (is_steered(state.life, ghost)) note_own_turn(state.life.ghost_control);
}

/// With its row's own percent, its boldness and a submarine's wake.
Units varied_speed(State const& state, Level const& level, Ghost const& ghost, Units speed) {
    speed = speed * phase_of(level, ghost).speed_percent / 100;
    if (!ghost.afraid) {
        if (state.life.is_bold) speed = speed * level.rules().ghosts.bold_percent / 100;
        if (level.gear().traits().wake_tiles > 0 && is_in_wake(state, level, ghost))
            speed = std::min(speed, level.difficulty().tunnel_speed);
    }
    return std::clamp(speed, 1, max_speed * max_rush_percent / 100);
}

/// Without the help of a current.
[[gnu::always_inline]] inline Units own_speed(State const& state, Level const& level,
                                              Ghost const& ghost) {
    if (ghost.mode == GhostMode::eaten) return level.rules().ghosts.homing_speed;
    Difficulty const& difficulty = level.difficulty();
    Temper const& temper = level.character(ghost).temper;
    Units speed = difficulty.ghost_speed;
    if (ghost.mode == GhostMode::frightened) {
        speed = difficulty.fright_ghost_speed;
    } else if (ghost.mood > 0) {
        speed = speed * temper.speed_percent / 100;
    } else if (temper.cause == Temper::Cause::few_dots) {
        if (int const stage = frenzy_stage(state, level))
            speed = difficulty.frenzy[stage - 1].speed;
    }
    if (!level.is_plain()) [[unlikely]]
        speed = varied_speed(state, level, ghost, speed);
    bool const in_tunnel = level.maze().map.cells[ghost.tile()] == Cell::tunnel;
    return in_tunnel ? std::min(speed, difficulty.tunnel_speed) : speed;
}

/// As a call it would cost a twentieth of the tick.
[[gnu::always_inline]] inline Units speed_of(State const& state, Level const& level,
                                             Ghost const& ghost) {
    Units const own = own_speed(state, level, ghost);
    if (!runs_along(ghost, level.maze())) [[likely]]
        return own;
    return ghost.mode == GhostMode::eaten ? on_current(own)
                                          : std::min(on_current(own), max_ghost_move);
}

/// Returns whether it roams on.
bool pass_centre(State& state, Level const& level, Ghost& ghost, GhostOrders orders) {
    arrive(state, level, ghost);
    if (ghost.house_state != HouseState::roaming) return false;
    bool const has_extras = !level.is_plain() && ghost.mode != GhostMode::eaten;
    if (has_extras) [[unlikely]] {
        pass_mark(state, level, ghost);
        if (level.character(ghost).length > 0) extend_body(ghost, level.maze());
    }
    Direction const arrival = ghost.heading;
    std::optional<Direction> steered;
    if (is_steered(state.life, ghost)) [[unlikely]]
        steered = steered_heading(state, level, ghost);
    ghost.heading = steered ? *steered : choose_heading(state, level, ghost, orders);
    if (has_extras && state.life.ink.left > 0) shun_ink(state, level, ghost, arrival);
    return true;
}

void roam(State& state, Level const& level, Ghost& ghost, GhostOrders orders) {
    walk(ghost, speed_of(state, level, ghost), level.maze(),
         [&](Units /*distance_left*/) { return pass_centre(state, level, ghost, orders); });
}

void use_door(State& state, Level const& level, House const& house, Ghost& ghost) {
    if (ghost.house_state == HouseState::entering) {
        if (walk_through_door(ghost, house, level.rules().ghosts.homing_speed)) {
            react(ghost, Cue::reached_hall, state.life, level);
        }
    } else if (walk_through_door(ghost, house, level.rules().house.speed)) {
        // On a centre it chooses its own way; between two tiles it can only follow the corridor.
        if (house.doorstep.first != house.doorstep.second) {
            ghost.heading = leaving_doorstep(house).heading;
        }
        if (level.character(ghost).holds_back_frenzy) state.life.frenzy_held_back = false;
        react(ghost, Cue::set_loose, state.life, level);
    }
}

void rest(State& state, Level const& level, Ghost& ghost) {
    Rules::Ghosts const& rules = level.rules().ghosts;
    ghost.rest = std::min(ghost.rest + 1, rules.revive_wait);
    if (ghost.rest < rules.revive_wait) return;
    auto const square = [](std::int64_t value) { return value * value; };
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        Position const gap =
            gap_between(ghost.position, state.life.submarine(seat).position, level.maze());
        if (square(gap.x) + square(gap.y) < square(rules.revive_distance)) return;
    }
    react(ghost, Cue::set_loose, state.life, level);
}

} // namespace

Units ghost_speed(State const& state, Level const& level, Ghost const& ghost) {
    return speed_of(state, level, ghost);
}

void move_ghosts(State& state, Level const& level, std::span<Ghost> ghosts, GhostOrders orders) {
    if (state.life.sonar > 0) return;
    std::optional<House> const& house = level.maze().house;
    for (Ghost& ghost : ghosts) {
        if (ghost.house_state == HouseState::roaming) {
            if (ghost.stun == 0) roam(state, level, ghost, orders);
        } else if (ghost.house_state == HouseState::resting) {
            rest(state, level, ghost);
        } else if (house && (ghost.house_state == HouseState::leaving ||
                             ghost.house_state == HouseState::entering)) {
            use_door(state, level, *house, ghost);
        }
    }
}

} // namespace ghostreef
