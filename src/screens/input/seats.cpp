#include "input/seats.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "widgets/seat_figures.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// A pilot stands ready in every seat, since a person can hand over to it.
ProgramChoice programs_for(PlayGame const& request) {
    PilotName const pilot = request.pilot == PilotName::none ? PilotName::search : request.pilot;
    ProgramChoice choice = request.programs();
    choice.pilots = {pilot, pilot};
    return choice;
}

} // namespace

Seats::Seats(PlayGame const& request, SeatAssignments const& assignments, Controls const& controls)
    : assignments_(assignments), controls_(controls), count_(request.setup.seats()),
      piloted_(request.pilot != PilotName::none),
      humans_{HumanInput{controls, 0}, HumanInput{controls, 1}},
      programs_(programs_for(request), write_empty_replay, Bot::glance) {}

bool Seats::fill(Session& session, JunctionAssist* assist) {
    for (int seat = 0; seat < count_; ++seat) {
        HumanInput& human = humans_[seat];
        human.device = device_of(seat);
        human.assist = assist;
        if (!is_person(seat)) human.forget_presses();
        if (are_chosen() && assignments_[seat].is_pilot)
            programs_.change_pilot(seat, assignments_[seat].strength, session.run().setup().seed);
        session.seats[seat] = is_person(seat) ? &human : &programs_.source(seat);
    }
    bool const are_ready = session.is_ready();
    waited_for_bots_ = are_ready || session.fault() ? 0 : waited_for_bots_ + 1;
    return are_ready;
}

bool Seats::are_taken() const {
    auto const is_connected = [this](SeatAssignment one) {
        return controls_.is_connected(one.device);
    };
    return people() < most_seats || std::ranges::all_of(assignments_, is_connected);
}

Pilot const* Seats::pilot() const {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (filler_of(seat) == Filler::pilot) return &programs_.pilot(seat);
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

void Seats::forget_buttons() {
    for (HumanInput& human : humans_) human.forget_buttons();
}

void Seats::let_pilots_look(GameRun const& run) {
    for (int seat = 0; seat < most_seats; ++seat) {
        if (filler_of(seat) == Filler::pilot) programs_.source(seat).take_input(run);
    }
}

std::vector<Hint> Seats::hints(State const& state) const {
    std::vector<Hint> hints;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (!is_person(seat)) continue;
        hints.push_back(steering_hint(seat));
        if (state.has_hunter() && seat != coming_diver(state))
            hints.push_back(
                {.buttons = {Button::swap}, .action = tr("Swap ghost"), .device = device_of(seat)});
    }
    return hints;
}

std::vector<Hint> Seats::lamp_hints(GameRun const& run) const {
    std::vector<Hint> hints;
    Fitting const* const tool = run.level().gear().tool();
    if (tool == nullptr) return hints;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (!is_person(seat) || run.state().is_hunter(seat)) continue;
        std::optional<Device> const device = device_of(seat);
        hints.push_back({.buttons = {Button::swap},
                         .action = (run.state().has_mate() ? player_name(seat) + ": " : "") +
                                   tr_data(tool->name),
                         .keys = device ? "" : tr_in("key", "Space"),
                         .device = device});
    }
    return hints;
}

std::string Seats::lamp_keys(State const& state) const {
    std::string keys;
    for (int seat = 0; seat < most_seats; ++seat) {
        if (!is_person(seat) || state.is_hunter(seat)) continue;
        std::optional<Device> const device = device_of(seat);
        std::string const key =
            device ? controls_.label(Button::swap, *device) : lamp_key_alone(controls_);
        if (key.empty()) continue; // A finger has no key.
        // Translators: two keys.
        keys = keys.empty() || keys == key ? key : tr_in("keys", "{} or {}", keys, key);
    }
    return keys;
}

Hint Seats::steering_hint(int seat) const {
    std::optional<Device> const device = device_of(seat);
    std::string const alone = controls_.touch_in_use() ? tr("Swipe to steer") : tr("Steer");
    std::vector const letters{Button::up, Button::left, Button::down, Button::right};
    return {.buttons = device == Device::second_keys ? letters : arrow_buttons,
            .action = device ? player_name(seat) : alone,
            .device = device,
            .on_touch = Hint::OnTouch::words};
}

Seats::Filler Seats::filler_of(int seat) const {
    if (seat >= count_) return Filler::nobody;
    if (programs_.is_bot(seat)) return Filler::bot;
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
