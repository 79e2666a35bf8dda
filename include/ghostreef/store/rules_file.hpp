#pragma once

#include "ghostreef/maze/problem.hpp"
#include "ghostreef/run/setup.hpp"
#include "ghostreef/store/folders.hpp"

#include <array>
#include <string_view>

namespace ghostreef {

/// From the easiest to the hardest.
inline constexpr std::array<std::string_view, 3> shipped_rules{"gentle", "six", "abyss"};
inline constexpr std::string_view default_rules = "six";

/// Its message gives the line of the file and the cause.
struct BadRules : UserError {
    BadRules(Path in_file, Problem found)
        : UserError(describe(found, shown(in_file))), file(std::move(in_file)),
          problem(std::move(found)) {}

    Path file;
    Problem problem;
};

/// Throws `BadRules`.
RuleSet parse_rules(std::string_view bytes, Path const& file);

/// A shipped rule set by its name, or else a rules file.
RuleSet load_rules(std::string_view name_or_path, Folders const& folders);

} // namespace ghostreef
