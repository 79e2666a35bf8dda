#pragma once

#include "pacman/pilot/pilot.hpp"

#include <cstdint>
#include <memory>

namespace pacman {

/// The voters with look-ahead: it plays lines on copies of the state, and follows the one that
/// they like best among those that survive.
class SearchPilot final : public Pilot {
public:
    /// The most that it thinks in one tick. A step is one imagined tick, or as much other work.
    static constexpr int steps_per_tick = 15'000;

    explicit SearchPilot(std::uint64_t seed);
    ~SearchPilot() override;

    Input next_input(State const& state, Level const& level) override;
    [[nodiscard]] PilotThoughts thoughts() const override;

    /// What the last `next_input` cost.
    [[nodiscard]] int steps_used() const;

private:
    class Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace pacman
