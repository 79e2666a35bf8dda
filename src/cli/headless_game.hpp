#pragma once

#include "command.hpp"
#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/key_script.hpp"
#include "ghostreef/store/replays/game_result.hpp"
#include "output/json_lines.hpp"

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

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
    std::span<BotCommand const> bots{}; ///< They fill the seats from the first.
    /// By seat. Each steers where no bot sits, while `script` presses no key.
    std::array<PilotName, most_seats> pilots{PilotName::none, PilotName::none};
    std::span<KeyStroke const> script{};
    bool invincible = false;
    bool trace = false;
    std::optional<Path> record{};
};

/// Is asked now and then during a game, and returns whether it is still wanted.
using GoesOn = std::function<bool(State const&)>;

/// Gives no result for a game that was called off.
std::optional<GameResult> play_headless(HeadlessGame const& game, GoesOn const& goes_on);

} // namespace ghostreef
