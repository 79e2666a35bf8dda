#pragma once

#include "ghostreef/pilot/distance_cache.hpp"
#include "ghostreef/pilot/pilot.hpp"

#include <cstdint>
#include <memory>
#include <optional>

namespace ghostreef {

/// The voters with look-ahead: it plays lines on copies of the state, and follows the one that
/// they like best among those that survive.
class SearchPilot final : public Pilot {
public:
    /// The most that it thinks in one tick. A step is one imagined tick, or as much other work.
    static constexpr int steps_per_tick = 10'000;

    /// With a `foresight`, it reckons with the ghosts for only so many beats ahead.
    explicit SearchPilot(std::uint64_t seed, int budget = steps_per_tick,
                         std::optional<int> foresight = {});
    ~SearchPilot() override;

    Input next_input(State const& state, Level const& level) override;
    [[nodiscard]] PilotThoughts thoughts() const override;

    /// What the last `next_input` cost.
    [[nodiscard]] int steps_used() const { return steps_used_; }

private:
    class Planner;
    class Stalemate;

    [[nodiscard]] bool follows_last_call(State const& state, Level const& level) const;

    int budget_;
    std::unique_ptr<Planner> planner_;
    std::unique_ptr<Stalemate> stalemate_;
    std::optional<Level> level_;
    mutable DistanceCache cache_;
    State seen_; ///< Without the game's generator.
    Player expected_player_;
    int steps_used_ = 0;
};

} // namespace ghostreef
