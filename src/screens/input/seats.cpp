#include "input/seats.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "widgets/seat_figures.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool is_hunter(State const& state, int seat) {
    return state.seating == Seating::hunt && seat != coming_diver(state);
}

} // namespace

int coming_diver(State const& state) {
    return is_half_time(state) ? 1 : state.diver;
}

void Seats::begin(PlayGame const& request) {
    seating_ = request.setup.seating;
    bots_.begin(request);
    PilotName const name = request.pilot == PilotName::none ? PilotName::search : request.pilot;
    for (int seat = 0; seat < seat_count(seating_); ++seat)
        pilots_[seat] = make_pilot(name, request.setup.seed, seat);
}

bool Seats::are_taken() const {
    auto const is_connected = [this](SeatAssignment one) {
        return controls_.is_connected(one.device);
    };
    return people() < most_seats || std::ranges::all_of(assignments_, is_connected);
}

Pilot const* Seats::pilot() const {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (filler_of(seat) == Filler::pilot) return pilots_[seat].get();
    }
    return nullptr;
}

void Seats::handle(WindowEvent const& event) {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (device_of(seat).value_or(event.device) == event.device) humans_[seat].handle(event);
    }
}

void Seats::forget_presses() {
    for (HumanInput& human : humans_) human.forget_presses();
}

void Seats::forget_swaps() {
    for (HumanInput& human : humans_) human.forget_swap();
}

Seats::Inputs Seats::take_inputs(GameRun const& run) {
    Inputs inputs;
    for (int seat = 0; seat < seat_count(seating_); ++seat) {
        inputs[seat] = humans_[seat].take_input(device_of(seat));
        inputs[seat].swap = inputs[seat].swap && is_hunter(run.state(), seat);
        if (filler_of(seat) == Filler::bot) inputs[seat] = bots_.input(seat);
        if (filler_of(seat) == Filler::pilot)
            inputs[seat] = pilots_[seat]->next_input(run.state(), run.level());
    }
    return inputs;
}

void Seats::let_pilots_look(GameRun const& run) {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (filler_of(seat) == Filler::pilot) pilots_[seat]->next_input(run.state(), run.level());
    }
}

std::vector<Hint> Seats::hints(State const& state) const {
    std::vector<Hint> hints;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (!is_person(seat)) continue;
        hints.push_back(steering_hint(seat));
        if (is_hunter(state, seat))
            hints.push_back(
                {.buttons = {Button::swap}, .action = tr("Swap ghost"), .device = device_of(seat)});
    }
    return hints;
}

Hint Seats::steering_hint(int seat) const {
    std::optional<Device> const device = device_of(seat);
    std::vector const letters{Button::up, Button::left, Button::down, Button::right};
    return {.buttons = device == Device::second_keys ? letters : arrow_buttons,
            .action = device ? player_name(seat) : tr("Steer"),
            .device = device};
}

Seats::Filler Seats::filler_of(int seat) const {
    if (seat >= seat_count(seating_)) return Filler::nobody;
    if (bots_.has(seat)) return Filler::bot;
    return piloted_ || (are_chosen() && assignments_[seat].is_pilot) ? Filler::pilot
                                                                     : Filler::person;
}

int Seats::people() const {
    return int{is_person(0)} + int{is_person(1)};
}

std::optional<Device> Seats::device_of(int seat) const {
    return people() == most_seats ? std::optional{assignments_[seat].device} : std::nullopt;
}

} // namespace ghostreef
