#pragma once

#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/session/bot_input.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/session/tally.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// Writes the protocol's lines, with their ends, and so keeps track of what the bot has been told.
class ProtocolWriter {
public:
    ProtocolWriter(int seat, SetupWriter write_setup) : seat_(seat), write_setup_(write_setup) {}

    /// From now on a `level` has the setup and a `turn` the state. It makes a `level` due.
    void become_exact();
    [[nodiscard]] bool is_exact() const { return is_exact_; }

    void watch(State const& state, Events const& events);

    /// The game has come to this state other than by a tick.
    void jump_to(State const& state);

    /// Empty if the last `level` still holds. Ask for it before each turn.
    std::string level_if_due(GameRun const& run);

    std::string turn_line(GameRun const& run, Choice const& choice);

    /// The same again, before the game has moved on.
    [[nodiscard]] std::string last_turn_line(State const& state) const;

    /// After a `level`, if one is due.
    std::string end_lines(GameRun const& run, GameResult const& result);

private:
    void write_news(std::string& line, State const& state, Level const& level);

    int seat_;
    SetupWriter write_setup_;
    bool is_exact_ = false;
    std::string last_turn_;                                ///< Up to where the state would follow.
    std::optional<std::string_view> level_reason_ = "new"; ///< Why a `level` is due.
    bool was_at_end_ = false;
    DotSet told_dots_;
    std::int64_t score_ = 0;
    Tally tally_; ///< Since the last turn.
};

} // namespace ghostreef
