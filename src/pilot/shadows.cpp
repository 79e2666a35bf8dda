#include "shadows.hpp"

#include "pacman/game/step.hpp"

#include <algorithm>

namespace pacman {
namespace {

constexpr int shadow_in_dots = 4000;
constexpr int fading_percent = 75;
constexpr int shadow_margin = 640;
constexpr int shadow_band = 100;
constexpr int longest_shadow = 64;

/// By the shadow's length in tiles. The longer it is, the more ways the ghost had to go, and the
/// more time there will be to see which it took.
constexpr auto risk_by_length = [] {
    std::array<Worth, longest_shadow> risks{};
    Worth risk = shadow_in_dots * dot_worth;
    for (Worth& entry : risks) {
        entry = risk;
        risk = risk * fading_percent / 100;
    }
    return risks;
}();

bool throws_dice_soon(Life const& life, Ghost const& ghost, Ticks beat) {
    if (ghost.errand != Errand::roaming || ghost.must_reverse) return false;
    if (ghost.mode == GhostMode::frightened) return true;
    if (ghost.name == GhostName::friendy) return life.anger <= beat;
    // The end of Greendy's rush places the next apple.
    return ghost.name == GhostName::greendy && life.rush > 0 && life.rush <= beat;
}

} // namespace

void Shadows::grow(State const& state, Level const& level, Ticks beat) {
    Maze const& maze = level.maze();
    for (Ghost const& ghost : state.life.ghosts()) {
        Shadow& shadow = shadows_[index_of(ghost.name)];
        if (shadow.origin == Footing::not_walkable) {
            if (!throws_dice_soon(state.life, ghost, beat)) continue;
            shadow = {maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                      -distance_to_choice(ghost)};
        }
        Difficulty const& difficulty = level.difficulty();
        shadow.length +=
            beat * (ghost.blue ? difficulty.fright_ghost_speed : difficulty.ghost_speed);
    }
}

Worth Shadows::risk(State const& state, Level const& level) const {
    int const pacman = level.maze().number(state.life.pacman.tile());
    Worth risk = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        Shadow const& shadow = shadows_[index_of(ghost.name)];
        if (shadow.origin == Footing::not_walkable || ghost.blue) continue;
        int const tiles = std::max(shadow.length, 0) / tile_units;
        int const steps = level.routes().steps(shadow.origin, shadow.heading, pacman);
        if (tiles < longest_shadow && steps * tile_units <= shadow.length + shadow_margin &&
            tiles - steps < shadow_band) {
            risk += risk_by_length[tiles];
        }
    }
    return risk;
}

} // namespace pacman
