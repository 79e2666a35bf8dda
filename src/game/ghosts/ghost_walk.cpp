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

Direction choose_heading(State& state, Level const& level, Ghost& ghost, GhostOrders orders) {
    Board const& board = level.board(state);
    Tile const tile = ghost.tile();
    Direction const back = opposite(ghost.heading);
    if (std::exchange(ghost.must_reverse, false) && board.maze.exits(tile).contains(back)) {
        return back;
    }
    // Most tiles offer no choice, and need no target.
    DirectionSet const onward = board.maze.onward_exits(tile, ghost.heading);
    if (onward.size() <= 1) return onward[0];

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

/// In open water on a plain level, for one that is not eaten.
Units usual_speed(Level const& level, Level::RoleSpeeds const& speeds, Ghost const& ghost) {
    if (ghost.mode == GhostMode::frightened) [[unlikely]]
        return level.difficulty().fright_ghost_speed;
    if (ghost.mood > 0) [[unlikely]]
        return level.difficulty().ghost_speed * level.character(ghost).temper.speed_percent / 100;
    return speeds[ghost.role];
}

/// Without the help of a current.
Units own_speed(State const& state, Level const& level, Ghost const& ghost) {
    if (ghost.mode == GhostMode::eaten) return level.rules().ghosts.homing_speed;
    Units speed = usual_speed(level, level.ghost_speeds(frenzy_stage(state, level)), ghost);
    if (!level.is_plain()) speed = varied_speed(state, level, ghost, speed);
    bool const in_tunnel = level.maze().map.cells[ghost.tile()] == Cell::tunnel;
    return in_tunnel ? std::min(speed, level.difficulty().tunnel_speed) : speed;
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
    walk(ghost, ghost_speed(state, level, ghost), level.maze(),
         [&](Units /*distance_left*/) { return pass_centre(state, level, ghost, orders); });
}

bool is_in_doorway(Ghost const& ghost) {
    return ghost.house_state == HouseState::leaving || ghost.house_state == HouseState::entering;
}

Units door_speed(Level const& level, Ghost const& ghost) {
    return ghost.house_state == HouseState::entering ? level.rules().ghosts.homing_speed
                                                     : level.rules().house.speed;
}

void use_door(State& state, Level const& level, House const& house, Ghost& ghost) {
    if (!walk_through_door(ghost, house, door_speed(level, ghost))) return;
    if (ghost.house_state == HouseState::entering) {
        react(ghost, Cue::reached_hall, state.life, level);
    } else {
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

/// Any tick of any ghost. Inlined, it would slow the loop that seldom needs it.
[[gnu::noinline]] void move_ghost(State& state, Level const& level, Ghost& ghost,
                                  GhostOrders orders) {
    std::optional<House> const& house = level.maze().house;
    if (ghost.house_state == HouseState::roaming) {
        if (ghost.stun == 0) roam(state, level, ghost, orders);
    } else if (ghost.house_state == HouseState::resting) {
        rest(state, level, ghost);
    } else if (house && is_in_doorway(ghost)) {
        use_door(state, level, *house, ghost);
    }
}

/// Whether it does nothing on a straight run but go on, if the level is plain and has no hunter.
bool is_cruising(Ghost const& ghost) {
    return ghost.house_state == HouseState::roaming && !ghost.must_reverse && ghost.stun == 0 &&
           ghost.mode != GhostMode::eaten;
}

} // namespace

Units ghost_speed(State const& state, Level const& level, Ghost const& ghost) {
    Units const own = own_speed(state, level, ghost);
    if (!runs_along(ghost, level.maze())) return own;
    return ghost.mode == GhostMode::eaten ? on_current(own)
                                          : std::min(on_current(own), max_ghost_move);
}

Stride ghost_stride(State const& state, Level const& level, Ghost const& ghost) {
    if (is_cruising(ghost)) {
        Units const room = level.board(state).runs.room_ahead(ghost);
        if (room >= 0)
            return {usual_speed(level, level.ghost_speeds(frenzy_stage(state, level)), ghost),
                    room};
    }
    if (ghost.house_state == HouseState::roaming)
        return {ghost_speed(state, level, ghost), room_in_tile(ghost)};
    std::optional<House> const& house = level.maze().house;
    if (house && is_in_doorway(ghost))
        return {door_speed(level, ghost), room_in_doorway(ghost, *house)};
    return {.speed = 1, .room = 0};
}

void move_ghosts(State& state, Level const& level, std::span<Ghost> ghosts, GhostOrders orders) {
    if (state.life.sonar > 0) return;
    StraightRuns const& runs = level.board(state).runs;
    Level::RoleSpeeds const& speeds = level.ghost_speeds(frenzy_stage(state, level));
    if (!level.is_plain() || state.has_hunter()) {
        for (Ghost& ghost : ghosts) move_ghost(state, level, ghost, orders);
        return;
    }
    for (Ghost& ghost : ghosts) {
        if (is_cruising(ghost)) [[likely]] {
            Units const speed = usual_speed(level, speeds, ghost);
            if (speed <= runs.room_ahead(ghost)) [[likely]] {
                ghost.position = shifted(ghost.position, ghost.heading, speed);
                continue;
            }
        }
        if (ghost.house_state != HouseState::waiting) move_ghost(state, level, ghost, orders);
    }
}

} // namespace ghostreef
