#include "ghostreef/platform/button.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <SDL.h>

#include <algorithm>

namespace ghostreef {
namespace {

static_assert(static_cast<int>(Scancode::last) == SDL_NUM_SCANCODES - 1);

constexpr Bindings::Keys key_pair(SDL_Scancode first, SDL_Scancode second = SDL_SCANCODE_UNKNOWN) {
    return {static_cast<Scancode>(first), static_cast<Scancode>(second)};
}

Button keypad_arrow(Scancode key) {
    switch (static_cast<SDL_Scancode>(key)) {
    case SDL_SCANCODE_KP_8: return Button::up;
    case SDL_SCANCODE_KP_4: return Button::left;
    case SDL_SCANCODE_KP_2: return Button::down;
    case SDL_SCANCODE_KP_6: return Button::right;
    default: return Button::none;
    }
}

} // namespace

std::string scancode_name(Scancode key) {
    return SDL_GetScancodeName(static_cast<SDL_Scancode>(key));
}

std::optional<Scancode> scancode_named(std::string const& name) {
    SDL_Scancode const key = SDL_GetScancodeFromName(name.c_str());
    if (key == SDL_SCANCODE_UNKNOWN) return std::nullopt;
    return static_cast<Scancode>(key);
}

std::string key_label(Scancode key) {
    SDL_Keycode const symbol = SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key));
    switch (symbol) {
    case SDLK_UP: return "↑";
    case SDLK_LEFT: return "←";
    case SDLK_DOWN: return "↓";
    case SDLK_RIGHT: return "→";
    case SDLK_RETURN: return "Enter";
    case SDLK_ESCAPE: return "Esc";
    // Translators: what players call the key. Keep it short.
    case SDLK_SPACE: return tr_in("key", "Space");
    case SDLK_BACKSPACE: return tr_in("key", "Backspace");
    case SDLK_DELETE: return tr_in("key", "Delete");
    case SDLK_HOME: return tr_in("key", "Home");
    case SDLK_END: return tr_in("key", "End");
    case SDLK_PAGEUP: return tr_in("key", "PageUp");
    case SDLK_PAGEDOWN: return tr_in("key", "PageDown");
    case SDLK_CAPSLOCK: return tr_in("key", "CapsLock");
    case SDLK_LSHIFT: return tr_in("key", "Left Shift");
    case SDLK_RSHIFT: return tr_in("key", "Right Shift");
    case SDLK_LCTRL: return tr_in("key", "Left Ctrl");
    case SDLK_RCTRL: return tr_in("key", "Right Ctrl");
    case SDLK_LALT: return tr_in("key", "Left Alt");
    case SDLK_RALT: return tr_in("key", "Right Alt");
    default: break;
    }
    // The font has Latin letters only. Keyboards for other scripts show the Latin ones too.
    constexpr SDL_Keycode end_of_latin = 0x180;
    if (symbol > 0 && symbol < end_of_latin) return SDL_GetKeyName(symbol);
    constexpr std::string_view keypad = "Keypad ";
    std::string const name = scancode_name(key);
    return name.starts_with(keypad) ? tr_in("key", "Keypad {}", name.substr(keypad.size())) : name;
}

Bindings::Bindings()
    : keys_{key_pair(SDL_SCANCODE_UP, SDL_SCANCODE_W),
            key_pair(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
            key_pair(SDL_SCANCODE_DOWN, SDL_SCANCODE_S),
            key_pair(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D),
            key_pair(SDL_SCANCODE_P),
            key_pair(SDL_SCANCODE_M),
            key_pair(SDL_SCANCODE_TAB),
            key_pair(SDL_SCANCODE_H),
            key_pair(SDL_SCANCODE_Z, SDL_SCANCODE_BACKSPACE),
            key_pair(SDL_SCANCODE_R),
            key_pair(SDL_SCANCODE_X),
            key_pair(SDL_SCANCODE_C),
            key_pair(SDL_SCANCODE_I),
            key_pair(SDL_SCANCODE_O),
            Keys{},
            key_pair(SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE),
            key_pair(SDL_SCANCODE_ESCAPE),
            key_pair(SDL_SCANCODE_F11)} {
    find_swap_keys();
}

Button Bindings::button(Scancode key) const {
    Button const owner = owner_of(key);
    return owner != Button::none ? owner : keypad_arrow(key);
}

Device Bindings::device(Scancode key) const {
    Button const meaning = button(key);
    if (!is_personal(meaning)) return Device::none;
    return keys(meaning)[1] == key ? Device::second_keys : Device::first_keys;
}

Scancode Bindings::key(Button button, Device set) const {
    return keys(button)[is_personal(button) && set == Device::second_keys ? 1 : 0];
}

void Bindings::find_swap_keys() {
    // Shift comes last, since five taps of it open a dialog on Windows.
    constexpr std::array nearest_first{key_pair(SDL_SCANCODE_SLASH, SDL_SCANCODE_E),
                                       key_pair(SDL_SCANCODE_PERIOD, SDL_SCANCODE_Q),
                                       key_pair(SDL_SCANCODE_COMMA, SDL_SCANCODE_F),
                                       key_pair(SDL_SCANCODE_RSHIFT, SDL_SCANCODE_LSHIFT)};
    unbind(Button::swap);
    for (int const slot : {0, 1}) {
        for (Keys const& near : nearest_first) {
            if (!bind(Button::swap, slot, near[slot])) break;
        }
    }
}

Button Bindings::owner_of(Scancode key) const {
    if (key == Scancode::none) return Button::none;
    if (key == static_cast<Scancode>(SDL_SCANCODE_KP_ENTER)) return Button::confirm;
    auto const has_key = [key](Keys const& keys) { return keys[0] == key || keys[1] == key; };
    return static_cast<Button>(std::ranges::find_if(keys_, has_key) - keys_.begin());
}

std::optional<Button> Bindings::bind(Button button, int slot, Scancode key) {
    Button const owner = owner_of(key);
    if (owner != Button::none && owner != button) return owner;
    Keys& keys = keys_[static_cast<int>(button)];
    if (keys[1 - slot] == key) keys[1 - slot] = keys[slot];
    keys[slot] = key;
    if (keys[0] == Scancode::none) std::swap(keys[0], keys[1]);
    return std::nullopt;
}

Scancode Bindings::swap_in(Button button, int slot, Scancode key) {
    Keys& ours = keys_.at(static_cast<int>(button));
    Keys& theirs = keys_.at(static_cast<int>(owner_of(key)));
    if (ours[slot] == Scancode::none && theirs[1] == Scancode::none) slot = 0;
    Scancode const given = ours[slot];
    std::swap(ours[slot], theirs[theirs[0] == key ? 0 : 1]);
    if (theirs[0] == Scancode::none) std::swap(theirs[0], theirs[1]);
    return given;
}

} // namespace ghostreef
