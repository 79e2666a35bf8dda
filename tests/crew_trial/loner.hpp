#pragma once

#include "ghostreef/pilot/pilot.hpp"

#include <memory>

namespace ghostreef {

/// Sits in a crew, and plays as if it were alone.
class Loner final : public Pilot {
public:
    Loner(PilotName name, std::uint64_t seed, int seat)
        : pilot_(make_pilot(name, seed + seat)), seat_(seat) {}

    Input next_input(State const& state, Level const& level) override {
        State alone = state;
        alone.seating = Seating::alone;
        alone.life.player = state.life.submarine(seat_);
        alone.life.mate = {};
        return alone.life.player.disabled > 0 ? Input{} : pilot_->next_input(alone, level);
    }

private:
    std::unique_ptr<Pilot> pilot_;
    int seat_;
};

} // namespace ghostreef
