#include "play/practice.hpp"

#include "steering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ghostreef {

void Practice::handle(WindowEvent const& event) {
    if (event.freshly_presses(Button::slow)) speed = speed == 25 ? 100 : speed / 2;
    if (event.freshly_presses(Button::invincible)) invincible = !invincible;
    if (event.freshly_presses(Button::pilot) && has_seat_for_pilot) piloted = !piloted;
    if (event.presses(Button::step)) {
        hold = Hold::stepping;
        ++steps_due;
    }
    bool const steers = event.kind == WindowEvent::Kind::press && direction_of(event.button);
    if (event.freshly_presses(Button::confirm) || (steers && hold == Hold::after_rewind))
        hold = Hold::none;
}

bool Practice::lets_tick_pass() {
    if (steps_due == 0) return hold == Hold::none;
    --steps_due;
    return true;
}

std::vector<Hint> Practice::hints() const {
    std::vector<Hint> hints{
        {{Button::rewind}, "Rewind"}, {{Button::slow}, "Slow"}, {{Button::step}, "Step"}};
    if (hold == Hold::none) {
        hints.push_back({{Button::invincible}, "Invincible"});
        if (has_seat_for_pilot) hints.push_back({{Button::pilot}, "Pilot"});
    } else {
        hints.push_back({{Button::confirm}, "Go on"});
    }
    return hints;
}

std::string Practice::caption() const {
    std::vector<std::string_view> words;
    if (hold != Hold::none) words.emplace_back("held");
    if (speed != 100) words.emplace_back(speed == 50 ? "half speed" : "quarter speed");
    if (invincible) words.emplace_back("invincible");
    if (piloted) words.emplace_back("pilot");
    return fmt::to_string(fmt::join(words, ", "));
}

} // namespace ghostreef
