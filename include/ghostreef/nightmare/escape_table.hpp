#pragma once

#include "ghostreef/maze/model/maze.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// The fewest steps to an exit from every (tile, fuse) of a puzzle, so that play needs no search.
class EscapeTable {
public:
    explicit EscapeTable(Maze const& maze);

    /// From the tile with this `Maze::number`. Empty if the mine explodes whatever one does.
    [[nodiscard]] std::optional<int> steps(int number, int fuse) const;

private:
    [[nodiscard]] int state_of(int number, int fuse) const {
        return number * full_fuse_ + fuse - 1;
    }

    template <class Visit>
    void for_each_before(Maze const& maze, int state, Visit const& visit) const;

    int full_fuse_;
    std::vector<int> steps_;
};

} // namespace ghostreef
