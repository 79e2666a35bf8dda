#pragma once

#include "checks/findings.hpp"
#include "format/legend.hpp"
#include "format/source_line.hpp"

#include <optional>
#include <set>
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

/// Stores the values of a file's keys in its map and legend.
class KeyReader {
public:
    KeyReader(Map& map, Legend& legend, Findings& findings)
        : map_(map), legend_(legend), findings_(findings) {}

    void read(KeyLine const& line);

private:
    void read_color(KeyLine const& line);
    void read_ghosts(KeyLine const& line);
    void read_no_up(KeyLine const& line);
    void read_amount(KeyLine const& line);
    void read_goal(KeyLine const& line);
    void read_water(KeyLine const& line);
    void read_legend(KeyLine const& line);
    void refuse(KeyLine const& line, Fragment const& value, std::string_view advice);

    Map& map_;
    Legend& legend_;
    Findings& findings_;
    std::set<std::string> seen_;
};

} // namespace ghostreef
