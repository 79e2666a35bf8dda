
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/timeline.hpp"
#include "ghostreef/store/io/today.hpp"
#include "support/fixtures.hpp"
#include "support/short_dives.hpp"

#include <gtest/gtest.h>

#include <set>

namespace ghostreef {
namespace {

GameSetup dive_on(std::string_view map, DiveTerms terms) {
    GameSetup setup = setup_for(maze_from(map));
    setup.mode = dive_mode(setup.maze(1).map, std::move(terms));
    return setup;
}

TEST(Dive, IsWonWhenItsLevelIsClearedAndNoOtherFollows) {
    GameRun run{dive_on(stroll_map(), {.lives = 7})};
    EXPECT_EQ(run.state().lives, 7);
    while (!run.advance({}).cleared) ASSERT_EQ(run.stars(), Stars{});
    std::int64_t const cleared_at = run.state().tick;
    EXPECT_TRUE(run.is_won());
    EXPECT_FALSE(run.is_over());

    for (int tick = 0; tick < 500; ++tick) run.advance({});
    EXPECT_TRUE(run.is_over());
    EXPECT_EQ(run.state().level, 1);
    EXPECT_EQ(run.state().tick, cleared_at + run.level().rules().pauses.cleared - 1);
    EXPECT_EQ(win_in(run.state()), (Win{cleared_at, true}));
    EXPECT_EQ(run.stars().count(), most_stars);
}

TEST(Dive, AGameThatIsNoDiveIsNeverWon) {
    GameRun run{setup_for(maze_from(stroll_map()))};
    while (!run.advance({}).cleared) {
    }
    EXPECT_FALSE(run.is_won());
    EXPECT_EQ(run.stars(), Stars{});
}

TEST(Dive, IsLostWithItsLastLife) {
    GameRun run{dive_on(ambush_map, {.lives = 2})};
    int deaths = 0;
    while (!run.is_over()) deaths += run.advance({}).death ? 1 : 0;
    EXPECT_EQ(deaths, 2);
    EXPECT_FALSE(run.is_won());
    EXPECT_EQ(run.stars(), Stars{});
}

TEST(Dive, AnExtraLifeDoesNotMakeUpForALostOne) {
    GameSetup setup = dive_on(ambush_map, {.lives = 2});
    Rules rules = *setup.rules.values;
    rules.points.extra_life = rules.points.dot;
    setup.rules.values = std::make_shared<Rules const>(rules);
    GameRun run{setup};
    while (!run.advance({}).death) {
    }
    while (!run.is_over()) run.advance({{Direction::right}, {Direction::right}});
    EXPECT_EQ(run.state().lives, 2);
    EXPECT_EQ(run.stars(), (Stars{.won = true, .unharmed = false, .within_par = true}));
}

TEST(Dive, ParIsMetToTheTick) {
    DiveTerms const terms{.par_seconds = 70};
    EXPECT_EQ(stars_for(Win{4200, false}, terms), (Stars{true, false, true}));
    EXPECT_EQ(stars_for(Win{4201, true}, terms), (Stars{true, true, false}));
    EXPECT_EQ(stars_for(Win{4201, false}, terms).count(), 1);
}

TEST(Dive, CanBeWoundBackFromItsEnd) {
    Timeline timeline{dive_on(stroll_map(), {.lives = 7})};
    while (!timeline.run().is_over()) timeline.play({});
    State const end = timeline.run().state();
    timeline.seek(0);
    EXPECT_FALSE(timeline.run().is_won());
    EXPECT_EQ(timeline.run().state().lives, 7);
    timeline.seek(timeline.length());
    EXPECT_EQ(timeline.run().state(), end);
}

TEST(DailySeed, IsPinnedAndDiffersEachDay) {
    EXPECT_EQ(daily_seed({2027, 1, 31}), 20'270'131U);
    std::set<std::uint64_t> mazes;
    for (int month = 1; month <= 12; ++month) {
        for (int day = 1; day <= 28; ++day) {
            for (int level = 1; level <= 10; ++level)
                mazes.insert(maze_seed(daily_seed({2027, month, day}), level));
        }
    }
    EXPECT_EQ(mazes.size(), 12U * 28 * 10);
}

TEST(DailySeed, OnlyRealDatesAreRead) {
    EXPECT_EQ(parse_date("2028-02-29"), (Date{2028, 2, 29}));
    for (char const* const text : {"2027-02-29", "2027-13-01", "2027-00-10", "2027-1-31", "",
                                   "2027/01/31", "31-01-2027", "-001-01-01", "2027--1-01"}) {
        EXPECT_EQ(parse_date(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace ghostreef
