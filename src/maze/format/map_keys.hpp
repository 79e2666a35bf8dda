#pragma once

#include "checks/findings.hpp"
#include "format/legend.hpp"
#include "format/source_line.hpp"

#include <optional>
#include <span>
#include <string>

namespace ghostreef {

/// A `key: value` line.
struct KeyLine {
    std::string key; ///< In lower case, and `color` for `colour`.
    Place place;
    Fragment value;
    std::u32string comment{}; ///< What follows the value, with the blanks before it.
};

std::optional<KeyLine> as_key_line(SourceLine const& line);

/// For a line such as `color = #ff0000`, `no up: 1,1` or `air 90`, which fails to set a key.
std::optional<Problem> miswritten_key(SourceLine const& line);

/// A name, an author or a note, safe to show and cut to a length that any screen can lay out.
std::string as_label(std::u32string_view text);

/// Adds the pairs of one `legend` line.
void read_legend(KeyLine const& line, Legend& legend, Findings& findings);

/// Stores the values of a file's keys. Those below the line `top`, the grid's first, are errors.
void read_keys(std::span<KeyLine const> lines, int top, Map& map, Legend& legend,
               Findings& findings);

} // namespace ghostreef
