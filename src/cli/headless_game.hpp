#pragma once

#include "command.hpp"
#include "ghostreef/bot/programs.hpp"
#include "output/json_lines.hpp"

#include <cstdint>
#include <functional>
#include <optional>

namespace ghostreef {

/// When a game stops before it is over.
struct GameLimits {
    std::int64_t ticks = 2'000'000;
    std::optional<std::int64_t> score;
};

void add_game_limits(Command& command, GameLimits& limits);

/// A game without a window, for `sim` and `arena`.
struct HeadlessGame {
    GameSetup setup;
    GameLimits limits{};
    ProgramChoice programs{};
    bool invincible = false;
    bool trace = false;
    std::optional<Path> record{};
};

/// Is asked now and then during a game, and returns whether it is still wanted.
using GoesOn = std::function<bool(State const&)>;

/// Gives no result for a game that was called off.
std::optional<GameResult> play_headless(HeadlessGame const& game, GoesOn const& goes_on);

} // namespace ghostreef
