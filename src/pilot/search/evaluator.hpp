#pragma once

#include "ghostreef/game/step.hpp"
#include "ghostreef/pilot/voting/voters.hpp"
#include "risk/forecast.hpp"
#include "risk/ghost_hypotheses.hpp"
#include "risk/reachable_tiles.hpp"
#include "search/weights.hpp"

#include <optional>

namespace ghostreef {

/// How many beats ahead the pilot looks.
inline constexpr int horizon = 60;

/// Where a series of imagined moves has led, and what it is worth.
struct Line {
    static constexpr int fully_exposed = 1 << 16;

    State state;
    Tile end{}; ///< Where the player is.
    ReachableTiles reachable{};
    GhostHypotheses hypotheses{};
    bool ate_power_dot = false;
    int exposure = fully_exposed; ///< To wanderers. A fork lowers it, and each beat raises it.
    int beats = 0;                ///< The whole horizon once the level is cleared.
    Ticks held = 0;               ///< For how long of it a sonar has held the ghosts.
    Worth gains = 0;
    Worth risk = 0;
    Worth value = 0; ///< The gains, less the risk, and the voters' opinion of its end.
};

/// Plays moves at the ends of lines that share a start, and values them.
class Evaluator {
public:
    /// `stalled_ticks` is how long the goal has come no nearer, and `foresight` is as for
    /// `SearchPilot`. Returns the steps that it took.
    int prepare(State const& start, Level const& level, Ticks stalled_ticks, int foresight);

    /// Adds one beat to a line. Returns false if it ends in a death that no luck would prevent.
    bool play(Line& line, Level const& level, DistanceCache& cache, Direction move) const;

    /// Adds one beat to a line without valuing it. Returns the futures that survive that beat.
    Futures survivors(Line& line, Level const& level, Direction move) const;

    /// What chance has shown by the end of a line.
    [[nodiscard]] KnownChance known_chance(Line const& line, Level const& level) const;

private:
    bool play_beat(Line& line, Level const& level, Direction move) const;
    bool play_tick(Line& line, Level const& level, Direction move) const;
    [[nodiscard]] std::optional<Worth> cost_of_catch(Line const& line, Level const& level) const;
    [[nodiscard]] Worth gains_of(Events const& events, State const& state,
                                 Level const& level) const;
    void weigh(Line& line, Level const& level, DistanceCache& cache) const;

    Forecast forecast_;
    Weights weights_;
    int foresight_ = horizon;
};

/// A line's value for choosing among lines of different lengths.
Worth final_value(Line const& line);

} // namespace ghostreef
