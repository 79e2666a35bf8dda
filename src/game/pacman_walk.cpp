#include "pacman_walk.hpp"

#include "turn_buffer.hpp"

#include <utility>

namespace pacman {

void move_pacman(Life& life, Level const& level, Input const& input) {
    Pacman& pacman = life.pacman;
    if (auto const early = std::exchange(pacman.early_press, std::nullopt)) {
        press(pacman, level, *early);
    }
    for (Direction const direction : input.presses) press(pacman, level, direction);

    if (pacman.stall > 0) {
        --pacman.stall;
        return;
    }
    Difficulty const& difficulty = level.difficulty();
    Units const gained = std::min(pacman.gain, level.rules().pacman.gain_per_tick);
    pacman.gain -= gained;
    Units distance =
        gained + (life.fright > 0 ? difficulty.fright_pacman_speed : difficulty.pacman_speed);

    static_assert(max_speed + max_gain_per_tick < tile_units, "he passes one centre at most");
    Maze const& maze = level.maze();
    Units const ahead = distance_to_choice(pacman);
    if (ahead < distance) {
        pacman.position = moved(pacman.position, pacman.heading, ahead, maze);
        if (ahead > 0) pacman.just_turned = false;
        choose_at_centre(pacman, level, input.held);
        if (!maze.exits(pacman.tile()).contains(pacman.heading)) {
            pacman.gain = 0;
            return;
        }
        distance -= ahead;
    } else if (ahead == distance) {
        pacman.just_turned = false;
    }
    pacman.position = moved(pacman.position, pacman.heading, distance, maze);
}

} // namespace pacman
