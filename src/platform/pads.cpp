#include "pads.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {
namespace {

struct PadButton {
    int code;
    Button meaning;
    std::string_view label;
};

constexpr std::array<PadButton, 14> pad_buttons{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Button::up, "↑"},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Button::left, "←"},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Button::down, "↓"},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Button::right, "→"},
    {SDL_CONTROLLER_BUTTON_A, Button::confirm, "A"},
    {SDL_CONTROLLER_BUTTON_B, Button::back, "B"},
    {SDL_CONTROLLER_BUTTON_X, Button::step, "X"},
    {SDL_CONTROLLER_BUTTON_Y, Button::hint, "Y"},
    {SDL_CONTROLLER_BUTTON_START, Button::pause, "Start"},
    {SDL_CONTROLLER_BUTTON_BACK, Button::minds, "Select"},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Button::rewind, "LB"},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Button::slow, "RB"},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, Button::invincible, "L3"},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, Button::pilot, "R3"},
}};

} // namespace

void Pads::add(int device_index) {
    if (SDL_GameController* const controller = SDL_GameControllerOpen(device_index)) {
        pads_[SDL_JoystickGetDeviceInstanceID(device_index)].controller.reset(controller);
    }
}

std::optional<Button> Pads::move_stick(SDL_ControllerAxisEvent const& event) {
    auto const found = pads_.find(event.which);
    if (found == pads_.end()) return std::nullopt;
    Pad& pad = found->second;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTX) pad.x = event.value;
    if (event.axis == SDL_CONTROLLER_AXIS_LEFTY) pad.y = event.value;

    Button const direction = direction_of(pad);
    if (direction == pad.stick) return std::nullopt;
    pad.stick = direction;
    return direction;
}

std::vector<int> Pads::set_dead_zone(int percent) {
    dead_zone_ = percent;
    std::vector<int> resting;
    for (auto& [id, pad] : pads_) {
        if (pad.stick == Button::none || direction_of(pad) != Button::none) continue;
        pad.stick = Button::none;
        resting.push_back(id);
    }
    return resting;
}

std::optional<Stick> Pads::furthest_stick() const {
    if (pads_.empty()) return std::nullopt;
    Pad const& pad = std::ranges::max_element(pads_, {}, [](auto const& entry) {
                         return std::hypot(entry.second.x, entry.second.y);
                     })->second;
    return Stick{{100 * pad.x / SDL_JOYSTICK_AXIS_MAX, 100 * pad.y / SDL_JOYSTICK_AXIS_MAX},
                 pad.stick};
}

/// The direction that a stick has counts for a little more, so that it does not flutter at the dead
/// zone's rim or on a diagonal.
Button Pads::direction_of(Pad const& pad) const {
    int const rim = SDL_JOYSTICK_AXIS_MAX * dead_zone_ / 100;
    int const hysteresis = pad.stick == Button::none ? 0 : std::min(4000, rim / 4);
    if (std::hypot(pad.x, pad.y) <= rim - hysteresis) return Button::none;
    std::array pull{-pad.y, -pad.x, pad.y, pad.x};
    if (pad.stick != Button::none) pull[static_cast<int>(pad.stick)] += hysteresis;
    return static_cast<Button>(std::ranges::max_element(pull) - pull.begin());
}

Button Pads::meaning(int pad_button) {
    for (PadButton const& known : pad_buttons) {
        if (known.code == pad_button) return known.meaning;
    }
    return Button::none;
}

std::string Pads::label(Button button) {
    if (button == Button::swap) button = swap_on_pad;
    for (PadButton const& known : pad_buttons) {
        if (known.meaning == button) return std::string{known.label};
    }
    return {};
}

} // namespace ghostreef
