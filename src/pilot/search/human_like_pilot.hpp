#pragma once

#include "ghostreef/pilot/search/search_pilot.hpp"

#include <deque>

namespace ghostreef {

/// How a pilot falls short of the search. These are models, and no measurements of people.
struct Handicap {
    Ticks reaction = 0;     ///< How late it sees what the ghosts do.
    int attention = 0;      ///< It minds no deadly ghost further off than so many tiles.
    int steps_per_tick = 0; ///< As `SearchPilot` counts them.
    int foresight = 0;      ///< Likewise.
    int turns_a_fumble = 0;
};

inline constexpr Handicap casual_handicap{18, 7, 300, 10, 12};
inline constexpr Handicap keen_handicap{11, 9, 500, 14, 20};

/// The search, shown the game as a person might see it, and with less sure hands.
class HumanLikePilot final : public Pilot {
public:
    HumanLikePilot(Handicap handicap, std::uint64_t seed);

    Input next_input(State const& state, Level const& level) override;
    [[nodiscard]] PilotThoughts thoughts() const override { return search_.thoughts(); }

private:
    /// The game with each ghost where it believes it to be.
    State view_of(State const& state, Level const& level);

    Handicap handicap_;
    SearchPilot search_;
    Random random_;
    std::deque<std::array<Ghost, max_ghosts>> sightings_; ///< Of the last ticks, oldest first.
    std::int64_t last_tick_ = 0;
    Ticks fumbling_ = 0;
    Ticks alarmed_for_ = 0;
};

} // namespace ghostreef
