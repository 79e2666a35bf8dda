#include "two_player/seated_pilot.hpp"

#include "two_player/seat_view.hpp"

#include <utility>

namespace ghostreef {

SeatedPilot::SeatedPilot(std::unique_ptr<Pilot> diver, std::unique_ptr<Pilot> hunter, int seat)
    : diver_(std::move(diver)), hunter_(std::move(hunter)), seat_(seat) {}

Input SeatedPilot::next_input(State const& state, Level const& level) {
    if (state.has_mate()) {
        Player const& own = state.life.submarine(seat_);
        // The second start may lie behind gates.
        bool const is_shut_in = own.at_centre() && level.maze(state).exits(own.tile()).empty();
        is_diving_ = own.disabled == 0 && !is_shut_in;
        if (!is_diving_) return {};
        return diver_->next_input(crew_view(state, level, cache_, seat_), level);
    }
    is_diving_ = state.diver == seat_;
    if (!is_diving_)
        return state.life.ghost_control.slot ? hunter_->next_input(state, level) : Input{};
    if (state.has_hunter()) return diver_->next_input(divers_view(state), level);
    return diver_->next_input(state, level);
}

PilotThoughts SeatedPilot::thoughts() const {
    return is_diving_ ? diver_->thoughts() : PilotThoughts{};
}

} // namespace ghostreef
