#pragma once

#include "doubles.hpp"
#include "forecast.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/pilot/voters.hpp"
#include "shadows.hpp"

namespace ghostreef {

/// How many beats ahead the pilot looks.
inline constexpr int horizon = 60;

/// Where a series of imagined moves has led, and what it is worth.
struct Line {
    static constexpr int fully_exposed = 1 << 16;

    State state;
    Shadows shadows{};
    Doubles doubles{};
    bool ate_power_dot = false;
    int exposure = fully_exposed; ///< To wanderers. A fork lowers it, and each beat raises it.
    int beats = 0;                ///< The whole horizon once the level is cleared.
    Worth gains = 0;
    Worth risk = 0;
    Worth value = 0; ///< The gains, less the risk, and the voters' opinion of its end.
};

/// Plays moves at the ends of lines that share a start, and values them.
class Judge {
public:
    /// `hunger` is how long no dot has been eaten. Returns the steps that it took.
    int prepare(State const& start, Level const& level, Ticks hunger);

    /// Adds one beat to a line. Returns false if it ends in a death that no luck would prevent.
    bool play(Line& line, Level const& level, Distances& distances, Direction move) const;

private:
    bool play_tick(Line& line, Level const& level, Direction move) const;
    [[nodiscard]] bool is_surely_caught(Line const& line, Level const& level) const;
    [[nodiscard]] Worth gains_of(Events const& events, State const& state,
                                 Level const& level) const;
    void weigh(Line& line, Level const& level, Distances& distances) const;

    Forecast forecast_;
    int urgency_ = 1; ///< What a dot counts for in this search, in `dot_worth`.
};

/// A line's value for choosing among lines of different lengths.
Worth final_value(Line const& line);

} // namespace ghostreef
