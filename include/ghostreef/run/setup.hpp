#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/run/course.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace ghostreef {

struct RuleSet {
    std::string name;
    std::string fingerprint; ///< Of the values alone, however their file is laid out.
    std::shared_ptr<Rules const> values;
    std::string text{}; ///< The file that they were read from, for a replay to carry.
};

/// Everything that decides a game, apart from its inputs.
struct GameSetup {
    std::shared_ptr<Course const> course;
    RuleSet rules;
    int level = 1;
    std::uint64_t seed = 1;
};

} // namespace ghostreef
