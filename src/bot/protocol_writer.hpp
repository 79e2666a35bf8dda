#pragma once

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
    explicit ProtocolWriter(int seat) : seat_(seat) {}

    void watch(State const& state, Events const& events);

    /// The game has come to this state other than by a tick.
    void jump_to(State const& state);

    /// Empty if the last `level` still holds. Ask for it before each turn.
    std::string level_if_due(State const& state, Level const& level);

    std::string turn_line(State const& state, Level const& level, Choice const& choice);

    /// After a `level`, if one is due.
    std::string end_lines(GameResult const& result, Level const& level);

private:
    void write_news(std::string& line, State const& state, Level const& level);

    int seat_;
    std::optional<std::string_view> level_reason_ = "new"; ///< Why a `level` is due.
    bool was_at_end_ = false;
    DotSet told_dots_;
    std::int64_t score_ = 0;
    Tally tally_; ///< Since the last turn.
};

} // namespace ghostreef
