#pragma once

#include "ghostreef/game/steering.hpp"
#include "ghostreef/pilot/voting/voters.hpp"
#include "risk/futures.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace ghostreef {

/// The odds of meeting a wanderer on each tile in each beat. While it is calm it ignores the
/// player, so one forecast serves all the lines of a search. Its beats are those in which no
/// sonar holds the ghosts.
class Forecast {
public:
    /// Returns the steps that it took.
    int make(State const& state, Level const& level, int beats);

    /// Whether any wanderer makes a choice in the time of the forecast.
    [[nodiscard]] bool has_doubts() const { return !doubtful_.empty(); }

    /// Whether the ghost was wandering and made a choice before this beat. If not, the state has it
    /// right.
    [[nodiscard]] bool is_unsure_of(Ghost const& ghost, int beat) const {
        return beat > odds_[ghost.slot].first_choice;
    }

    /// The cost of ending `beat` on the tile with this number.
    [[nodiscard]] Worth risk(int beat, int number) const;

    /// The walks that meet a player who ends `beat` on the tile with this number.
    [[nodiscard]] Walks walks_through(int beat, int number) const;

    /// For `KnownChance`, after so many beats.
    [[nodiscard]] Walks partings(int beats) const { return partings_[beats]; }

private:
    struct Odds {
        int first_choice = 0;
        std::vector<Walks> walks; ///< Which pass there: a row of tiles for each beat.
    };

    /// All the walks in which a ghost has come the same way.
    struct Branch {
        Ghost ghost;
        int first_walk = 0;
        int walks = 0;
        Units distance = 0; ///< Still to go in this beat.
    };

    int follow(Ghost const& ghost, State const& state, Level const& level, int beats);
    void walk_on(std::size_t index, Maze const& maze, Aim const& aim, int beat);
    void share_out(Branch& branch, DirectionSet exits, Maze const& maze);
    void mark(Branch const& branch, Tile start, Maze const& maze, int beat);

    Random random_;
    std::vector<Branch> branches_;
    std::array<Odds, max_ghosts> odds_; ///< By slot.
    std::vector<int> doubtful_;         ///< The slots of those that make a choice.
    std::vector<Walks> partings_;
    int row_size_ = 0;
};

} // namespace ghostreef
