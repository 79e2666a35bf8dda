#pragma once

#include "ghostreef/platform/device.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

/// What a key or a pad's button means. Those before `confirm` can be bound to other keys.
enum class Button : std::uint8_t {
    up,
    left,
    down,
    right,
    pause,
    mute,
    minds,
    hint,
    rewind,
    restart,
    slow,
    step,
    invincible,
    pilot,
    swap,
    confirm,
    back,
    fullscreen,
    none,
};

constexpr bool steers(Button button) {
    return button == Button::up || button == Button::left || button == Button::down ||
           button == Button::right;
}

/// Whether two players at one keyboard have one of its keys each.
constexpr bool is_personal(Button button) {
    return steers(button) || button == Button::swap;
}

/// A pad has no button to spare, so there a hunter swaps with one that is idle in play.
inline constexpr Button swap_on_pad = Button::confirm;

constexpr bool is_bindable(Button button) {
    return button < Button::confirm;
}

inline constexpr std::array<std::string_view, 15> bindable_button_names{
    "up",     "left",    "down", "right", "pause",      "mute",  "minds", "hint",
    "rewind", "restart", "slow", "step",  "invincible", "pilot", "swap"};

/// A key by its place on the keyboard, so that WASD stays a cross on every layout.
enum class Scancode : std::uint16_t { none = 0, last = 511 };

/// The name that is stored. It is the same on every layout.
std::string scancode_name(Scancode key);
std::optional<Scancode> scancode_named(std::string const& name);

/// What is printed on the key, in the user's layout.
std::string key_label(Scancode key);

/// The keys of each button. No key has two meanings.
class Bindings {
public:
    using Keys = std::array<Scancode, 2>;

    /// The default keys.
    Bindings();

    [[nodiscard]] Keys const& keys(Button button) const { return keys_[static_cast<int>(button)]; }

    /// The keypad's arrows steer for as long as they are bound to nothing.
    [[nodiscard]] Button button(Scancode key) const;

    /// The set that the key belongs to, or none if it is both players'.
    [[nodiscard]] Device device(Scancode key) const;

    /// The button's key for whoever plays with this set.
    [[nodiscard]] Scancode key(Button button, Device set) const;

    void unbind(Button button) { keys_[static_cast<int>(button)] = {}; }

    /// Gives `key` to a bindable button, unless another has it: that one is then returned.
    std::optional<Button> bind(Button button, int slot, Scancode key);

    /// Takes `key` from the bindable button that has it, which gets the key that it replaces.
    /// Returns that key: none for an empty slot, unless the other would be left without any.
    Scancode swap_in(Button button, int slot, Scancode key);

    /// Gives `Button::swap` a key beside each set: the nearest that no other button has.
    void find_swap_keys();

private:
    [[nodiscard]] Button owner_of(Scancode key) const;

    std::array<Keys, static_cast<int>(Button::none)> keys_;
};

} // namespace ghostreef
