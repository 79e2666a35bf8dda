#pragma once

#include "command.hpp"
#include "ghostreef/base/date.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "options/pack_options.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace ghostreef {

/// What `play` and `sim` have in common.
struct GameOptions {
    std::optional<std::string> map;
    ModeKind const* mode = &single_kind;
    std::string rules{default_rules};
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

/// The file of the map to play, unless the mode brings its own.
std::optional<Path> chosen_map(GameOptions const& options, Folders const& folders);

/// Prints the map's warnings, and throws its errors.
Maze load_for_play(Path const& file, PlayTerms const& terms);

GameSetup daily_setup_of(GameOptions const& options, Folders const& folders);

/// `maze` is that of `chosen_map`. Throws a `UserError` for a Hunt without ghosts.
GameSetup setup_of(GameOptions const& options, RuleSet const& rules, std::optional<Maze> maze,
                   Folders const& folders);

/// The first game of `sim` or `arena`, from any of the options.
GameSetup headless_setup_of(GameOptions const& options, Folders const& folders);

} // namespace ghostreef
