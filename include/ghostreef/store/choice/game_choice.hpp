#pragma once

#include "ghostreef/base/date.hpp"
#include "ghostreef/store/choice/named_content.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <cstdint>
#include <optional>
#include <string>

namespace ghostreef {

/// What `play`, `sim` and Python have in common.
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

/// Those that are named, or else those of the mode.
RuleSet chosen_rules(GameOptions const& options, Folders const& folders, Warn const& warn);

/// The file of the map to play, unless the mode brings its own.
std::optional<Path> chosen_map(GameOptions const& options, Folders const& folders,
                               Warn const& warn);

/// Throws the map's errors.
Maze load_for_play(Path const& file, PlayTerms const& terms, Warn const& warn);

GameSetup daily_setup_of(GameOptions const& options);

/// `maze` is that of `chosen_map`. Throws a `UserError` for a Hunt without ghosts.
GameSetup setup_of(GameOptions const& options, RuleSet const& rules, std::optional<Maze> maze,
                   Folders const& folders);

/// The first game of `sim`, `arena` or Python, from any of the options.
GameSetup headless_setup_of(GameOptions const& options, Folders const& folders, Warn const& warn);

} // namespace ghostreef
