#include "desk.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

int tick_of_first_loss() {
    Timeline timeline{setup_for(maze_from(deadly_map))};
    while (!timeline.play({}).death) {
    }
    return static_cast<int>(timeline.tick());
}

/// The game some frames after a key is pressed, `delay` ticks after its first loss.
Replay after_a_press(int delay, int frames = 30) {
    Desk desk;
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.wait(tick_of_first_loss() + delay);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(frames);
    return desk.saved_game();
}

TEST(LostHull, AKeyHasTheWaitPlayedFourTimesAsFast) {
    Replay const game = after_a_press(40);
    EXPECT_EQ(game.recording.ticks, tick_of_first_loss() + 40 + 4 * 30);
    EXPECT_EQ(last_state(game).phase, Phase::ready);
}

TEST(LostHull, AKeyAtOnceIsStillSteeringAndHurriesNothing) {
    EXPECT_EQ(after_a_press(5).recording.ticks, tick_of_first_loss() + 5 + 30);
}

TEST(LostHull, TheLastHalfSecondOfAHurriedWaitTakesItsTime) {
    State const before = last_state(after_a_press(40, 38));
    State const after = last_state(after_a_press(40, 58));
    EXPECT_EQ(before.phase, Phase::ready);
    EXPECT_EQ(after.phase_age, before.phase_age + 20);
}

TEST(KeyHints, OfferTheMindsOnlyWhereTheyCostNothing) {
    for (bool const practice : {false, true}) {
        Desk desk;
        desk.keeps_layout = true;
        desk.dive({.setup = setup_for(reef_maze()), .practice = practice});
        desk.wait(5);
        EXPECT_THAT(desk.words(), testing::HasSubstr("Pause"));
        EXPECT_EQ(desk.words().find("Minds") != std::string::npos, practice);
    }
}

} // namespace
} // namespace ghostreef
