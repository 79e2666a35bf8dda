#pragma once

#include "ghostreef/pilot/distance_cache.hpp"
#include "ghostreef/pilot/pilot.hpp"

#include <memory>

namespace ghostreef {

/// Plays whatever part the game gives its seat, with one pilot for a submarine and one for a ghost.
class SeatedPilot final : public Pilot {
public:
    SeatedPilot(std::unique_ptr<Pilot> diver, std::unique_ptr<Pilot> hunter, int seat);

    Input next_input(State const& state, Level const& level) override;
    [[nodiscard]] PilotThoughts thoughts() const override;

private:
    std::unique_ptr<Pilot> diver_;
    std::unique_ptr<Pilot> hunter_;
    int seat_;
    bool is_diving_ = false;
    DistanceCache cache_;
};

} // namespace ghostreef
