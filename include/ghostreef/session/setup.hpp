#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/session/course.hpp"
#include "ghostreef/session/daily.hpp"
#include "ghostreef/session/dive.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace ghostreef {

/// Rises with any change to how a game plays out. `docs/replays.md` says how old ones are kept.
inline constexpr int logic_version = 2;

struct RuleSet {
    std::string name;
    std::string fingerprint; ///< Of the values alone, however their file is laid out.
    std::shared_ptr<Rules const> values;
    std::string text{};               ///< The file that they were read from, for a replay to carry.
    std::optional<Problem> warning{}; ///< About that file.
};

/// Everything that decides a game, apart from its inputs.
struct GameSetup {
    std::shared_ptr<Course const> course;
    RuleSet rules;
    int level = 1;
    std::uint64_t seed = 1;
    int logic = logic_version;        ///< A game stays on the one that it began with.
    std::optional<DiveTerms> dive{};  ///< Only on a course of one map.
    std::optional<Date> daily{};      ///< The date whose daily dive this Endless game is.
    Seating seating = Seating::alone; ///< A dive, daily or not, is never a Hunt.

    [[nodiscard]] MazeShape endless_shape() const {
        return logic == 1 ? MazeShape::tall : MazeShape::reef;
    }
    [[nodiscard]] Maze maze(int at_level) const {
        return course->maze(at_level, seed, endless_shape());
    }
    [[nodiscard]] bool has_ghost_to_steer() const {
        return !line_up(maze(level), *rules.values, level).empty();
    }
    [[nodiscard]] std::shared_ptr<Board const> board(int at_level) const {
        return course->board(at_level, seed, endless_shape());
    }
};

} // namespace ghostreef
