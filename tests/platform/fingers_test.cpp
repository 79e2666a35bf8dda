#include "ghostreef/platform/fingers.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

auto is_press_of(Button button) {
    return testing::Truly([button](WindowEvent const& event) { return event.presses(button); });
}

auto is_at(WindowEvent::Kind kind, Point pixel) {
    return testing::Truly(
        [=](WindowEvent const& event) { return event.kind == kind && event.pixel == pixel; });
}

class FingersTest : public testing::Test {
protected:
    using Kind = WindowEvent::Kind;

    Fingers::Events tap(Point pixel, int id = 0) {
        fingers.put_down(id, pixel);
        return fingers.lift(id, pixel);
    }

    Fingers fingers;
};

TEST_F(FingersTest, ASecondFingerTapsWhileTheFirstSteers) {
    fingers.begin_screen(TouchUse::steering);
    fingers.put_down(1, {100, 100});
    EXPECT_THAT(fingers.move(1, {80, 100}), ElementsAre(is_press_of(Button::left)));
    EXPECT_THAT(tap({300, 100}, 2), ElementsAre(is_press_of(Button::confirm)));
    EXPECT_THAT(fingers.held(), ElementsAre(Button::left));
    EXPECT_THAT(fingers.lift(1, {80, 100}), IsEmpty());
    EXPECT_THAT(fingers.held(), IsEmpty());
}

TEST_F(FingersTest, DistancesAreInPoints) {
    fingers.begin_screen(TouchUse::steering);
    fingers.density = 3;
    fingers.put_down(0, {0, 0});
    EXPECT_THAT(fingers.move(0, {30, 0}), IsEmpty());
    EXPECT_THAT(fingers.lift(0, {36, 0}), ElementsAre(is_press_of(Button::right)));
}

TEST_F(FingersTest, AButtonIsHeldAndThenPressedUnlessASwipeBeginsOnIt) {
    fingers.begin_screen(TouchUse::steering);
    fingers.targets.buttons = {{{0, 0, 60, 44}, Button::rewind}};
    fingers.put_down(0, {30, 20});
    EXPECT_THAT(fingers.held(), ElementsAre(Button::rewind));
    EXPECT_THAT(fingers.lift(0, {32, 20}), ElementsAre(is_press_of(Button::rewind)));
    fingers.put_down(0, {30, 20});
    EXPECT_THAT(fingers.lift(0, {30, 40}), ElementsAre(is_press_of(Button::down)));
}

TEST_F(FingersTest, ATapHoversAndClicksOnTheNearestTargetWithinReach) {
    fingers.targets.clickable = {{0, 0, 40, 20}, {0, 40, 40, 20}};
    EXPECT_THAT(tap({20, 33}),
                ElementsAre(is_at(Kind::mouse_move, {20, 42}), is_at(Kind::click, {20, 42})));
    EXPECT_THAT(tap({20, 90}).back(), is_at(Kind::click, {20, 90}));
}

TEST_F(FingersTest, ADragInAMenuScrollsAndClicksNothing) {
    fingers.put_down(0, {20, 200});
    EXPECT_EQ(fingers.move(0, {20, 200 - 2 * Fingers::notch}).front().wheel, (Point{0, 2}));
    EXPECT_EQ(fingers.move(0, {20, 200 - Fingers::notch}).front().wheel, (Point{0, -1}));
    EXPECT_THAT(fingers.lift(0, {20, 160}), ElementsAre(is_at(Kind::mouse_move, {20, 160})));
}

TEST_F(FingersTest, ADragAsAMouseClicksWhereItBegan) {
    fingers.begin_screen(TouchUse::mouse);
    fingers.put_down(0, {10, 10});
    EXPECT_THAT(fingers.move(0, {40, 10}),
                ElementsAre(is_at(Kind::mouse_move, {10, 10}), is_at(Kind::click, {10, 10}),
                            is_at(Kind::mouse_move, {40, 10})));
    EXPECT_THAT(tap({90, 90}, 1), IsEmpty());
    EXPECT_THAT(fingers.lift(0, {50, 10}).back(), is_at(Kind::release, {50, 10}));
}

TEST_F(FingersTest, AFingerFromTheLastScreenChoosesNothing) {
    fingers.begin_screen(TouchUse::steering);
    fingers.put_down(0, {10, 10});
    fingers.begin_screen(TouchUse::menu);
    EXPECT_THAT(fingers.lift(0, {10, 10}), IsEmpty());
}

} // namespace
} // namespace ghostreef
