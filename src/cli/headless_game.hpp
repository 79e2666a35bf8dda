#pragma once

#include "command.hpp"
#include "ghostreef/bot/programs.hpp"

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace ghostreef {

/// When a game stops before it is over.
struct GameLimits {
    std::int64_t ticks = default_tick_limit;
    std::optional<std::int64_t> score;
};

void add_game_limits(Command& command, GameLimits& limits);

/// A game without a window, for `sim` and `arena`.
struct HeadlessGame {
    GameSetup setup;
    GameLimits limits{};
    ProgramChoice programs{};
    /// What the first seat's pilot looks ahead by, if not the game's own. Only the ghosts' minds
    /// may differ. So it knows no more of a rule set's team than of a bot.
    std::optional<RuleSet> rules_known_to_pilot{};
    bool invincible = false;
    bool trace = false;
    std::optional<Path> record{};
    // Who plays, for that replay.
    std::string diver{};
    std::string ghost_team{};
};

/// The replay files of so many games are checked beforehand, and later ones as they are written.
inline constexpr int most_records_checked = 1000;

/// Is asked now and then during a game, and returns whether it is still wanted.
using GoesOn = std::function<bool(State const&)>;

/// Gives no result for a game that was called off.
std::optional<GameResult> play_headless(HeadlessGame const& game, GoesOn const& goes_on);

/// Numbered pieces of work, several at once. If one throws, the rest are called off.
class Jobs {
public:
    void run(std::int64_t pieces, int at_once, std::function<void(std::int64_t)> const& work);

    void call_off() { called_off_ = true; }
    [[nodiscard]] bool are_wanted() const { return !called_off_; }

private:
    std::atomic<bool> called_off_ = false;
};

} // namespace ghostreef
