#include "desk.hpp"

#include "ghostreef/store/replays/replay_folder.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class Practising : public testing::Test {
protected:
    Practising() { desk.dive({.setup = setup_for(lagoon_maze()), .practice = true}); }

    Desk desk;
};

TEST_F(Practising, RewindsMoreThanAMinuteAndThenWaitsForAKey) {
    desk.tap({SDL_SCANCODE_I});
    desk.wait(4000);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(1900);
    send_key(SDL_SCANCODE_Z, false);
    desk.wait(50);
    desk.tap({SDL_SCANCODE_RIGHT});
    desk.wait(5);
    EXPECT_EQ(desk.saved_game().recording.ticks, 205);
}

TEST_F(Practising, SlowsToAHalfAndAQuarter) {
    for (int round = 0; round < 3; ++round) {
        desk.tap({SDL_SCANCODE_X});
        desk.wait(40);
    }
    EXPECT_EQ(desk.saved_game().recording.ticks, 20 + 10 + 40);
}

TEST_F(Practising, StepsOneTickAPress) {
    for (int step = 0; step < 3; ++step) {
        desk.tap({SDL_SCANCODE_C});
        desk.wait(10);
    }
    EXPECT_EQ(desk.saved_game().recording.ticks, 3);
}

TEST_F(Practising, InvincibilityKeepsEveryLife) {
    desk.tap({SDL_SCANCODE_I});
    desk.wait(1500);
    EXPECT_EQ(last_state(desk.saved_game()).lives, 3);
}

TEST_F(Practising, ThePilotsPlanFollowsARewind) {
    auto const plan_after = [this](int rewound) {
        desk.dive({.setup = setup_for(lagoon_maze()), .practice = true, .pilot = PilotName::votes});
        desk.tap({SDL_SCANCODE_TAB});
        desk.wait(200 + rewound);
        send_key(SDL_SCANCODE_Z, true);
        desk.wait(rewound / 2);
        send_key(SDL_SCANCODE_Z, false);
        desk.wait(1);
        return Desk::pixels();
    };
    EXPECT_TRUE(plan_after(40) == plan_after(120));
}

TEST(Replays, KeepTheirEffectsWhenSteppedThrough) {
    Timeline game{setup_for(maze_from("#########\n#G oP  .#\n#########\n"))};
    while (!game.play({.held = {Direction::left}}).ghost) continue;
    auto const burst = static_cast<int>(game.tick());
    while (game.tick() < burst + 30) game.play({});
    auto const picture_after = [&](int steps) {
        Desk desk;
        desk.launch(WatchReplay{
            desk.home.write("a.replay", write_replay(replay_of(game, {new_game_id()})))});
        desk.wait(burst + 2 - steps);
        desk.tap({SDL_SCANCODE_RETURN});
        for (int step = 0; step < steps; ++step) desk.tap({SDL_SCANCODE_C});
        return Desk::pixels();
    };
    EXPECT_TRUE(picture_after(6) == picture_after(0));
}

TEST_F(Practising, HandsOverToThePilotAndBack) {
    desk.tap({SDL_SCANCODE_O});
    desk.wait(300);
    desk.tap({SDL_SCANCODE_O});
    desk.wait(60);
    Recording const recording = desk.saved_game().recording;
    ASSERT_FALSE(recording.inputs.empty());
    EXPECT_LE(recording.inputs.back().tick, 301);
    EXPECT_EQ(recording.input_at(360), Input{});
}

} // namespace
} // namespace ghostreef
