#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <array>
#include <vector>

namespace ghostreef {

/// The best that a hunter can do with one ghost.
struct HunterPlan {
    Direction exit = Direction::up; ///< From the next junction.
    int cost = 0;                   ///< In tiles of room. Those of deadly ghosts can be compared.
};

/// How the ghosts hem the diver in. Its *room* is all that it can reach before any deadly ghost.
class EscapeArea {
public:
    /// It keeps both by reference.
    EscapeArea(State const& state, Level const& level);

    /// For a deadly ghost the exit that leaves the diver least room and time, while the others
    /// follow their own minds. For a frightened one, the exit that leaves itself most.
    [[nodiscard]] HunterPlan best_for(Ghost const& ghost) const;

    [[nodiscard]] int divers_steps_to(Ghost const& ghost) const;

private:
    /// For each tile, the ticks in which a ghost can be there.
    using Arrivals = std::vector<Ticks>;

    struct Junction {
        Tile tile;
        Direction heading = Direction::up;
        DirectionSet exits;
    };

    [[nodiscard]] Junction junction_ahead(Ghost const& ghost) const;
    [[nodiscard]] Arrivals arrivals(Ghost const& ghost, Junction junction) const;
    [[nodiscard]] Arrivals arrivals_by_own_mind(Ghost const& ghost) const;
    [[nodiscard]] bool diver_is_first(int tile, Ticks ghosts_arrival) const;
    [[nodiscard]] int cost_of_attack(Ghost const& ghost, Arrivals const& own) const;
    [[nodiscard]] int cost_of_flight(Arrivals const& own) const;

    State const& state_;
    Level const& level_;
    Maze const& maze_;
    std::vector<int> divers_steps_;
    std::array<Arrivals, max_ghosts> by_own_mind_; ///< By slot. Empty for one that is no threat.
};

} // namespace ghostreef
