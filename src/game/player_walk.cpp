#include "player_walk.hpp"

#include "ghostreef/game/hunt.hpp"
#include "turn_buffer.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// Returns whether it went through a whirlpool.
bool go_on(Player& player, Maze const& maze, Rules::Player const& rules, Units distance,
           DirectionList const& held) {
    static_assert(max_player_move < tile_units, "it reaches one centre at most");
    bool jumped = false;
    Units const ahead = distance_to_choice(player);
    if (ahead <= distance) {
        if (ahead > 0) {
            player.position = moved(player.position, player.heading, ahead, maze);
            player.just_turned = false;
            jumped = go_through_whirlpool(player, maze);
        }
        distance -= ahead;
        if (distance == 0) return jumped;
        choose_at_centre(player, maze, rules, held);
        if (!maze.exits(player.tile()).contains(player.heading)) {
            player.gain = 0;
            return jumped;
        }
    }
    player.position = moved(player.position, player.heading, distance, maze);
    return jumped;
}

Units fitted_speed(State const& state, Level const& level, Player const& player, Units speed) {
    if (player.dash > 0) return max_speed;
    // The pearl ahead is taken at the edge of its tile, so only time tells a full lane from an
    // empty.
    constexpr Ticks a_tile_or_two = ticks_per_second / 4;
    if (state.life.lamp.idle < a_tile_or_two) return speed;
    return std::clamp(speed * level.gear().traits().empty_lane_percent / 100, 1, max_speed);
}

Units gain_in_tick(Player const& player, Level const& level) {
    return std::min(player.gain, level.handling().gain_per_tick);
}

} // namespace

std::optional<Units> foreseen_move(State const& state, Level const& level, Player const& player) {
    if (!level.is_plain() || state.life.fright == 1 || time_left_in_half(state) == 0 ||
        player.early_press)
        return std::nullopt;
    if (player.stall > 0 || player.disabled > 0) return 0;
    Units const speed = level.player_speed(state.life);
    return (runs_along(player, level.maze()) ? on_current(speed) : speed) +
           gain_in_tick(player, level);
}

void move_player(State const& state, Level const& level, Player& player, Input const& input,
                 Events& events) {
    if (player.disabled > 0) {
        keep_last_press(player, input);
        return;
    }
    Maze const& maze = level.lanes(state);
    Rules::Player const& rules = level.handling();
    Position const before_presses = player.position;
    if (auto const early = std::exchange(player.early_press, std::nullopt)) {
        press(player, maze, rules, *early);
    }
    for (Direction const direction : input.presses) press(player, maze, rules, direction);

    if (player.stall > 0) {
        --player.stall;
        return;
    }
    Units speed = level.player_speed(state.life);
    if (!level.is_plain()) speed = fitted_speed(state, level, player, speed);
    // A late turn has moved it already; see `max_player_move`.
    if (runs_along(player, maze) && player.position == before_presses) speed = on_current(speed);
    Units const gained = gain_in_tick(player, level);
    player.gain -= gained;
    if (go_on(player, maze, rules, gained + speed, input.held)) events.whirlpool = true;
}

} // namespace ghostreef
