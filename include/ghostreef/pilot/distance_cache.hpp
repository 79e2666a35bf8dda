#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/maze/routing/distances.hpp"

#include <optional>

namespace ghostreef {

/// Distances and sets of dots for one maze. It starts afresh when it is asked about another.
class DistanceCache {
public:
    /// As the gates stand in `state`.
    Distances& distances(State const& state, Level const& level) {
        Tables& tables = tables_for(level);
        return &level.maze(state) == &level.maze() ? tables.open : *tables.shut;
    }

    /// Where the things lie, taken or not, that are worth a journey: keys, and all dots or in a
    /// hunt only the power dots.
    DotSet const& wanted(Level const& level) { return tables_for(level).wanted; }

    DotSet const& power_dots(Level const& level) { return tables_for(level).power_dots; }

    /// Those that offer the most.
    DotSet const& shafts(Level const& level) { return tables_for(level).shafts; }

private:
    struct Tables {
        explicit Tables(Level kept);

        Level level; ///< Holds on to its maze, so that no other can have that address.
        Distances open;
        std::optional<Distances> shut;
        DotSet wanted;
        DotSet power_dots;
        DotSet shafts;
    };

    Tables& tables_for(Level const& level) {
        if (!tables_ || &tables_->level.maze() != &level.maze()) tables_.emplace(level);
        return *tables_;
    }

    std::optional<Tables> tables_;
};

} // namespace ghostreef
