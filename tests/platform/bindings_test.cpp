#include "ghostreef/platform/button.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

Scancode key(std::string const& name) {
    return scancode_named(name).value_or(Scancode::none);
}

TEST(Bindings, SteerWithArrowsAndWasd) {
    Bindings const bindings;
    EXPECT_EQ(bindings.button(key("Up")), Button::up);
    EXPECT_EQ(bindings.button(key("W")), Button::up);
    EXPECT_EQ(bindings.button(key("A")), Button::left);
    EXPECT_EQ(bindings.button(key("Keypad Enter")), Button::confirm);
    EXPECT_EQ(bindings.button(key("Q")), Button::none);
    EXPECT_EQ(bindings.button(Scancode::none), Button::none);
}

TEST(Bindings, GiveEachOfTwoPlayersOneKeyToSteerAndSwapWith) {
    Bindings bindings;
    for (char const* const name : {"Up", "Left", "Down", "Right", "Keypad 8", "/"})
        EXPECT_EQ(bindings.device(key(name)), Device::first_keys) << name;
    for (char const* const name : {"W", "A", "S", "D", "E"})
        EXPECT_EQ(bindings.device(key(name)), Device::second_keys) << name;
    for (char const* const name : {"P", "Backspace", "Space", "K"})
        EXPECT_EQ(bindings.device(key(name)), Device::none) << name;

    bindings.bind(Button::up, 1, key("K"));
    EXPECT_EQ(bindings.device(key("K")), Device::second_keys);
    EXPECT_EQ(bindings.device(key("W")), Device::none);
    EXPECT_EQ(bindings.key(Button::up, Device::second_keys), key("K"));
    EXPECT_EQ(bindings.key(Button::rewind, Device::second_keys), key("Z"));
}

TEST(Bindings, FindSwapKeysThatNoOtherButtonHas) {
    Bindings bindings;
    bindings.unbind(Button::swap);
    bindings.bind(Button::up, 1, key("E"));
    bindings.find_swap_keys();
    EXPECT_EQ(bindings.keys(Button::swap), (Bindings::Keys{key("/"), key("Q")}));
}

TEST(Bindings, RefuseAKeyThatAnotherButtonHas) {
    Bindings bindings;
    EXPECT_EQ(bindings.bind(Button::mute, 0, key("P")), Button::pause);
    EXPECT_EQ(bindings.bind(Button::mute, 0, key("Escape")), Button::back);
    EXPECT_EQ(bindings.button(key("M")), Button::mute);
}

TEST(Bindings, FreeTheKeyThatIsReplaced) {
    Bindings bindings;
    EXPECT_EQ(bindings.bind(Button::up, 1, key("K")), std::nullopt);
    EXPECT_EQ(bindings.button(key("K")), Button::up);
    EXPECT_EQ(bindings.button(key("W")), Button::none);
}

TEST(Bindings, NeverLoseAButtonsLastKey) {
    Bindings bindings;
    bindings.bind(Button::up, 0, Scancode::none);
    bindings.bind(Button::up, 0, Scancode::none);
    EXPECT_EQ(bindings.keys(Button::up), (Bindings::Keys{key("W"), Scancode::none}));
}

} // namespace
} // namespace ghostreef
