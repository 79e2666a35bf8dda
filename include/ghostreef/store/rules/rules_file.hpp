#pragma once

#include "ghostreef/maze/checks/problem.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/rules/ghost_pictures.hpp"

#include <array>
#include <string_view>
#include <vector>

namespace ghostreef {

/// From the easiest to the hardest.
inline constexpr std::array<std::string_view, 4> shipped_rules{"gentle", "six", "abyss", "shoal"};
inline constexpr std::string_view default_rules = "six";

/// Its message gives the line of the file and the cause.
struct BadRules : FileError {
    BadRules(Path in_file, Problem found)
        : FileError(describe(found, shown(in_file)),
                    describe_in_window(found, shown(in_file.filename()))),
          file(std::move(in_file)), problem(std::move(found)) {}

    Path file;
    Problem problem;
};

/// `assets/rules/fittings.toml`, which all rules have.
std::string_view common_fittings_text();
std::vector<Fitting> const& common_fittings();

/// `assets/rules/descent.toml`.
RuleSet descent_rules();

/// A `fittings_text` takes the place of the common one. Throws `BadRules`.
RuleSet parse_rules(std::string_view bytes, Path const& file, PictureFinder const& pictures = {},
                    std::string const& fittings_text = {});

/// Where the user keeps rules files. Empty if they have no folder.
Path own_rules_folder(Folders const& folders);

/// The `.toml` files there, sound or not, in the order of their names.
std::vector<Path> list_own_rules(Folders const& folders);

/// With the pictures beside it. Throws a `UserError`.
RuleSet load_rules_file(Path const& file);

/// A shipped rule set by its name, or else a rules file, or else one of the user's by its name.
RuleSet load_rules(std::string_view name_or_path, Folders const& folders);

/// A signature of the values that bear on play, whatever the format and layout of their file.
/// Scores are filed under it, so a new value is added at the end, and only where it differs from
/// its default.
std::string fingerprint_of(Rules const& rules);

} // namespace ghostreef
