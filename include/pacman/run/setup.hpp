#pragma once

#include "pacman/game/rules.hpp"
#include "pacman/run/course.hpp"

#include <cstdint>
#include <memory>
#include <string>

namespace pacman {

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

} // namespace pacman
