#include "play/game_sounds.hpp"

#include <algorithm>

namespace ghostreef {

std::vector<Sound> sounds_of(State const& state, Events const& events) {
    std::vector<Sound> sounds;
    if (state.tick == 1) sounds.push_back(Sound::start);
    if (events.dot) sounds.push_back(state.dots_left % 2 == 0 ? Sound::chomp_1 : Sound::chomp_2);
    if (events.power_dot) sounds.push_back(Sound::power);
    if (events.bonus) sounds.push_back(Sound::bonus);
    if (events.ghost) sounds.push_back(Sound::ghost);
    if (events.extra_life) sounds.push_back(Sound::extra_life);
    if (events.death) sounds.push_back(Sound::death);
    if (events.cleared) sounds.push_back(Sound::cleared);
    return sounds;
}

Mixer::Loops loops_of(State const& state, Level const& level) {
    if (state.phase != Phase::play) return {};
    constexpr int sirens = 5;
    Life const& life = state.life;
    int const eaten = level.maze().dots - state.dots_left;
    auto background =
        static_cast<Sound>(static_cast<int>(Sound::siren_1) + eaten * sirens / level.maze().dots);
    if (life.fright > 0) background = Sound::fright;
    if (std::ranges::count(life.ghosts(), GhostMode::eaten, &Ghost::mode) > 0)
        background = Sound::eyes;
    return {background};
}

} // namespace ghostreef
