#include "play/practice.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "input/human_input.hpp"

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
    std::vector<Hint> hints{{{Button::rewind}, tr("Rewind")},
                            {{Button::slow}, tr("Slow")},
                            {{Button::step}, tr_in("one tick", "Step")}};
    if (hold == Hold::none) {
        hints.push_back({{Button::invincible}, tr("Invincible")});
        if (has_seat_for_pilot) hints.push_back({{Button::pilot}, tr("Pilot")});
    } else {
        hints.push_back({{Button::confirm}, tr("Go on")});
    }
    return hints;
}

std::string Practice::caption() const {
    std::vector<std::string> words;
    if (hold != Hold::none) words.push_back(tr("held"));
    if (speed != 100) words.push_back(speed == 50 ? tr("half speed") : tr("quarter speed"));
    if (invincible) words.push_back(tr("invincible"));
    if (piloted) words.push_back(tr("pilot"));
    return fmt::to_string(fmt::join(words, ", "));
}

} // namespace ghostreef
