#include "ghostreef/platform/pacer.hpp"
#include "ghostreef/platform/window.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

using namespace std::chrono_literals;

int ticks_in_a_minute(int frames_per_second, int speed_percent) {
    Pacer pacer{60};
    int ticks = 0;
    for (int frame = 0; frame < 60 * frames_per_second; ++frame) {
        ticks += pacer.ticks_due(Clock::duration{1s} / frames_per_second, speed_percent);
    }
    return ticks;
}

TEST(Pacer, GivesSixtyTicksASecondAtAnyRefreshRate) {
    for (int const rate : {24, 30, 50, 59, 60, 75, 120, 144, 240}) {
        EXPECT_NEAR(ticks_in_a_minute(rate, 100), 3600, 1) << rate << " Hz";
    }
}

TEST(Pacer, ScalesWithTheSpeed) {
    EXPECT_NEAR(ticks_in_a_minute(60, 25), 900, 1);
    EXPECT_NEAR(ticks_in_a_minute(144, 800), 28800, 1);
}

TEST(Pacer, NeverMakesUpForAStall) {
    Pacer pacer{60};
    EXPECT_EQ(pacer.ticks_due(5s, 100), 1);
    EXPECT_EQ(pacer.ticks_due(100ms, 100), 1);
    EXPECT_EQ(pacer.ticks_due(1ms, 100), 0);
}

TEST(Pacer, TellsHowFarItIsToTheNextTick) {
    Pacer pacer{50};
    EXPECT_EQ(pacer.ticks_due(5ms, 100), 0);
    EXPECT_NEAR(pacer.blend(), 0.25, 1e-6);
    EXPECT_EQ(pacer.ticks_due(30ms, 100), 1);
    EXPECT_NEAR(pacer.blend(), 0.75, 1e-6);
}

TEST(Window, OpensAtMostOfTheScreen) {
    constexpr Size usual{960, 540};
    EXPECT_EQ(fitting_window(usual, {3840, 2160}), (Size{3264, 1836}));
    EXPECT_EQ(fitting_window(usual, {2560, 1440}), (Size{2176, 1224}));
    EXPECT_EQ(fitting_window(usual, {1920, 1080}), (Size{1632, 918}));
    EXPECT_EQ(fitting_window(usual, {1366, 728}), (Size{1088, 612}));
    EXPECT_EQ(fitting_window(usual, usual), usual);
    EXPECT_EQ(fitting_window(usual, {800, 600}), (Size{800, 450}));
}

} // namespace
} // namespace ghostreef
