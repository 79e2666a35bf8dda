#include "ghostreef/platform/controls.hpp"

#include "pads.hpp"

#include <algorithm>
#include <string_view>
#include <thread>
#include <utility>

namespace ghostreef {
namespace {

using namespace std::chrono_literals;
using Kind = WindowEvent::Kind;

constexpr int keyboard = -1;
constexpr int stick_code = -1;

Kind kind_of(SDL_WindowEvent const& event) {
    switch (event.event) {
    case SDL_WINDOWEVENT_CLOSE: return Kind::close;
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED: return Kind::interrupted;
    default: return Kind::exposed;
    }
}

WindowEvent::Mouse mouse_in(Uint32 buttons) {
    if ((buttons & SDL_BUTTON_LMASK) != 0) return WindowEvent::Mouse::left;
    return (buttons & SDL_BUTTON_RMASK) != 0 ? WindowEvent::Mouse::right : WindowEvent::Mouse::none;
}

/// The letter or digit that a US keyboard has in this place, or 0.
char32_t us_character(SDL_Scancode key) {
    constexpr std::u32string_view characters = U"abcdefghijklmnopqrstuvwxyz1234567890";
    if (key < SDL_SCANCODE_A || key > SDL_SCANCODE_0) return 0;
    return characters[key - SDL_SCANCODE_A];
}

/// A Mac has no Num Lock, so there it shows only in the text that follows the key.
bool keypad_types(SDL_Keysym const& key) {
    SDL_Event next;
    bool const brings_text =
        SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
        (next.type == SDL_TEXTINPUT || next.type == SDL_TEXTEDITING);
    return SDL_IsTextInputActive() == SDL_TRUE && ((key.mod & KMOD_NUM) != 0 || brings_text);
}

/// Ctrl+V, Cmd+V or Shift+Insert. Windows reports AltGr as Ctrl and Alt.
bool asks_to_paste(WindowEvent const& press, SDL_Keysym const& key) {
    return (press.control && press.character == U'v' && (key.mod & KMOD_ALT) == 0) ||
           (press.shift && key.sym == SDLK_INSERT);
}

/// As one line, with no blanks round it.
std::string clipboard_line() {
    std::string text = Controls::clipboard();
    std::erase(text, '\r');
    std::ranges::replace(text, '\n', ' ');
    text.erase(text.find_last_not_of(" \t") + 1);
    return text.erase(0, text.find_first_not_of(" \t"));
}

char32_t character_of(SDL_Keysym const& key) {
    // The keypad types digits only into text. Elsewhere it steers, with Num Lock or without.
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
        return keypad_types(key) ? U"1234567890"[key.scancode - SDL_SCANCODE_KP_1] : 0;
    }
    // Shortcuts need Latin letters and digits. One that the layout lacks is in its US place.
    char32_t const latin = us_character(key.scancode);
    if (latin != 0 &&
        SDL_GetScancodeFromKey(static_cast<SDL_Keycode>(latin)) == SDL_SCANCODE_UNKNOWN)
        return latin;
    return (key.sym & SDLK_SCANCODE_MASK) == 0 ? key.sym : 0;
}

} // namespace

Controls::Controls(Window const& window) : window_(window), pads_(std::make_unique<Pads>()) {
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    allow_typing(false);
}

Controls::~Controls() = default;

void Controls::connect_pads() {
    // Pads that are already there are announced like those that are plugged in later.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::optional<WindowEvent> Controls::poll() {
    SDL_Event event;
    while (events_.empty() && SDL_PollEvent(&event) != 0) translate(event);
    if (events_.empty()) repeat_pad_direction();
    if (events_.empty()) return std::nullopt;
    WindowEvent next = std::move(events_.front());
    events_.pop_front();
    return next;
}

void Controls::wait(std::chrono::milliseconds longest) const {
    if (pads_->empty()) {
        SDL_WaitEventTimeout(nullptr, static_cast<int>(longest.count()));
    } else {
        // With a pad, SDL would wake a thousand times a second.
        std::this_thread::sleep_for(std::min(longest, 30ms));
    }
}

std::vector<Button> Controls::held(std::optional<Device> device) const {
    std::vector<Button> buttons;
    for (Held const& held : held_) {
        if (!device || held.device == device) buttons.insert(buttons.begin(), held.button);
    }
    if (device.value_or(Device::touch) == Device::touch) {
        std::vector<Button> const touched = fingers.held();
        buttons.insert(buttons.begin(), touched.begin(), touched.end());
    }
    return buttons;
}

bool Controls::is_held(Button button) const {
    return std::ranges::count(held_, button, &Held::button) > 0 ||
           std::ranges::count(fingers.held(), button) > 0;
}

float Controls::density() const {
    constexpr int points = 1000;
    return static_cast<float>(std::max(window_.to_pixels({points, 0}).x, 1)) / points;
}

std::string Controls::label(Button button) const {
    return label(button, pad_in_use_ ? Device::first_pad : Device::first_keys);
}

std::string Controls::label(Button button, Device device) const {
    if (device == Device::touch) return "";
    return is_pad(device) ? Pads::label(button) : key_label(bindings.key(button, device));
}

bool Controls::is_connected(Device device) const {
    return is_pad(device) ? pads_->has(static_cast<int>(device)) : device != Device::none;
}

void Controls::set_dead_zone(int percent) {
    for (int const pad : pads_->set_dead_zone(percent)) release(pad, stick_code);
}

std::optional<Stick> Controls::stick() const {
    return pads_->furthest_stick();
}

bool Controls::can_steer(Device device) const {
    auto const has_key = [&](Button way) { return bindings.key(way, device) != Scancode::none; };
    return is_pad(device) || device == Device::touch ||
           std::ranges::all_of(std::array{Button::up, Button::left, Button::down, Button::right},
                               has_key);
}

std::string Controls::clipboard() {
    std::unique_ptr<char, decltype(&SDL_free)> const held{SDL_GetClipboardText(), SDL_free};
    return held ? held.get() : "";
}

bool Controls::set_clipboard(std::string const& text) {
    return SDL_SetClipboardText(text.c_str()) == 0;
}

void Controls::allow_typing(bool allowed) {
    if (allowed == (SDL_IsTextInputActive() == SDL_TRUE)) return;
    if (allowed) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

void Controls::translate(SDL_Event const& event) {
    switch (event.type) {
    case SDL_KEYDOWN: translate_key(event); break;
    case SDL_KEYUP: release(keyboard, event.key.keysym.scancode); break;
    case SDL_TEXTINPUT:
        compose("");
        events_.push_back({.kind = Kind::text, .text = event.text.text});
        break;
    case SDL_TEXTEDITING: compose(event.edit.text); break;
    case SDL_TEXTEDITING_EXT:
        compose(event.editExt.text);
        SDL_free(event.editExt.text);
        break;
    case SDL_MOUSEMOTION:
        // A window that opens under a resting pointer gets a move, which must not select anything.
        if (event.motion.xrel == 0 && event.motion.yrel == 0) break;
        SDL_ShowCursor(SDL_ENABLE);
        touch_in_use_ = false;
        events_.push_back({.kind = Kind::mouse_move,
                           .pixel = window_.to_pixels({event.motion.x, event.motion.y}),
                           .mouse = mouse_in(event.motion.state)});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        events_.push_back({.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::click : Kind::release,
                           .pixel = window_.to_pixels({event.button.x, event.button.y}),
                           .mouse = mouse_in(SDL_BUTTON(event.button.button))});
        break;
    case SDL_MOUSEWHEEL:
        events_.push_back({.kind = Kind::wheel,
                           .shift = (SDL_GetModState() & KMOD_SHIFT) != 0,
                           .wheel = {event.wheel.x, -event.wheel.y}});
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: translate_finger(event); break;
    case SDL_DROPFILE:
        events_.push_back({.kind = Kind::dropped_file, .text = event.drop.file});
        SDL_free(event.drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event.drop.file); break;
    case SDL_WINDOWEVENT:
        events_.push_back({kind_of(event.window)});
        // Their lifting may never be reported.
        if (events_.back().kind == Kind::interrupted) fingers.forget();
        break;
    case SDL_RENDER_TARGETS_RESET: events_.push_back({Kind::exposed}); break;
    case SDL_RENDER_DEVICE_RESET: events_.push_back({Kind::textures_lost}); break;
    case SDL_QUIT: events_.push_back({Kind::terminate}); break;
    default: translate_pad(event); break;
    }
}

void Controls::translate_key(SDL_Event const& event) {
    // macOS also reports the keys that an input method takes, such as the Enter that commits a
    // word.
    is_composing_ = is_composing_ && SDL_IsTextInputActive() == SDL_TRUE;
    if (is_composing_) return;

    SDL_Keysym const& key = event.key.keysym;
    WindowEvent press{Kind::press};
    press.scancode = static_cast<Scancode>(key.scancode);
    press.button = bindings.button(press.scancode);
    press.device = bindings.device(press.scancode);
    press.character = character_of(key);
    press.repeat = event.key.repeat != 0;
    press.control = (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    press.shift = (key.mod & KMOD_SHIFT) != 0;
    press.pastes = asks_to_paste(press, key);
    if (SDL_IsTextInputActive() == SDL_TRUE && press.pastes) {
        if (std::string line = clipboard_line(); !line.empty())
            events_.push_back({.kind = Kind::text, .text = std::move(line)});
        return;
    }
    // Cmd+M, Cmd+H and their like are for the desktop, or shortcuts that go by their letter.
    if ((key.mod & KMOD_GUI) != 0 && press.character != 0) press.button = Button::none;
    if ((key.mod & KMOD_ALT) != 0) {
        if (key.sym == SDLK_TAB) return; // That one is for the desktop.
        if (key.sym == SDLK_RETURN || key.sym == SDLK_KP_ENTER) press.button = Button::fullscreen;
    }
    if (!press.repeat) {
        release(keyboard, key.scancode);
        held_.push_back({keyboard, key.scancode, press.button, press.device});
    }
    pad_in_use_ = false;
    // A phone's own keyboard sends keys too.
    touch_in_use_ = touch_in_use_ && SDL_IsTextInputActive() == SDL_TRUE;
    SDL_ShowCursor(SDL_DISABLE); // Out of the way, until the mouse moves again.
    events_.push_back(press);
}

void Controls::compose(std::string text) {
    bool const was_composing = std::exchange(is_composing_, !text.empty());
    if (was_composing || is_composing_)
        events_.push_back({.kind = Kind::composing, .text = std::move(text)});
}

void Controls::translate_finger(SDL_Event const& event) {
    SDL_TouchFingerEvent const& finger = event.tfinger;
    // A laptop's touchpad reports its fingers too, but it is a mouse.
    if (SDL_GetTouchDeviceType(finger.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;
    Size size;
    SDL_GetRendererOutputSize(window_.renderer(), &size.width, &size.height);
    Point const pixel{static_cast<int>(finger.x * static_cast<float>(size.width)),
                      static_cast<int>(finger.y * static_cast<float>(size.height))};
    if (event.type == SDL_FINGERDOWN) {
        fingers.density = density();
        fingers.put_down(finger.fingerId, pixel);
        events_.push_back({Kind::touched});
        return;
    }
    Fingers::Events const made = event.type == SDL_FINGERUP ? fingers.lift(finger.fingerId, pixel)
                                                            : fingers.move(finger.fingerId, pixel);
    events_.insert(events_.end(), made.begin(), made.end());
    if (made.empty()) return;
    // Not as it comes down, or the screen would be laid out anew under the finger.
    touch_in_use_ = true;
    pad_in_use_ = false;
}

void Controls::translate_pad(SDL_Event const& event) {
    auto const press = [this](int pad, int code, Button button) {
        release(pad, code);
        if (button == Button::none) return;
        auto const device = static_cast<Device>(pad);
        held_.push_back({pad, code, button, device});
        events_.push_back({.kind = Kind::press,
                           .button = button,
                           .device = device,
                           .from_stick = code == stick_code});
        pad_in_use_ = true;
        touch_in_use_ = false;
        next_repeat_ = Clock::now() + 400ms;
    };
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: pads_->add(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pads_->remove(event.cdevice.which);
        std::erase_if(held_, [&](Held const& held) { return held.pad == event.cdevice.which; });
        pad_in_use_ = false;
        events_.push_back(
            {.kind = Kind::interrupted, .device = static_cast<Device>(event.cdevice.which)});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press(event.cbutton.which, event.cbutton.button, Pads::meaning(event.cbutton.button));
        break;
    case SDL_CONTROLLERBUTTONUP: release(event.cbutton.which, event.cbutton.button); break;
    case SDL_CONTROLLERAXISMOTION:
        if (std::optional<Button> const direction = pads_->move_stick(event.caxis)) {
            press(event.caxis.which, stick_code, *direction);
        }
        break;
    default: break;
    }
}

void Controls::repeat_pad_direction() {
    if (held_.empty() || held_.back().pad == keyboard || !steers(held_.back().button) ||
        Clock::now() < next_repeat_) {
        return;
    }
    next_repeat_ = Clock::now() + 80ms;
    Held const& held = held_.back();
    events_.push_back({.kind = Kind::press,
                       .button = held.button,
                       .device = held.device,
                       .repeat = true,
                       .from_stick = held.code == stick_code});
}

void Controls::release(int pad, int code) {
    std::erase_if(held_, [&](Held const& held) { return held.pad == pad && held.code == code; });
}

} // namespace ghostreef
