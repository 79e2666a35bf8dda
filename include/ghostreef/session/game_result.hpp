#pragma once

#include "ghostreef/base/errors.hpp"
#include "ghostreef/session/game_run.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// Why a game stopped.
enum class Ending : std::uint8_t { game_over, ticks, score, won, bot_error, surfaced };
inline constexpr std::array<std::string_view, 6> ending_names{"game-over", "ticks",     "score",
                                                              "won",       "bot-error", "surfaced"};

constexpr std::string_view name_of(Ending ending) {
    return ending_names[static_cast<int>(ending)];
}

/// For a game that a program plays, which might never end.
inline constexpr std::int64_t default_tick_limit = 2'000'000;

/// None while the game has more to decide.
std::optional<Ending> ending_of(GameRun const& run);

/// Stands for a ghost bot wherever a bot's seat is named. Seats are shown from 1, and this as 0.
inline constexpr int ghost_team_seat = -1;

/// Why a game ended in `Ending::bot_error`.
struct BotFault {
    int seat = 0;
    std::string cause;   ///< It starts with the tick.
    std::string shown{}; ///< The same for the window, in its language.
    std::string command{};

    [[nodiscard]] std::string message() const;
};

/// A bot has exited, answered nonsense or taken too long.
class BotError : public UserError {
public:
    explicit BotError(BotFault fault) : UserError(fault.message()), fault_(std::move(fault)) {}

    [[nodiscard]] BotFault const& fault() const { return fault_; }

private:
    BotFault fault_;
};

struct GameResult {
    std::uint64_t seed = 0;
    State state;
    Ending ending = Ending::ticks;
    std::int64_t score = 0;              ///< The state's, but for what a Descent makes of its haul.
    std::vector<std::string> fittings{}; ///< The tool first.
    bool is_descent = false;
    std::optional<int> stars{}; ///< Of a dive.
    std::optional<BotFault> fault{};
};

GameResult result_of(GameRun const& run, Ending ending, std::optional<BotFault> fault = {});

/// An object on one line. Programs rely on its names.
std::string result_json(GameResult const& result);

} // namespace ghostreef
