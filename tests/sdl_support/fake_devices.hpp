#pragma once

#include <SDL.h>

namespace ghostreef {

/// Makes SDL use an invisible window in English, and by default find no sound device.
struct DummyDrivers {
    explicit DummyDrivers(char const* audio = "none") {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", audio, 1);
        SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
        SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        SDL_setenv("LANGUAGE", "en", 1);
    }
};

inline SDL_Window* only_window() {
    // Its id depends on how many windows there have been before.
    for (Uint32 id = 1;; ++id) {
        if (SDL_Window* const found = SDL_GetWindowFromID(id)) return found;
    }
}

inline void send_key(SDL_Scancode key, bool down, Uint16 modifiers = KMOD_NONE,
                     bool repeat = false) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.repeat = repeat ? 1 : 0;
    event.key.keysym = {key, SDL_GetKeyFromScancode(key), modifiers, 0};
    SDL_PushEvent(&event);
}

/// At a place in the window, in points.
inline void send_finger(SDL_EventType type, int x, int y, SDL_FingerID finger = 0) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(only_window(), &width, &height);
    SDL_Event event{};
    event.type = type;
    event.tfinger.fingerId = finger;
    event.tfinger.x = (static_cast<float>(x) + 0.5F) / static_cast<float>(width);
    event.tfinger.y = (static_cast<float>(y) + 0.5F) / static_cast<float>(height);
    SDL_PushEvent(&event);
}

/// SDL's virtual game controller, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad()
        : index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0)),
          joystick_(SDL_JoystickOpen(index_)) {}

    ~VirtualPad() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(index_);
    }

    VirtualPad(VirtualPad const&) = delete;
    VirtualPad& operator=(VirtualPad const&) = delete;

    void set_button(int button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }

    void set_stick(int x, int y) const {
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(x));
        SDL_JoystickSetVirtualAxis(joystick_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(y));
        SDL_JoystickUpdate();
    }

private:
    int index_;
    SDL_Joystick* joystick_;
};

} // namespace ghostreef
