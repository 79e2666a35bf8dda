#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/maze/distances.hpp"

#include <optional>

namespace ghostreef {

/// A pilot's own distances for the maze that it is on.
class Chart {
public:
    /// Starts afresh when the level has another maze than the last one.
    Distances& of(Level const& level) {
        if (!sheet_ || &sheet_->level.maze() != &level.maze()) sheet_.emplace(level);
        return sheet_->distances;
    }

private:
    struct Sheet {
        explicit Sheet(Level kept) : level(std::move(kept)), distances(level.maze()) {}

        Level level; ///< Holds on to its maze, so that no other can have that address.
        Distances distances;
    };

    std::optional<Sheet> sheet_;
};

} // namespace ghostreef
