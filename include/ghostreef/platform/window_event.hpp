#pragma once

#include "ghostreef/platform/button.hpp"
#include "ghostreef/platform/geometry.hpp"

#include <cstdint>
#include <string>

namespace ghostreef {

struct WindowEvent {
    enum class Kind : std::uint8_t {
        press,     ///< Of a key, or on a pad.
        text,      ///< Typed or pasted characters, while a screen takes text.
        composing, ///< What an input method has so far, in place of the last. Empty when it stops.
        mouse_move,
        click,
        release, ///< Of a mouse button.
        wheel,
        touched, ///< A finger has come down, perhaps on a button, and has done nothing yet.
        dropped_file,
        interrupted, ///< The window lost the focus, or a pad was pulled out.
        exposed,     ///< The window must be drawn again.
        textures_lost,
        close,     ///< The user asks to close the window, and can be asked back.
        terminate, ///< A signal ends the program.
    };
    enum class Mouse : std::uint8_t { none, left, right };

    static constexpr char32_t backspace = U'\b';
    static constexpr char32_t delete_key = 0x7F;

    Kind kind = Kind::exposed;

    Button button = Button::none;
    Scancode scancode = Scancode::none; ///< None for a pad.
    Device device = Device::none;       ///< Of a press or a touch, or the pad that was pulled out.
    char32_t character = 0;             ///< The key's own in the user's layout, if it has one.
    bool repeat = false;
    bool control = false;
    bool shift = false;
    bool from_stick = false;
    bool pastes = false; ///< It is one of the keys for that, and no screen takes text.

    Point pixel{};
    Point at{};                ///< The same place on the stage, filled in by whoever knows it.
    Mouse mouse = Mouse::none; ///< Clicked, or held during a move.
    Point wheel{};             ///< Notches to the right and down.

    std::string text{}; ///< Typed characters or a file's path, in UTF-8.

    /// A press of the button, or its repeat while held.
    [[nodiscard]] bool presses(Button which) const {
        return kind == Kind::press && button == which;
    }
    [[nodiscard]] bool freshly_presses(Button which) const { return presses(which) && !repeat; }
    [[nodiscard]] bool is_control_and(char32_t letter) const {
        return kind == Kind::press && control && character == letter && !repeat;
    }
    [[nodiscard]] bool is_touch() const { return device == Device::touch; }
    [[nodiscard]] bool clicks(Rect area) const {
        return kind == Kind::click && mouse == Mouse::left && area.contains(at);
    }
};

} // namespace ghostreef
