#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"
#include "ghostreef/game/temper.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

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
    bool key = false;
    bool gates_opened = false;
    bool sonar = false;
    bool whirlpool = false; ///< A submarine went through one.
    bool power_dot_returned = false;
    bool disabled = false; ///< One of a crew was caught, and can still be saved.
    bool rescued = false;
    bool shafts_opened = false;
    bool lamp_brightened = false;
    bool tool_failed = false;              ///< Its button was pressed, and it could not act.
    bool last_dot = false;                 ///< Where that brings points of its own.
    bool bite = false;                     ///< A piece of a long ghost's tail was bitten off.
    std::optional<std::uint8_t> regrown{}; ///< The slot of a long ghost that has begun a phase.
    /// For each submarine, which of `Gear::fittings` acted.
    std::array<std::bitset<max_fittings + 1>, most_seats> acted{};
    std::optional<Role> caught_by; ///< Who caused the death. Nobody, if the air ran out.
    std::int64_t bonus_points = 0;
    int ghosts_eaten = 0;
    std::int64_t ghost_points = 0;

    [[nodiscard]] bool any_acted() const { return acted[0].any() || acted[1].any(); }
};

State new_game(Level const& level, std::uint64_t seed, Seating seating = Seating::alone);

/// Fills the maze with dots, keys and buoys, and puts everyone on their starts. Score and lives
/// stay.
void start_level(State& state, Level const& level);

/// Plays one tick, with the input of each seat.
Events step(State& state, Level const& level, Input const& first, Input const& second = {});

/// Whether the next tick is one of play, not of a pause.
bool plays_next_tick(State const& state, Level const& level);

/// How far the next tick, which must be one of play, moves a submarine with no key pressed and no
/// wall in its way. None where only playing that tick can tell.
std::optional<Units> foreseen_move(State const& state, Level const& level, Player const& player);

/// Whether the pause after the goal was met is over. The caller then starts the next level, since
/// only it knows which maze comes next.
bool level_is_over(State const& state, Level const& level);

/// Whether frightened ghosts flash in this tick, as a warning that they will recover.
bool fright_flashes(State const& state, Level const& level);

} // namespace ghostreef
