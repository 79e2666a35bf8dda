#pragma once

#include "format/source_line.hpp"
#include "ghostreef/maze/checks/problem.hpp"

#include <map>
#include <string>
#include <vector>

namespace ghostreef {

/// Collects the problems of one map, and knows where in the file its parts stand.
class Findings {
public:
    std::vector<CellRow> rows; ///< Empty for a map that is in no file.
    Place ghosts_key;
    Place goal_key;
    Place air_key;
    Place lamp_value;
    int unknown_cells = 0;
    std::vector<Place> ghost_values;
    std::vector<Place> fitting_values;
    std::vector<Place> no_up_values;

    /// Problems of one `kind` are folded into the first, which then says how many there are.
    void add(Problem problem, std::string const& kind = {});
    void error(Place place, std::string message, std::string const& kind = {});
    void warn(Place place, std::string message, std::string const& kind = {});

    /// One problem for all the tiles, placed at the first. Nothing, if there are none.
    void add_at(std::vector<Tile> tiles, Severity severity, std::string message);

    [[nodiscard]] Place place_of(Tile tile) const;

    [[nodiscard]] bool has_error() const;

    /// All problems in the order of the file.
    [[nodiscard]] std::vector<Problem> sorted() const;

private:
    struct Entry {
        Problem problem;
        std::size_t count = 1;
    };

    std::vector<Entry> entries_;
    std::map<std::string, std::size_t> entry_of_kind_;
};

/// User text as a message shows it: in quotes, and cut short if long.
std::string quoted(std::u32string_view text);

} // namespace ghostreef
