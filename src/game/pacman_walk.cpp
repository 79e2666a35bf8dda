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

    while (distance > 0) {
        if (pacman.at_centre()) {
            choose_at_centre(pacman, level, input.held);
            if (!level.maze().exits(pacman.tile()).contains(pacman.heading)) {
                pacman.gain = 0;
                return;
            }
        }
        distance = advance(pacman, distance, level.maze());
        if (pacman.at_centre()) pacman.just_turned = false;
    }
}

} // namespace pacman
