#pragma once

#include "ghostreef/maze/checks/problem.hpp"

#include <optional>
#include <string_view>
#include <vector>

namespace ghostreef {

inline constexpr int max_judge_side = 1000;

struct JudgeAnswers {
    std::vector<int> steps;         ///< For each case before any problem: the fewest steps, or -1.
    std::optional<Problem> problem; ///< The first bad input, where reading stopped.
};

/// Solves the bytes of a file in the format of HDU Online Judge's problem 1072, a case at a time.
JudgeAnswers solve_judge_cases(std::string_view bytes);

} // namespace ghostreef
