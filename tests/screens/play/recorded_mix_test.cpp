#ifndef _WIN32 // There SDL lets nobody read the file that it is writing.

#include "desk.hpp"
#include "ghostreef/platform/audio/block.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

namespace ghostreef {
namespace {

using Samples = std::vector<float>;
constexpr std::size_t samples_a_second = 2 * audio::frames_per_second;
constexpr float least_step = 1.0F / 32768;

/// The whole program, with SDL writing its mix to a file much faster than it would be heard.
class RecordedMix : public testing::Test {
protected:
    RecordedMix() {
        SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    }

    /// What is mixed from now on.
    [[nodiscard]] Samples listen(std::size_t seconds) const {
        Samples samples(seconds * samples_a_second);
        std::size_t const bytes = sizeof(float) * samples.size();
        std::size_t const start = file_size(file_) / sizeof(audio::Frame) * sizeof(audio::Frame);
        while (file_size(file_) < start + bytes) SDL_Delay(5);
        std::memcpy(samples.data(), contents_of(file_).data() + start, bytes);
        return samples;
    }

    /// Whether it is still heard when every effect and echo has had time to end.
    [[nodiscard]] bool goes_on() const {
        Samples const samples = listen(8);
        return std::ranges::any_of(std::span{samples}.last(samples_a_second),
                                   [](float sample) { return std::abs(sample) > least_step; });
    }

    void practise() {
        desk.dive({.setup = setup_for(lagoon_maze()), .practice = true});
        desk.wait(200);
    }

    void step() {
        for (int tick = 0; tick < 10; ++tick) {
            desk.tap({SDL_SCANCODE_C});
            desk.wait(2);
        }
    }

    Desk desk;

private:
    Path file_ = desk.home.path() / "mix.raw";
};

TEST_F(RecordedMix, FallsSilentInAPauseARewindAndWhileStepping) {
    practise();
    ASSERT_TRUE(goes_on());
    desk.tap({SDL_SCANCODE_P});
    EXPECT_FALSE(goes_on()) << "paused";

    desk.tap({SDL_SCANCODE_P});
    desk.wait(8);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(4);
    send_key(SDL_SCANCODE_Z, false);
    desk.wait(4);
    EXPECT_FALSE(goes_on()) << "rewound";

    step();
    EXPECT_FALSE(goes_on()) << "stepped";
}

TEST_F(RecordedMix, IsTheTitlesTuneAloneAfterSteppingAndLeaving) {
    desk.launch();
    Samples const title = listen(12);
    desk.terminate();

    practise();
    step();
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    Samples const after = listen(7);
    auto const is_alike = [](float one, float other) {
        return std::abs(one - other) <= 2 * least_step;
    };
    EXPECT_FALSE(
        std::ranges::search(title, std::span{after}.last(samples_a_second), is_alike).empty());
}

TEST_F(RecordedMix, FallsSilentAfterGameOver) {
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.wait(ticks_to_lose);
    EXPECT_FALSE(goes_on());
}

TEST_F(RecordedMix, FallsSilentWhenAReplayIsSteppedOrSoughtToItsEnd) {
    Timeline game{setup_for(lagoon_maze())};
    while (game.tick() < 300) game.play({});
    desk.launch(WatchReplay{
        desk.home.write("game.replay", write_replay(replay_of(game, {new_game_id()})))});
    desk.wait(200);
    ASSERT_TRUE(goes_on());
    step();
    EXPECT_FALSE(goes_on()) << "stepped";

    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(8);
    desk.tap({SDL_SCANCODE_RIGHT});
    EXPECT_FALSE(goes_on()) << "at its end";
}

} // namespace
} // namespace ghostreef

#endif
