#pragma once

#include "command.hpp"
#include "ghostreef/bot/bot_command.hpp"
#include "options/game_options.hpp"

#include <vector>

namespace ghostreef {

struct BotOptions {
    std::vector<BotCommand> named;
    Seconds limit = usual_answer_limit;

    /// Those named, each with the limit.
    [[nodiscard]] std::vector<BotCommand> commands() const;
    [[nodiscard]] bool uses_own_streams() const;

    [[nodiscard]] bool leaves_a_seat(GameOptions const& game) const {
        return std::ssize(named) < game.seats();
    }
};

void add_bot_seconds(Command& command, Seconds& limit);

/// `--bot` and `--bot-seconds`.
void add_bot_options(Command& command, BotOptions& options, GameOptions const& game);

} // namespace ghostreef
