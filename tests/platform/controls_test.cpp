#include "ghostreef/platform/controls.hpp"
#include "sdl_support/fake_devices.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class ControlsTest : public testing::Test {
protected:
    ControlsTest() { Controls::connect_pads(); }

    std::vector<WindowEvent> events() {
        std::vector<WindowEvent> all;
        while (std::optional<WindowEvent> const event = controls.poll()) all.push_back(*event);
        return all;
    }

    std::vector<Button> presses() {
        std::vector<Button> buttons;
        for (WindowEvent const& event : events()) {
            if (event.kind == WindowEvent::Kind::press && !event.repeat)
                buttons.push_back(event.button);
        }
        return buttons;
    }

    DummyDrivers drivers;
    Window window{{960, 540}};
    Controls controls{window};
};

TEST_F(ControlsTest, AFingerSteersAndIsHeldUntilItLiftsOrTheFocusGoes) {
    controls.fingers.begin_screen(TouchUse::steering);
    send_finger(SDL_FINGERDOWN, 100, 100);
    send_finger(SDL_FINGERMOTION, 130, 100);
    send_finger(SDL_FINGERMOTION, 130, 70);
    EXPECT_THAT(presses(), ElementsAre(Button::right, Button::up));
    EXPECT_THAT(controls.held(), ElementsAre(Button::up));
    EXPECT_THAT(controls.held(Device::first_keys), IsEmpty());

    SDL_Event event{SDL_WINDOWEVENT};
    event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
    SDL_PushEvent(&event);
    events();
    EXPECT_THAT(controls.held(), IsEmpty());
}

TEST_F(ControlsTest, AKeyEndsTouchUnlessItIsTyped) {
    send_finger(SDL_FINGERDOWN, 100, 100);
    send_finger(SDL_FINGERUP, 100, 100);
    Controls::allow_typing(true);
    send_key(SDL_SCANCODE_BACKSPACE, true);
    events();
    EXPECT_TRUE(controls.touch_in_use());
    Controls::allow_typing(false);
    send_key(SDL_SCANCODE_LEFT, true);
    events();
    EXPECT_FALSE(controls.touch_in_use());
}

TEST_F(ControlsTest, TheCommandKeyMakesNoButtonOfALetter) {
    send_key(SDL_SCANCODE_M, true, KMOD_LGUI);
    send_key(SDL_SCANCODE_H, true, KMOD_LGUI);
    send_key(SDL_SCANCODE_LEFT, true, KMOD_LGUI);
    EXPECT_THAT(presses(), ElementsAre(Button::none, Button::none, Button::left));
}

TEST_F(ControlsTest, AQuickTapIsAPressThatIsNotHeld) {
    send_key(SDL_SCANCODE_W, true);
    send_key(SDL_SCANCODE_W, false);
    EXPECT_THAT(presses(), ElementsAre(Button::up));
    EXPECT_THAT(controls.held(), IsEmpty());
}

TEST_F(ControlsTest, HeldButtonsComeNewestFirstAndOutlastTheirTwinKey) {
    send_key(SDL_SCANCODE_UP, true);
    send_key(SDL_SCANCODE_LEFT, true);
    send_key(SDL_SCANCODE_W, true);
    send_key(SDL_SCANCODE_W, false);
    events();
    EXPECT_THAT(controls.held(), ElementsAre(Button::left, Button::up));
}

TEST_F(ControlsTest, AltEnterIsFullscreenAndAltTabIsNothing) {
    send_key(SDL_SCANCODE_RETURN, true, KMOD_LALT);
    send_key(SDL_SCANCODE_TAB, true, KMOD_LALT);
    EXPECT_THAT(presses(), ElementsAre(Button::fullscreen));
}

TEST_F(ControlsTest, APadThatIsPluggedInLateWorksAndNamesTheButtons) {
    events();
    VirtualPad const pad;
    events();
    pad.set_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    EXPECT_THAT(presses(), ElementsAre(Button::left));
    EXPECT_EQ(controls.label(Button::confirm), "A");
    send_key(SDL_SCANCODE_UP, true);
    events();
    EXPECT_EQ(controls.label(Button::confirm), "Enter");
}

TEST_F(ControlsTest, TheStickHasADeadZoneAndDoesNotFlutter) {
    VirtualPad const pad;
    events();
    pad.set_stick(8000, -8000);
    EXPECT_THAT(presses(), IsEmpty());
    pad.set_stick(20000, 0);
    EXPECT_THAT(presses(), ElementsAre(Button::right));
    pad.set_stick(20000, 21000);
    EXPECT_THAT(presses(), IsEmpty());
    pad.set_stick(20000, 32000);
    EXPECT_THAT(presses(), ElementsAre(Button::down));
    pad.set_stick(0, 0);
    events();
    EXPECT_THAT(controls.held(), IsEmpty());
}

TEST_F(ControlsTest, TheDeadZoneIsACircleOfTheChosenSizeOnEveryPad) {
    VirtualPad const first;
    for (int const percent : {10, 45, 90}) {
        controls.set_dead_zone(percent);
        VirtualPad const later;
        events();
        int const rim = SDL_JOYSTICK_AXIS_MAX * percent / 100;
        for (VirtualPad const* const pad : {&first, &later}) {
            pad->set_stick(-rim + 200, 0);
            EXPECT_THAT(presses(), IsEmpty());
            pad->set_stick(-rim * 4 / 5, rim * 7 / 10);
            EXPECT_THAT(presses(), ElementsAre(Button::left));
            pad->set_stick(0, 0);
            events();
            EXPECT_THAT(controls.held(), IsEmpty());
        }
    }
}

TEST_F(ControlsTest, AWiderDeadZoneLetsGoOfAStickThatDrifts) {
    VirtualPad const pad;
    controls.set_dead_zone(10);
    events();
    pad.set_stick(6000, 0);
    EXPECT_THAT(presses(), ElementsAre(Button::right));
    controls.set_dead_zone(30);
    EXPECT_THAT(controls.held(), IsEmpty());
    EXPECT_EQ(controls.stick().value_or(Stick{}).tilt, (Point{18, 0}));
}

TEST_F(ControlsTest, EachSetOfKeysAndEachPadHoldsItsOwnButtons) {
    VirtualPad const one;
    std::optional<VirtualPad> other{std::in_place};
    events();
    send_key(SDL_SCANCODE_UP, true);
    send_key(SDL_SCANCODE_A, true);
    one.set_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    other->set_stick(30000, 0);
    std::vector<WindowEvent> all = events();
    std::erase_if(all,
                  [](WindowEvent const& event) { return !event.freshly_presses(event.button); });
    ASSERT_EQ(all.size(), 4U);
    for (WindowEvent const& press : all) {
        EXPECT_THAT(controls.held(press.device), ElementsAre(press.button));
        EXPECT_TRUE(controls.is_connected(press.device));
    }
    EXPECT_EQ(controls.label(Button::up, all[1].device), "W");

    other.reset();
    EXPECT_THAT(events(), testing::Contains(testing::Field(&WindowEvent::device, all[3].device)));
    EXPECT_TRUE(controls.is_connected(all[2].device));
    EXPECT_FALSE(controls.is_connected(all[3].device));
}

TEST_F(ControlsTest, EveryDeviceHasAButtonToSwapWith) {
    EXPECT_EQ(controls.label(Button::swap, Device::first_keys), "/");
    EXPECT_EQ(controls.label(Button::swap, Device::second_keys), "E");
    EXPECT_EQ(controls.label(Button::swap, Device::first_pad), "A");
}

TEST_F(ControlsTest, ASetOfKeysThatLacksADirectionCannotSteer) {
    EXPECT_TRUE(controls.can_steer(Device::second_keys));
    controls.bindings.unbind(Button::left);
    controls.bindings.bind(Button::left, 0, static_cast<Scancode>(SDL_SCANCODE_J));
    EXPECT_TRUE(controls.can_steer(Device::first_keys));
    EXPECT_FALSE(controls.can_steer(Device::second_keys));
    EXPECT_TRUE(controls.can_steer(Device::first_pad));
}

TEST_F(ControlsTest, PullingAPadOutInterruptsAndLetsGoOfItsButtons) {
    {
        VirtualPad const pad;
        events();
        pad.set_button(SDL_CONTROLLER_BUTTON_DPAD_UP, true);
        events();
        ASSERT_TRUE(controls.is_held(Button::up));
    }
    EXPECT_THAT(events(), testing::Contains(
                              testing::Field(&WindowEvent::kind, WindowEvent::Kind::interrupted)));
    EXPECT_THAT(controls.held(), IsEmpty());
}

} // namespace
} // namespace ghostreef
