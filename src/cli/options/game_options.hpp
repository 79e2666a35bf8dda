#pragma once

#include "command.hpp"
#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/store/choice/game_choice.hpp"
#include "options/named_files.hpp"

#include <string_view>
#include <vector>

namespace ghostreef {

/// Those that say what is played, but not by how many.
void add_course_options(Command& command, GameOptions& options, Argument map,
                        std::string_view seed_help);
void add_game_options(Command& command, GameOptions& options, std::string_view seed_help);

struct BotOptions {
    std::vector<BotCommand> named;
    std::optional<BotCommand> of_ghosts;
    Seconds limit = usual_answer_limit;

    // Each with the limit.
    [[nodiscard]] std::vector<BotCommand> commands() const;
    [[nodiscard]] std::optional<BotCommand> ghost_command() const;

    /// How many are `-`.
    [[nodiscard]] int on_own_streams() const;
    [[nodiscard]] bool uses_own_streams() const { return on_own_streams() > 0; }

    [[nodiscard]] bool leaves_a_seat(GameOptions const& game) const {
        return std::ssize(named) < game.seats();
    }
};

void add_bot_seconds(Command& command, Seconds& limit);

/// `--bot`, `--ghost-bot` and `--bot-seconds`.
void add_bot_options(Command& command, BotOptions& options, GameOptions const& game);

} // namespace ghostreef
