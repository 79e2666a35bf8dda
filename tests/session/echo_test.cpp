#include "ghostreef/session/echo.hpp"

#include "dot_hunter.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/pilot_games.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"
#include "support/short_dives.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;

GameSetup dive_on(std::string_view map) {
    return {dive_mode(maze_from(map).map, {}), test_rules("plain")};
}

/// The submarine starts against a wall, and sets off at that tick.
Timeline started_at(std::int64_t tick) {
    Timeline game{dive_on("ghosts: none\n###########\n#P........#\n###########\n")};
    while (!game.run().is_over() && game.tick() < 1000)
        game.play(game.tick() < tick ? Input{} : Input{{}, {Direction::right}});
    return game;
}

TEST(Echo, IsWhereItsGameWasAtEachTickUntilItHasFinished) {
    Timeline game = started_at(200);
    Echo const echo{game};
    std::int64_t const finish = dive_ticks(game.run().state());
    EXPECT_EQ(echo.performance().ticks, finish);
    for (game.seek(0); game.tick() <= finish; game.replay()) {
        State const& state = game.run().state();
        ASSERT_EQ(echo.submarines(state, state.tick).size(), 1U);
        ASSERT_EQ(echo.submarines(state, state.tick)[0].position, state.life.player.position);
    }
    EXPECT_TRUE(echo.submarines(game.run().state(), finish + 1).empty());
}

TEST(Echo, GivesASplitAtEachQuarter) {
    auto const splits = [](Timeline live, Echo const& echo) {
        std::vector<std::int64_t> leads;
        for (live.seek(0); !live.at_end(); live.replay()) {
            if (quarters_done(live.run()) > std::ssize(leads))
                leads.push_back(echo.split(live.run()).value_or(Lead{}).amount);
        }
        return leads;
    };
    EXPECT_THAT(splits(started_at(200), Echo{started_at(230)}), ElementsAre(30, 30, 30, 30));
    EXPECT_THAT(splits(started_at(207), Echo{started_at(200)}), ElementsAre(-7, -7, -7, -7));
}

TEST(Echo, StartsAfreshInEachReefOfTheSameRouteAndSplitsInPoints) {
    Timeline game{{descent_mode(), descent_rules()}};
    PilotInput pilot{PilotName::search, 1};
    while (game.run().state().level < 2) game.play(pilot.take_input(game.run()));
    State const arrival = game.run().state();
    while (quarters_done(game.run()) == 0) game.play(pilot.take_input(game.run()));

    Echo const echo{game};
    ASSERT_EQ(echo.submarines(arrival, 0).size(), 1U);
    EXPECT_EQ(echo.submarines(arrival, 0)[0].position, arrival.life.player.position);
    State richer = game.run().state();
    richer.score += 70;
    GameRun live = game.run();
    live.restore(richer);
    EXPECT_EQ(echo.split(live), (Lead{70, true}));

    State other_shaft = arrival;
    other_shaft.route ^= 1U;
    EXPECT_TRUE(echo.submarines(other_shaft, 0).empty());
}

TEST(Performance, RanksTimesBeforePoints) {
    EXPECT_TRUE((Performance{10, 0}.beats({11, 900})));
    EXPECT_TRUE((Performance{9000, 0}.beats({.score = 900})));
    EXPECT_TRUE((Performance{.score = 2}.beats({.score = 1})));
    EXPECT_FALSE((Performance{10, 5}.beats({10, 0})));
}

TEST(PilotGames, SetAParOnlyFromWins) {
    auto const played = [](std::string_view map) {
        PilotGames games{dive_on(map), 5};
        while (games.advance() < 100) {
        }
        return games;
    };
    PilotGames const stroll = played(stroll_map(60));
    ASSERT_EQ(stroll.wins().size(), 5U);
    double const seconds = static_cast<double>(dive_ticks(stroll.wins()[0].run().state())) / 60;
    EXPECT_THAT(stroll.par_seconds().value_or(0),
                testing::AllOf(testing::Ge(1.25 * seconds), testing::Lt(1.25 * seconds + 5)));
    EXPECT_FALSE(played("ghosts: shark\n#########\n#P  G  .#\n#########\n").par_seconds());
}

} // namespace
} // namespace ghostreef
