#include "ghostreef/session/timeline.hpp"

#include "dot_hunter.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "key_masher.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

ModePtr tour_of_two() {
    return tour_of(std::vector{maze_from("name: One\n#######\n#P.o.G#\n#######\n"),
                               maze_from("name: Two\n#####\n#G..#\n#.#.#\n#.oP#\n#####\n")});
}

Timeline mashed_game(std::int64_t ticks, Timeline timeline, std::uint64_t seed) {
    KeyMasher masher{seed};
    while (timeline.tick() < ticks) {
        Input input = masher.next_input();
        input.invincible = true;
        timeline.play(input);
    }
    return timeline;
}

void expect_seeks_to_equal_straight_play(ModePtr const& course) {
    GameSetup const setup{course, test_rules("plain"), 1, 6};
    Timeline played = hunted_game(setup, last_level, 7000);
    ASSERT_GT(played.run().state().level, 1);
    Recording const recording = played.recording();

    GameRun straight{setup};
    std::vector<State> states{straight.state()};
    std::vector<std::int64_t> targets{0, recording.ticks, 1799, 1800, 1801};
    for (std::int64_t tick = 1; tick <= recording.ticks; ++tick) {
        straight.advance(recording.input_at(tick));
        if (straight.state().level != states.back().level)
            targets.insert(targets.end(), {tick + 1, tick, tick - 1, tick + 1});
        states.push_back(straight.state());
    }
    Random random{1};
    for (int i = 0; i < 20; ++i) targets.push_back(random.below(static_cast<int>(states.size())));

    Timeline loaded{setup, recording};
    for (std::int64_t const wanted : targets) {
        std::int64_t const target = std::min(wanted, recording.ticks);
        for (Timeline* const timeline : {&played, &loaded}) {
            timeline->seek(wanted);
            ASSERT_TRUE(timeline->run().state() == states[target]) << "tick " << target;
            ASSERT_TRUE(timeline->run().level().maze().map == setup.maze(states[target].level).map);
        }
    }
}

TEST(Timeline, SeeksEqualStraightPlayOnOneMap) {
    expect_seeks_to_equal_straight_play(single_mode(lagoon_maze()));
}

TEST(Timeline, SeeksEqualStraightPlayInATour) {
    expect_seeks_to_equal_straight_play(tour_of_two());
}

TEST(Timeline, SeeksEqualStraightPlayInEndless) {
    expect_seeks_to_equal_straight_play(new_mode(endless_kind));
}

TEST(Timeline, RewindsAWholeMinuteInSmallStepsAndStopsAtTheStart) {
    Timeline timeline = mashed_game(3700, Timeline{setup_for(lagoon_maze())}, 1);
    while (timeline.tick() > 100) timeline.seek(timeline.tick() - 50);
    EXPECT_EQ(timeline.recording(),
              mashed_game(100, Timeline{setup_for(lagoon_maze())}, 1).recording());
    timeline.seek(-5);
    EXPECT_EQ(timeline.tick(), 0);
    EXPECT_EQ(timeline.length(), 3700);
}

TEST(Timeline, PlayAfterARewindDropsTheFuture) {
    Timeline const start{setup_for(lagoon_maze())};
    for (std::int64_t const fork : {0, 179, 180, 1800, 1900}) {
        Timeline rewound = mashed_game(4000, start, 1);
        rewound.seek(fork);
        rewound = mashed_game(3800, rewound, 2);
        Timeline const straight = mashed_game(3800, mashed_game(fork, start, 1), 2);
        EXPECT_EQ(rewound.length(), 3800);
        EXPECT_EQ(rewound.recording(), straight.recording());

        rewound.seek(0);
        rewound.seek(3800);
        EXPECT_TRUE(rewound.run().state() == straight.run().state()) << "a stale snapshot";
    }
}

TEST(Timeline, RecordsNothingAfterTheGameIsOverButCanBeRewound) {
    Timeline timeline = hunted_game(setup_for(lagoon_maze()), 1);
    ASSERT_TRUE(timeline.run().is_over());
    std::int64_t const length = timeline.length();
    timeline.play({});
    EXPECT_EQ(timeline.length(), length);
    timeline.seek(length - 300);
    EXPECT_FALSE(timeline.run().is_over());
}

TEST(Timeline, VerifyGivesTheFirstHashThatDiffers) {
    GameSetup const setup = setup_for(lagoon_maze());
    Recording recording = mashed_game(1000, Timeline{setup}, 1).recording();
    EXPECT_EQ(Timeline(setup, recording).verify(), std::nullopt);
    recording.last_hash = "other";
    EXPECT_EQ(Timeline(setup, recording).verify(), 1000);
    recording.hashes[2] = "other";
    EXPECT_EQ(Timeline(setup, recording).verify(), 3 * ticks_between_hashes);
}

TEST(Recording, GivesBackEveryInputAndStoresOnlyChanges) {
    Input const press{{Direction::up}, {Direction::up}};
    Input const hold{{Direction::up}, {}};
    std::vector<Input> const inputs{{}, press, hold, hold, press, press, {}, {.invincible = true}};
    Recording recording;
    for (Input const& input : inputs) recording.append(input);
    for (int i = 0; i < std::ssize(inputs); ++i) EXPECT_EQ(recording.input_at(i + 1), inputs[i]);
    EXPECT_EQ(recording.inputs.size(), 5);
}

} // namespace
} // namespace ghostreef
