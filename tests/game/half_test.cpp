#include "ghostreef/game/hunt.hpp"

#include "scene.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

class HalfOfAHunt : public testing::Test {
protected:
    Scene scene{lagoon_board(), plain_rules(), 1, Seating::hunt};
    State& state = scene.state;
};

TEST_F(HalfOfAHunt, EndsAfterItsLastTickOfPlayAndCostsNoLife) {
    state.half_age = half_length - 1;
    scene.tick();
    EXPECT_EQ(state.phase, Phase::play);
    EXPECT_EQ(time_left_in_half(state), 0);
    EXPECT_FALSE(scene.tick().death);
    EXPECT_TRUE(is_half_time(state));
    EXPECT_EQ(state.lives, plain_rules().lives);
}

TEST_F(HalfOfAHunt, EndsInAPauseToo) {
    state.half_age = half_length;
    state.phase = Phase::cleared;
    scene.tick();
    EXPECT_TRUE(is_half_time(state));
}

TEST_F(HalfOfAHunt, HasAClockThatPausesStopAndANewLevelKeeps) {
    state.half_age = 100;
    start_level(state, scene.level);
    scene.ticks_until([&] { return state.phase == Phase::play; });
    EXPECT_EQ(state.half_age, 101);
}

TEST_F(HalfOfAHunt, IsAsLongForTheSecondDiver) {
    state.half_age = half_length;
    scene.tick();
    state = change_sides(state, scene.level, 1);
    EXPECT_EQ(time_left_in_half(state), half_length);
    state.half_age = half_length;
    scene.tick();
    EXPECT_EQ(state.phase, Phase::game_over);
    EXPECT_FALSE(is_half_time(state));
}

TEST_F(HalfOfAHunt, HasTheOnlyClock) {
    for (Seating const seating : {Seating::alone, Seating::crew}) {
        Scene other{lagoon_board(), plain_rules(), 1, seating};
        other.tick();
        EXPECT_EQ(other.state.half_age, 0);
    }
}

} // namespace
} // namespace ghostreef
