#include "player_walk.hpp"

#include "turn_buffer.hpp"

#include <utility>

namespace ghostreef {

void move_player(Life& life, Level const& level, Input const& input) {
    Player& player = life.player;
    if (auto const early = std::exchange(player.early_press, std::nullopt)) {
        press(player, level, *early);
    }
    for (Direction const direction : input.presses) press(player, level, direction);

    if (player.stall > 0) {
        --player.stall;
        return;
    }
    Difficulty const& difficulty = level.difficulty();
    Units const gained = std::min(player.gain, level.rules().player.gain_per_tick);
    player.gain -= gained;
    Units distance =
        gained + (life.fright > 0 ? difficulty.fright_player_speed : difficulty.player_speed);

    static_assert(max_speed + max_gain_per_tick < tile_units, "it passes one centre at most");
    Maze const& maze = level.maze();
    Units const ahead = distance_to_choice(player);
    if (ahead < distance) {
        player.position = moved(player.position, player.heading, ahead, maze);
        if (ahead > 0) player.just_turned = false;
        choose_at_centre(player, level, input.held);
        if (!maze.exits(player.tile()).contains(player.heading)) {
            player.gain = 0;
            return;
        }
        distance -= ahead;
    } else if (ahead == distance) {
        player.just_turned = false;
    }
    player.position = moved(player.position, player.heading, distance, maze);
}

} // namespace ghostreef
