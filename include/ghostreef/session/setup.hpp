#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/session/modes/dive_mode.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace ghostreef {

/// Rises with any change to how a game plays out. `docs/internals/formats.md` says how old ones are
/// kept.
inline constexpr int logic_version = 2;

/// The generator's seed for a level of a game. For level 1 it is the game's own.
constexpr std::uint64_t maze_seed(std::uint64_t game_seed, int level) {
    return game_seed + std::uint64_t{1'000'003} * (level - 1);
}

struct RuleSet {
    std::string name;
    std::string fingerprint; ///< Of the values alone, however their file is laid out.
    std::shared_ptr<Rules const> values;
    std::string text{}; ///< Their file, with all that it is based on, for a replay to carry.
    std::optional<Problem> warning{}; ///< About that file.
    std::string fittings_text{}; ///< Likewise the common fittings, if a replay has brought its own.
};

/// Everything that decides a game, apart from its inputs.
struct GameSetup {
    ModePtr mode;
    RuleSet rules;
    int level = 1;
    std::uint64_t seed = 1;
    int logic = logic_version; ///< A game stays on the one that it began with.

    [[nodiscard]] Seating seating() const { return mode->seating(); }
    [[nodiscard]] int seats() const { return seat_count(seating()); }
    [[nodiscard]] DiveTerms const* dive() const { return mode->dive(); }
    [[nodiscard]] bool is_descent() const { return mode->submarine(*rules.values) != nullptr; }
    [[nodiscard]] Maze maze(int at_level) const { return mode->maze(*this, at_level); }
    [[nodiscard]] std::shared_ptr<Board const> board(int at_level) const {
        return mode->board(*this, at_level);
    }

    [[nodiscard]] bool generates_mazes() const { return mode->kind().maps == MapSource::generated; }
    [[nodiscard]] MazeShape generated_shape() const {
        return logic == 1 ? MazeShape::tall : MazeShape::reef;
    }

    /// Throws a `UserError` if the mode is not for them.
    void set_seating(Seating seating) { mode = mode->with_seating(seating); }

    [[nodiscard]] bool hunter_lacks_ghost() const {
        return has_hunter(seating()) && line_up(maze(level), *rules.values, level).empty();
    }
};

} // namespace ghostreef
