#pragma once

#include "search/look_ahead.hpp"

#include <cstdint>

namespace ghostreef {

/// Keeps a plan from tick to tick: follows it, checks it against what chance has brought since,
/// and searches for a better one during the beat before that is needed.
class Planner {
public:
    explicit Planner(std::uint64_t seed) : dice_{Random{~seed}.next()} {}

    /// The move for a tick of play that follows the last call's. Spends at most `budget` steps.
    Direction next_move(State const& state, Level const& level, DistanceCache& cache, int budget);

    /// For when the next call does not follow the last.
    void forget();

    [[nodiscard]] Plan const& plan() const { return plan_; }
    [[nodiscard]] int steps_used() const { return steps_used_; }

private:
    void start_search(State const& state, Level const& level);
    void adopt_best_plan();
    void end_beat();

    Random dice_;
    LookAhead look_ahead_;
    bool searching_ = false;
    int steps_used_ = 0;

    Plan plan_;
    Ticks beat_age_ = 0;
    int beats_since_check_ = 0;
    int beats_since_search_ = 0;
    bool has_news_ = false; ///< Of chance, since the last check began.
    Worth chosen_risk_ = 0; ///< The plan's, when it last won against others.

    int progress_ = 0;
    Ticks hunger_ = 0;
};

} // namespace ghostreef
