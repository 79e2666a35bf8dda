#pragma once

#include "ghostreef/pilot/distance_cache.hpp"
#include "ghostreef/pilot/pilot.hpp"

namespace ghostreef {

/// Does what the voters want, tick by tick, and looks no further.
class VotesPilot final : public Pilot {
public:
    Input next_input(State const& state, Level const& level) override;
    [[nodiscard]] PilotThoughts thoughts() const override { return thoughts_; }

private:
    DistanceCache cache_;
    PilotThoughts thoughts_;
};

} // namespace ghostreef
