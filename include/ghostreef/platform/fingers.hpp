#pragma once

#include "ghostreef/platform/swipe.hpp"
#include "ghostreef/platform/window_event.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

/// What a screen makes of a finger.
enum class TouchUse : std::uint8_t {
    menu,     ///< A tap clicks, and a drag turns the wheel.
    mouse,    ///< A tap clicks, and a drag holds the left button.
    steering, ///< A swipe presses its way, and a tap is `Button::confirm`.
};

struct TouchButton {
    Rect pixels;
    Button button = Button::none;
};

/// What the last frame has drawn for fingers.
struct TouchTargets {
    std::vector<TouchButton> buttons;
    std::vector<Rect> clickable; ///< In pixels. A tap just beside one of them is moved into it.
};

/// Turns the fingers on a touch screen into the events of a pad or a mouse. Places are in pixels.
class Fingers {
public:
    using Events = std::vector<WindowEvent>;

    // In points.
    static constexpr int reach = 14;
    static constexpr int notch = 36;

    /// For a screen that has just come to the top. A finger that is down can only steer there.
    void begin_screen(TouchUse use);

    void put_down(std::int64_t id, Point pixel);
    Events move(std::int64_t id, Point pixel);
    Events lift(std::int64_t id, Point pixel);
    void forget() { fingers_.clear(); }

    /// The buttons under fingers, and the ways of strokes that are not lifted yet. Newest first.
    [[nodiscard]] std::vector<Button> held() const;

    TouchTargets targets;
    float density = 1; ///< Pixels to a point.

private:
    struct Finger {
        std::int64_t id;
        Point start;
        Swipe swipe;
        Button button;         ///< The one on the screen that it rests on.
        int scrolled = 0;      ///< In notches.
        bool is_spent = false; ///< It came down on another screen, or beside another finger.

        [[nodiscard]] bool has_moved() const { return swipe.way() != Button::none; }
    };

    [[nodiscard]] Point in_points(Point pixel) const;
    [[nodiscard]] int to_pixels(int points) const;
    [[nodiscard]] Button button_near(Point pixel) const;
    [[nodiscard]] Point aimed(Point pixel) const;
    [[nodiscard]] Events tap(Finger const& finger) const;
    Events scroll(Finger& finger, Point pixel) const;

    TouchUse use_ = TouchUse::menu;
    std::vector<Finger> fingers_; ///< The last to have come down or turned is the last.
};

} // namespace ghostreef
