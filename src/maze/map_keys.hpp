#pragma once

#include "findings.hpp"
#include "legend.hpp"
#include "source_line.hpp"

#include <optional>
#include <set>
#include <string>

namespace ghostreef {

/// A `key: value` line.
struct KeyLine {
    std::string key; ///< In lower case, and `color` for `colour`.
    Place place;
    Fragment value;
};

std::optional<KeyLine> as_key_line(SourceLine const& line);

/// The key that a line such as `color = #ff0000` or `no up: 1,1` fails to set.
std::optional<std::string_view> key_meant_by(SourceLine const& line);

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
    void read_number(KeyLine const& line, int& value, int most, std::string_view advice);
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
