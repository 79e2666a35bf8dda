#include "ghostreef/game/coast.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghosts/house.hpp"
#include "player_walk.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

Ticks rest_of_pause(State const& state, Rules::Pauses const& pauses) {
    switch (state.phase) {
    case Phase::ready: return pauses.ready - state.phase_age;
    case Phase::ghost_eaten: return pauses.ghost_eaten - state.phase_age;
    case Phase::dying: return pauses.dying - state.phase_age;
    case Phase::cleared: return pauses.cleared - state.phase_age;
    default: return 0;
    }
}

bool has_pickup(State const& state, Maze const& maze, Position position) {
    return state.dots.contains(maze.number(tile_at(position)));
}

/// With no room if it is about to turn, or to take something.
Stride player_stride(State const& state, Level const& level) {
    Player const& player = state.life.player;
    Maze const& maze = level.maze(state);
    Units const speed = level.player_speed(state.life);
    if (player.early_press || player.stall > 0 || player.gain > 0) return {speed, 0};
    Units const ahead = distance_to_choice(player);
    if (ahead == 0)
        return {player.turn || maze.exits(player.tile()).contains(player.heading) ? speed : 0, 0};
    if (maze.has_currents)
        return {runs_along(player, maze) ? on_current(speed) : speed, room_in_tile(player)};
    bool const takes = has_pickup(state, maze, shifted(player.position, player.heading, ahead));
    return {speed, takes ? room_in_tile(player) : ahead - 1};
}

Ticks ticks_before_a_timer(State const& state, Level const& level) {
    Life const& life = state.life;
    Ticks ticks = ticks_without_release(state, level);
    // As unsigned, one that is not running never runs out.
    auto const before = [](Ticks left) { return static_cast<unsigned>(left) - 1; };
    ticks = static_cast<Ticks>(
        std::min({static_cast<unsigned>(std::max(ticks, 0)), before(life.fright),
                  before(life.bonus), before(life.air), before(life.power_dot_wait)}));
    if (life.fright == 0 && life.wave < std::ssize(level.waves()))
        ticks = std::min(ticks, level.waves()[life.wave] - life.wave_age);
    if (level.maze().map.goal.kind == Goal::Kind::survive)
        ticks = std::min(ticks, goal_target(level.maze()) - state.goal_progress - 1);
    return ticks;
}

void count_timers(State& state, Level const& level, Ticks count) {
    Life& life = state.life;
    if (life.fright > 0) {
        life.fright -= count;
    } else if (life.wave < std::ssize(level.waves())) {
        life.wave_age += count;
    }
    if (life.bonus > 0) life.bonus -= count;
    if (life.air > 0) life.air -= count;
    if (life.power_dot_wait > 0) life.power_dot_wait -= count;
    if (level.maze().map.goal.kind == Goal::Kind::survive) state.goal_progress += count;
    life.since_last_dot = std::min(life.since_last_dot + count, level.patience());
}

/// The submarine has made its move of the first tick. With 0, nothing else has changed.
Ticks coast_in_play(State& state, Level const& level, bool had_keys, Ticks ticks) {
    Life& life = state.life;
    Position const here = life.player.position;
    if (!is_inland(here, level.maze()) || has_pickup(state, level.maze(), here)) return 0;
    Stride const own = player_stride(state, level);
    // A key that is held at a wall would turn it.
    if (own.speed > 0 || had_keys) ticks = std::min(ticks, 1 + own.room / std::max(own.speed, 1));

    auto const keep_within = [&ticks](Units room, Units speed) {
        ticks = std::min(ticks, room / std::max(speed, 1));
    };
    auto const keep_apart = [&](Position other, Units speed) {
        keep_within(std::abs(other.x - here.x) + std::abs(other.y - here.y) - half_tile - 1,
                    own.speed + speed);
    };
    std::array<Units, max_ghosts> speeds{};
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.stun > 0) return 0;
        if (ghost.mood > 0) ticks = std::min(ticks, ghost.mood - 1);
        if (ghost.house_state == HouseState::waiting) continue;
        Stride const stride = ghost_stride(state, level, ghost);
        if (stride.room < stride.speed) return 0;
        keep_within(stride.room, stride.speed);
        keep_apart(ghost.position, stride.speed);
        speeds[ghost.slot] = stride.speed;
    }
    if (life.bonus > 0) keep_apart(centre_of(level.maze().bonus), 0);
    ticks = std::min(ticks, ticks_before_a_timer(state, level));
    if (ticks <= 0) return 0;

    count_timers(state, level, ticks);
    life.player.position = shifted(here, life.player.heading, own.speed * (ticks - 1));
    for (Ghost& ghost : life.ghosts()) {
        ghost.position = shifted(ghost.position, ghost.heading, speeds[ghost.slot] * ticks);
        if (ghost.mood > 0) ghost.mood -= ticks;
    }
    return ticks;
}

} // namespace

[[gnu::flatten, gnu::hot]] Ticks coast(State& state, Level const& level, Input const& first,
                                       Ticks most) {
    if (state.seats() > 1 || first.invincible) return 0;
    Ticks ticks = 0;
    if (state.phase != Phase::play) {
        if (first.presses.empty())
            ticks = std::clamp(rest_of_pause(state, level.rules().pauses), 0, most);
        state.phase_age += ticks;
    } else if (level.is_plain() && level.maze().shafts.empty() && level.maze().whirlpools.empty() &&
               state.life.sonar == 0) {
        Player const before = state.life.player;
        Events none;
        move_player(state, level, state.life.player, first, none);
        ticks = coast_in_play(state, level, !first.held.empty(), std::min(most, ticks_per_second));
        if (ticks == 0) state.life.player = before;
    }
    state.tick += ticks;
    return ticks;
}

} // namespace ghostreef
