#include "ghostreef/platform/fingers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace ghostreef {
namespace {

WindowEvent touch_press(Button button) {
    return {.kind = WindowEvent::Kind::press, .button = button, .device = Device::touch};
}

WindowEvent touch_at(WindowEvent::Kind kind, Point pixel, bool is_down = true) {
    return {.kind = kind,
            .device = Device::touch,
            .pixel = pixel,
            .mouse = is_down ? WindowEvent::Mouse::left : WindowEvent::Mouse::none};
}

WindowEvent hover_at(Point pixel) {
    return touch_at(WindowEvent::Kind::mouse_move, pixel, false);
}

Point nearest_in(Rect area, Point pixel) {
    return {std::max(std::min(pixel.x, area.right() - 1), area.x),
            std::max(std::min(pixel.y, area.bottom() - 1), area.y)};
}

int distance_to(Rect area, Point pixel) {
    Point const gap = nearest_in(area, pixel) - pixel;
    return std::max(std::abs(gap.x), std::abs(gap.y));
}

} // namespace

void Fingers::begin_screen(TouchUse use) {
    use_ = use;
    targets = {};
    for (Finger& finger : fingers_) {
        finger.is_spent = true;
        finger.button = Button::none;
    }
}

void Fingers::put_down(std::int64_t id, Point pixel) {
    std::erase_if(fingers_, [id](Finger const& finger) { return finger.id == id; });
    // There is only one pointer.
    bool const is_second =
        use_ != TouchUse::steering && std::ranges::any_of(fingers_, [](Finger const& other) {
            return !other.is_spent && other.has_moved();
        });
    fingers_.push_back({id, pixel, Swipe{in_points(pixel)}, button_near(pixel), 0, is_second});
}

Fingers::Events Fingers::move(std::int64_t id, Point pixel) {
    auto const finger = std::ranges::find(fingers_, id, &Finger::id);
    if (finger == fingers_.end()) return {};
    bool const had_moved = finger->has_moved();
    bool const turns = finger->swipe.move_to(in_points(pixel));
    if (!finger->has_moved()) return {};
    finger->button = Button::none;
    if (use_ == TouchUse::steering) {
        if (!turns) return {};
        std::rotate(finger, finger + 1, fingers_.end());
        return {touch_press(fingers_.back().swipe.way())};
    }
    if (finger->is_spent) return {};
    if (use_ == TouchUse::menu) return scroll(*finger, pixel);
    WindowEvent const drag = touch_at(WindowEvent::Kind::mouse_move, pixel);
    if (had_moved) return {drag};
    return {hover_at(finger->start), touch_at(WindowEvent::Kind::click, finger->start), drag};
}

Fingers::Events Fingers::lift(std::int64_t id, Point pixel) {
    // A quick flick may be reported only by its two ends.
    Events events = move(id, pixel);
    auto const found = std::ranges::find(fingers_, id, &Finger::id);
    if (found == fingers_.end()) return events;
    Finger const finger = *found;
    fingers_.erase(found);
    if (finger.is_spent) return events;
    if (!finger.has_moved()) events = tap(finger);
    if (use_ == TouchUse::mouse && finger.button == Button::none)
        events.push_back(touch_at(WindowEvent::Kind::release, pixel, false));
    return events;
}

std::vector<Button> Fingers::held() const {
    std::vector<Button> buttons;
    for (Finger const& finger : fingers_) {
        bool const steers = use_ == TouchUse::steering && finger.has_moved();
        Button const button = steers ? finger.swipe.way() : finger.button;
        if (button != Button::none) buttons.insert(buttons.begin(), button);
    }
    return buttons;
}

Point Fingers::in_points(Point pixel) const {
    auto const points = [this](int pixels) {
        return static_cast<int>(std::lround(static_cast<float>(pixels) / density));
    };
    return {points(pixel.x), points(pixel.y)};
}

int Fingers::to_pixels(int points) const {
    return std::max(static_cast<int>(std::lround(static_cast<float>(points) * density)), 1);
}

Button Fingers::button_near(Point pixel) const {
    auto const gap = [pixel](TouchButton const& one) { return distance_to(one.pixels, pixel); };
    auto const nearest = std::ranges::min_element(targets.buttons, {}, gap);
    // They are large, and what lies beside them must stay within reach.
    bool const is_near = nearest != targets.buttons.end() && gap(*nearest) <= to_pixels(reach / 2);
    return is_near ? nearest->button : Button::none;
}

Point Fingers::aimed(Point pixel) const {
    auto const gap = [pixel](Rect area) { return distance_to(area, pixel); };
    auto const nearest = std::ranges::min_element(targets.clickable, {}, gap);
    if (nearest == targets.clickable.end() || gap(*nearest) > to_pixels(reach)) return pixel;
    // Well inside, since the stage's units are rounded.
    return nearest_in(nearest->inset(to_pixels(2)), pixel);
}

Fingers::Events Fingers::tap(Finger const& finger) const {
    if (finger.button != Button::none) return {touch_press(finger.button)};
    if (use_ == TouchUse::steering) return {touch_press(Button::confirm)};
    Point const pixel = use_ == TouchUse::menu ? aimed(finger.start) : finger.start;
    return {hover_at(pixel), touch_at(WindowEvent::Kind::click, pixel)};
}

Fingers::Events Fingers::scroll(Finger& finger, Point pixel) const {
    int const notches = (finger.start.y - pixel.y) / to_pixels(notch) - finger.scrolled;
    if (notches == 0) return {hover_at(pixel)};
    finger.scrolled += notches;
    return {{.kind = WindowEvent::Kind::wheel, .device = Device::touch, .wheel = {0, notches}},
            hover_at(pixel)};
}

} // namespace ghostreef
