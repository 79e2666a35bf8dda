#pragma once

#include "command.hpp"
#include "ghostreef/base/date.hpp"
#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "options/named_files.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

/// What `play` and `sim` have in common.
struct GameOptions {
    std::optional<std::string> map;
    ModeKind const* mode = &single_kind;
    std::optional<std::string> rules;
    std::optional<std::string> submarine;
    int level = 1;
    std::optional<std::uint64_t> seed;
    PackOptions pack;
    bool daily = false;
    std::optional<Date> date;
    std::optional<int> players;
    bool versus = false;

    /// Throws a `UserError` if the options disagree.
    [[nodiscard]] Seating seating() const;
    [[nodiscard]] int seats() const { return seat_count(seating()); }
};

/// Those that say what is played, but not by how many.
void add_course_options(Command& command, GameOptions& options, Argument map,
                        std::string_view seed_help);
void add_game_options(Command& command, GameOptions& options, std::string_view seed_help);

/// Those that are named, or else those of the mode.
RuleSet chosen_rules(GameOptions const& options, Folders const& folders);

/// The file of the map to play, unless the mode brings its own.
std::optional<Path> chosen_map(GameOptions const& options, Folders const& folders);

/// Prints the map's warnings, and throws its errors.
Maze load_for_play(Path const& file, PlayTerms const& terms);

GameSetup daily_setup_of(GameOptions const& options);

/// `maze` is that of `chosen_map`. Throws a `UserError` for a Hunt without ghosts.
GameSetup setup_of(GameOptions const& options, RuleSet const& rules, std::optional<Maze> maze,
                   Folders const& folders);

/// The first game of `sim` or `arena`, from any of the options.
GameSetup headless_setup_of(GameOptions const& options, Folders const& folders);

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
