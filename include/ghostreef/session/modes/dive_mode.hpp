#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/session/modes/mode_kinds.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace ghostreef {

inline constexpr int most_stars = 3;
inline constexpr int most_dive_lives = 99;

/// What makes a game a dive: it is won, and over, when its one level is cleared.
struct DiveTerms {
    int lives = 1;
    std::optional<int> par_seconds{}; ///< Without it, any time is good enough.
    std::string pack{};               ///< The name of the pack that it was played from.
    int number = 1;                   ///< Its place in that pack at the time, from 1.
    /// The signatures of its earlier versions, oldest first. A replay does not store them.
    std::vector<std::string> was{};

    friend bool operator==(DiveTerms const&, DiveTerms const&) = default;
};

struct Stars {
    bool won = false;
    bool unharmed = false; ///< No life was lost.
    bool within_par = false;

    [[nodiscard]] int count() const {
        return (won ? 1 : 0) + (unharmed ? 1 : 0) + (within_par ? 1 : 0);
    }

    friend bool operator==(Stars, Stars) = default;
};

/// How a dive was won.
struct Win {
    std::int64_t ticks = 0; ///< From the game's start, with its pauses.
    bool unharmed = false;

    friend bool operator==(Win, Win) = default;
};

/// A dive's clock. It stops when the level is cleared.
std::int64_t dive_ticks(State const& state);

/// None unless the level is cleared.
std::optional<Win> win_in(State const& state);

Stars stars_for(std::optional<Win> win, DiveTerms const& terms);

ModePtr dive_mode(Map map, DiveTerms terms);

/// A signature of a dive's map, rules, level, lives and seating, but not of its par or its place in
/// a pack. Stars are filed under it.
std::string dive_id(GameSetup const& dive);

/// What `dive_id` was for each of its earlier versions, with this seating.
std::vector<std::string> earlier_dive_ids(GameSetup const& dive);

} // namespace ghostreef
