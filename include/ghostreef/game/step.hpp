#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <cstdint>

namespace ghostreef {

/// What happened in one tick, for sounds and floating scores.
struct Events {
    bool dot = false;
    bool power_dot = false;
    bool bonus = false;
    bool ghost = false;
    bool extra_life = false;
    bool death = false;
    bool cleared = false;
    int ghost_points = 0;
};

State new_game(Level const& level, std::uint64_t seed);

/// Fills the maze with dots and puts everyone on their starts. Score and lives stay.
void start_level(State& state, Level const& level);

/// Plays one tick.
Events step(State& state, Level const& level, Input const& input);

/// Whether the pause after the last dot is over. The caller then starts the next level, since only
/// it knows which maze comes next.
bool level_is_over(State const& state, Level const& level);

/// Where the bait lies, if there is one.
std::optional<Tile> bait_tile(State const& state, Level const& level);

/// How far Blinky has sped up: 0, 1 or 2.
int frenzy_stage(State const& state, Level const& level);

/// The distance that a roaming ghost covers in this tick.
Units ghost_speed(State const& state, Level const& level, Ghost const& ghost);

/// Whether frightened ghosts flash in this tick, as a warning that they will recover.
bool fright_flashes(State const& state, Level const& level);

} // namespace ghostreef
