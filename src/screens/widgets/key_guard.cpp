#include "widgets/key_guard.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {

bool KeyGuard::stops(WindowEvent const& event) {
    // An input method sends text with no press before it.
    if (event.kind == WindowEvent::Kind::text) return std::exchange(stops_text_, false);
    if (event.kind != WindowEvent::Kind::press) return false;
    stops_text_ = stops_press(event);
    return stops_text_;
}

void KeyGuard::tick() {
    rest_left_ = std::max(rest_left_ - 1, 0);
    stops_text_ = false;
}

bool KeyGuard::stops_press(WindowEvent const& press) {
    if (rest_left_ > 0 && steers(press.button)) {
        rest_left_ = rest;
        return true;
    }
    if (press.repeat) {
        return press.scancode != last_fresh_press_.scancode ||
               press.button != last_fresh_press_.button;
    }
    // Any other key shows that the dialog has been seen.
    rest_left_ = 0;
    last_fresh_press_ = press;
    return false;
}

} // namespace ghostreef
