#pragma once

#include "ghostreef/platform/fingers.hpp"
#include "ghostreef/platform/pacer.hpp"
#include "ghostreef/platform/window.hpp"
#include "ghostreef/platform/window_event.hpp"

#include <deque>
#include <memory>
#include <optional>
#include <vector>

union SDL_Event;

namespace ghostreef {

class Pads;

/// A pad's left stick.
struct Stick {
    Point tilt{};                    ///< In percent of its travel, to the right and down.
    Button direction = Button::none; ///< None in the dead zone.
};

/// The keyboard, mouse, pads and fingers as one stream of events, and what is held down.
class Controls {
public:
    explicit Controls(Window const& window);
    ~Controls();
    Controls(Controls const&) = delete;
    Controls& operator=(Controls const&) = delete;

    /// Looking for pads can be slow, so it is left until the first frame is up.
    static void connect_pads();

    std::optional<WindowEvent> poll();

    /// Sleeps until there may be an event, or for `longest`.
    void wait(std::chrono::milliseconds longest) const;

    /// Newest first, on one device or on all.
    [[nodiscard]] std::vector<Button> held(std::optional<Device> device = {}) const;
    [[nodiscard]] bool is_held(Button button) const;

    /// The button's name on the device that was last used; empty if it has none there.
    [[nodiscard]] std::string label(Button button) const;
    [[nodiscard]] std::string label(Button button, Device device) const;
    [[nodiscard]] bool pad_in_use() const { return pad_in_use_; }
    [[nodiscard]] bool touch_in_use() const { return touch_in_use_; }

    /// Until another device is used, as if the screen had been touched.
    void expect_touch() { touch_in_use_ = true; }

    /// Pixels to a point.
    [[nodiscard]] float density() const;

    [[nodiscard]] bool is_connected(Device device) const;

    /// How far every stick must be tilted before it steers, in percent of its travel.
    void set_dead_zone(int percent);

    /// The one that is tilted furthest. None without a pad.
    [[nodiscard]] std::optional<Stick> stick() const;

    /// Not a set of keys that has lost a direction under Options.
    [[nodiscard]] bool can_steer(Device device) const;

    /// Typing is off during play, where an input method would swallow WASD.
    static void allow_typing(bool allowed);

    static std::string clipboard();

    /// Returns whether the system took it.
    static bool set_clipboard(std::string const& text);

    Bindings bindings;
    Fingers fingers;

private:
    struct Held {
        int pad; ///< -1 for the keyboard.
        int code;
        Button button;
        Device device;
    };

    void translate(SDL_Event const& event);
    void translate_key(SDL_Event const& event);
    void compose(std::string text);
    void translate_finger(SDL_Event const& event);
    void translate_pad(SDL_Event const& event);
    void repeat_pad_direction();
    void release(int pad, int code);

    Window const& window_;
    std::unique_ptr<Pads> pads_;
    std::deque<WindowEvent> events_;
    std::vector<Held> held_;
    bool pad_in_use_ = false;
    bool touch_in_use_ = false;
    bool is_composing_ = false;
    Clock::time_point next_repeat_;
};

} // namespace ghostreef
