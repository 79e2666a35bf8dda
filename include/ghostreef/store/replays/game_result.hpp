#pragma once

#include "ghostreef/store/replays/replay_file.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace ghostreef {

/// Why a game ended in `Ending::bot_error`.
struct BotFault {
    int seat = 0;
    std::string cause;   ///< It starts with the tick.
    std::string shown{}; ///< The same for the window, in its language.
};

struct GameResult {
    std::uint64_t seed = 0;
    State state;
    Ending ending = Ending::ticks;
    std::optional<int> stars{}; ///< Of a dive.
    std::optional<BotFault> fault{};
};

GameResult result_of(GameRun const& run, Ending ending, std::optional<BotFault> fault = {});

/// An object on one line. Programs rely on its names.
std::string result_json(GameResult const& result);

} // namespace ghostreef
