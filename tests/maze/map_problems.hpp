#pragma once

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"

#include <gmock/gmock.h>

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace ghostreef {

inline std::ostream& operator<<(std::ostream& out, Tile tile) {
    return out << tile.x << ',' << tile.y;
}

inline std::ostream& operator<<(std::ostream& out, Map const& map) {
    return out << '\n' << (map.cells.size() == 0 ? "no grid" : write_map(map));
}

/// The smallest grid without a problem, to go under the keys that a test is about.
inline constexpr char const* clean_grid = "#####\n#P.G#\n#####\n";

struct ExpectedProblem {
    Severity severity;
    Place place;
    std::string words; ///< A part of the message.
};

inline ExpectedProblem error_at(int line, int column, std::string words) {
    return {Severity::error, {line, column}, std::move(words)};
}

inline ExpectedProblem warning_at(int line, int column, std::string words) {
    return {Severity::warning, {line, column}, std::move(words)};
}

/// Whether the file has these problems, in this order, and no others.
inline testing::AssertionResult
reports(std::string_view file, std::vector<ExpectedProblem> const& expected,
        CastIds const& cast = {{old::ghost_ids.begin(), old::ghost_ids.end()}, {"puffer"}}) {
    std::vector<Problem> const found = read_map(file, {}, cast).problems;
    bool same = found.size() == expected.size();
    std::string listing;
    for (std::size_t i = 0; i < found.size(); ++i) {
        same = same && found[i].severity == expected[i].severity &&
               found[i].place == expected[i].place &&
               found[i].message.find(expected[i].words) != std::string::npos;
        listing += '\n' + describe(found[i], "map");
    }
    return testing::AssertionResult{same} << found.size() << " problems" << listing;
}

/// The maze of a file that must have no problem at all.
inline Maze flawless(std::string_view file) {
    EXPECT_TRUE(reports(file, {}));
    return read_map(file).maze;
}

} // namespace ghostreef
