#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/maze/routing/distances.hpp"

#include <optional>

namespace ghostreef {

/// What a pilot has worked out about the maze that it is on. It starts afresh when it is asked
/// about another.
class DistanceCache {
public:
    /// As the gates stand in `state`.
    Distances& distances(State const& state, Level const& level) {
        Sheet& sheet = sheet_for(level);
        return &level.maze(state) == &level.maze() ? sheet.open : *sheet.shut;
    }

    /// Where the things lie, taken or not, that are worth a journey: keys, and all dots or in a
    /// hunt only the power dots.
    DotSet const& wanted(Level const& level) { return sheet_for(level).wanted; }

    DotSet const& power_dots(Level const& level) { return sheet_for(level).power_dots; }

private:
    struct Sheet {
        explicit Sheet(Level kept);

        Level level; ///< Holds on to its maze, so that no other can have that address.
        Distances open;
        std::optional<Distances> shut;
        DotSet wanted;
        DotSet power_dots;
    };

    Sheet& sheet_for(Level const& level) {
        if (!sheet_ || &sheet_->level.maze() != &level.maze()) sheet_.emplace(level);
        return *sheet_;
    }

    std::optional<Sheet> sheet_;
};

} // namespace ghostreef
