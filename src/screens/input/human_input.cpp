#include "input/human_input.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "widgets/touch_words.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {

std::optional<Direction> direction_of(Button button) {
    switch (button) {
    case Button::up: return Direction::up;
    case Button::left: return Direction::left;
    case Button::down: return Direction::down;
    case Button::right: return Direction::right;
    default: return std::nullopt;
    }
}

std::optional<Direction> fresh_direction(WindowEvent const& event) {
    return event.freshly_presses(event.button) ? direction_of(event.button) : std::nullopt;
}

bool asks_swap(WindowEvent const& event) {
    // A tap anywhere does it too.
    if (event.is_touch() && event.freshly_presses(Button::confirm)) return true;
    return event.freshly_presses(is_pad(event.device) ? swap_on_pad : Button::swap);
}

std::string lamp_key_alone(Controls const& controls) {
    if (controls.touch_in_use()) return std::string{tap_as_key};
    return controls.pad_in_use() ? controls.label(Button::swap) : tr_in("key", "Space");
}

void HumanInput::handle(WindowEvent const& event) {
    if (std::optional<Direction> const direction = fresh_direction(event))
        pressed_.presses.push_back(*direction);
    if (asks_swap(event)) pressed_.swap = pressed_.lamp = true;
    // Two people cannot share Space.
    if (!device && event.freshly_presses(Button::confirm) && event.character == U' ')
        pressed_.lamp = true;
}

Input HumanInput::take_input(GameRun const& run) {
    Input input = std::exchange(pressed_, {});
    for (Button const button : controls_.held(device)) {
        std::optional<Direction> const direction = direction_of(button);
        if (direction && std::ranges::count(input.held, *direction) == 0)
            input.held.push_back(*direction);
    }
    // At half time, the next tick is the first of the other half.
    State const& state = run.state();
    input.swap = input.swap && state.has_hunter() && seat_ != coming_diver(state);
    input.lamp = input.lamp && run.level().gear().tool() != nullptr && !state.is_hunter(seat_);
    return assist != nullptr ? assist->steer(run, seat_, input) : input;
}

} // namespace ghostreef
