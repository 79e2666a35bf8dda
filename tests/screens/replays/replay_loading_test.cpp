#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gtest/gtest.h>

#include <thread>

namespace ghostreef {
namespace {

/// Just too long to be opened without the screen that shows progress.
constexpr int long_dive_ticks = 30 * 60 * ticks_per_second + 1;

class ReplayLoading : public testing::Test {
protected:
    ReplayLoading() {
        Timeline timeline{setup_for(maze_from(deadly_map))};
        while (timeline.tick() < long_dive_ticks) timeline.play({.invincible = true});
        replay = replay_of(timeline, {"0123456789abcdef", true, true});
    }

    Path save() {
        return desk.home.write("user/saved/0123456789abcdef.replay", write_replay(replay));
    }

    /// Lets frames pass until the heading has gone.
    void wait_for_next_screen() {
        constexpr Rect heading{86, 20, 150, 40};
        for (Pixels const before = Desk::pixels(heading); Desk::pixels(heading) == before;) {
            desk.wait(1);
            std::this_thread::yield();
        }
    }

    Desk desk;
    Replay replay;
};

TEST_F(ReplayLoading, ALongGameGoesOnFromItsLastTick) {
    desk.launch(ContinueGame{save()});
    wait_for_next_screen();
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(8);
    EXPECT_GT(desk.saved_game().recording.ticks, long_dive_ticks);
}

TEST_F(ReplayLoading, EscapeStopsItAndLeavesTheGameAsItWas) {
    desk.launch(ContinueGame{save()});
    desk.tap({SDL_SCANCODE_ESCAPE});
    wait_for_next_screen();
    desk.wait(1);
    desk.tap({SDL_SCANCODE_ESCAPE}); // It would resume a game that had been opened.
    desk.wait(8);
    EXPECT_TRUE(desk.saved_game().recording == replay.recording);
}

TEST_F(ReplayLoading, TheProgramCanEndMeanwhile) {
    desk.launch(WatchReplay{save()});
    EXPECT_TRUE(desk.saved_game().recording == replay.recording);
}

} // namespace
} // namespace ghostreef
