#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/screens/game_sounds.hpp"
#include "sdl_support/recording.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// What is heard of a game that a pilot plays, with six ghosts.
RecordedSides record_play(Water water, int depth, double seconds) {
    Maze maze = reef_maze();
    maze.map.water = water;
    Timeline timeline{setup_for(std::move(maze), "plain", depth)};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::votes, 1);
    GameSounds sounds;
    return record_mix(seconds, [&](Mixer& mixer, double time) {
        GameRun const& run = timeline.run();
        while (static_cast<double>(timeline.tick()) < time * ticks_per_second && !run.is_over()) {
            Events const events = timeline.play(pilot->next_input(run.state(), run.level()));
            for (SoundEffect const& effect : sounds.follow(timeline, events)) mixer.play(effect);
        }
        mixer.set_music(sounds.music());
    });
}

class MixOfPlay : public testing::TestWithParam<std::pair<Water, int>> {};

TEST_P(MixOfPlay, IsBrightByItsAttacksAndNeverClips) {
    auto const [left, right] = record_play(GetParam().first, GetParam().second, 30);
    for (Wave const* const side : {&left, &right}) {
        Wave const highs = side->above(4000);
        EXPECT_THAT(highs.decibels() - side->decibels(),
                    testing::AllOf(testing::Gt(-28), testing::Lt(-18)));
        EXPECT_GT(highs.share_of_loudest_tenth(), 0.5);
        EXPECT_LT(side->peak(), 0.9);
    }
}

INSTANTIATE_TEST_SUITE_P(EachTune, MixOfPlay,
                         testing::Values(std::pair{Water::reef, 5}, std::pair{Water::reef, 6},
                                         std::pair{Water::shallows, 5}, std::pair{Water::kelp, 5},
                                         std::pair{Water::graveyard, 5}, std::pair{Water::caves, 5},
                                         std::pair{Water::trench, 5}),
                         [](auto const& place) {
                             Tune const tune = tune_of(place.param.first, place.param.second);
                             return std::string{tune_names[static_cast<std::size_t>(tune)]};
                         });

TEST(MixOfAChain, HasMoreBassAtEachBurst) {
    Timeline timeline{setup_for(maze_from("##############\n#G.G.G.G..oP.#\n##############\n"))};
    GameSounds sounds;
    std::vector<double> basses;
    while (timeline.tick() < 3000 && timeline.run().state().phase != Phase::dying) {
        Events const events = timeline.play({});
        std::vector<SoundEffect> const effects = sounds.follow(timeline, events);
        if (events.ghost) basses.push_back(record_effects(0.4, effects).left.below(100).decibels());
    }
    ASSERT_EQ(basses.size(), 4U);
    EXPECT_GT(basses[0], -30);
    for (std::size_t i = 1; i < basses.size(); ++i) EXPECT_GT(basses[i], basses[i - 1] + 1);
}

} // namespace
} // namespace ghostreef
