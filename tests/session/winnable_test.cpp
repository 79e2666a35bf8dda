#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/session/winnable.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"
#include "support/random_maze.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::HasSubstr;

constexpr char const* lane = "####################\n#P.................#\n####################\n";

PlayTerms six_with(int lives) {
    return {load_rules("six", checkout()), 1, lives};
}

std::string doubt_of(std::string const& file, PlayTerms const& terms) {
    CheckedMap const read = read_map(file);
    EXPECT_TRUE(read.ok()) << file;
    return check_winnable(read, terms).value_or(Problem{}).message;
}

/// Presses back and then to the side just before each corner, which is the quickest way round it.
Input cutting_corners(Input input, State const& state, Level const& level) {
    Player const& player = state.life.player;
    if (input.presses.empty() || player.at_centre() ||
        distance_to_choice(player) > level.rules().player.late_turn)
        return input;
    return {.presses = {opposite(player.heading), *input.presses.begin()}};
}

TEST(Winnable, NoGameThatIsWonBeatsTheBoundOrIsRefused) {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 120; ++seed) {
        Maze const maze = seed % 3 == 0 ? random_maze(seed) : random_maze_with_all_tiles(seed);
        GameSetup setup = setup_for(maze, seed % 2 == 0 ? "plain" : "quirky",
                                    1 + static_cast<int>(seed % 5), seed);
        setup.mode = dive_mode(setup.maze(1).map, DiveTerms{.lives = 9});
        GameRun run{setup};
        std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::votes, seed);
        int deaths = 0;
        while (!run.is_won() && !run.is_over() && run.state().tick < 10'000) {
            Input const input = pilot->next_input(run.state(), run.level());
            deaths +=
                int{run.advance(seed % 4 == 0 ? cutting_corners(input, run.state(), run.level())
                                              : input)
                        .death};
        }
        if (!run.is_won()) continue;
        ++wins;
        PlayTerms const terms{setup.rules, setup.level, deaths + 1};
        EXPECT_LE(fewest_dive_ticks(maze, terms), dive_ticks(run.state())) << seed;
        EXPECT_FALSE(check_winnable({maze, {}}, terms)) << seed;
    }
    EXPECT_GE(wins, 50);
}

TEST(Winnable, TheExpeditionRaisesNoDoubt) {
    Pack const pack = load_pack(expedition_folder(checkout()), checkout());
    EXPECT_EQ(describe_problems(pack.problems, ""), "");
    for (PackDive const& dive : pack.dives) EXPECT_EQ(describe_problems(dive.problems, ""), "");
}

TEST(Winnable, SurvivalNeedsTheAirOfAllHullsAndNoMore) {
    std::string const map = std::string{"ghosts: none\ngoal: survive 30\nair: 10\n"} + lane;
    EXPECT_THAT(doubt_of(map, six_with(2)),
                HasSubstr("needs 30 s of air or more, and all the hulls have 20 s"));
    EXPECT_EQ(doubt_of(map, six_with(3)), "");

    GameSetup setup{single_mode(maze_from(map)), six_with(3).rules};
    setup.mode = dive_mode(setup.maze(1).map, DiveTerms{.lives = 3});
    GameRun run{setup};
    while (!run.is_won() && !run.is_over()) run.advance({});
    EXPECT_EQ(dive_ticks(run.state()), fewest_dive_ticks(run.level().maze(), six_with(3)));
    EXPECT_TRUE(run.is_won());
}

TEST(Winnable, AHullThatPointsCanWinCounts) {
    PlayTerms terms = six_with(2);
    Rules generous = *terms.rules.values;
    generous.points.extra_life = 100;
    terms.rules.values = std::make_shared<Rules const>(generous);
    EXPECT_EQ(doubt_of(std::string{"ghosts: none\ngoal: survive 30\nair: 10\n"} + lane, terms), "");
}

TEST(Winnable, NoNumberOfHullsReachesAPearlBeyondOneHullsAir) {
    EXPECT_THAT(doubt_of(std::string{"ghosts: none\nair: 1\n"} + lane, six_with(99)),
                HasSubstr("furthest pearl"));
}

TEST(Winnable, TheWayToAKeyCountsIfAPearlLiesBehindItsGate) {
    auto const map = [](int air, std::string const& left) {
        return fmt::format("ghosts: none\nair: {}\n#{}P{:>25}#\n", air, left, "K");
    };
    EXPECT_THAT(doubt_of(map(2, ".|"), six_with(9)), HasSubstr("furthest pearl or key"));
    EXPECT_THAT(doubt_of(map(4, ".|"), six_with(1)), HasSubstr("all the hulls have 4 s"));
    EXPECT_EQ(doubt_of(map(4, ".|"), six_with(2)), "");
    EXPECT_EQ(doubt_of(map(1, " |."), six_with(1)), "");
}

TEST(Winnable, TheWayOutOfADeadEndCounts) {
    std::string const side(30, '.');
    std::string const map = "ghosts: none\nair: 7\n#" + side + 'P' + side + "#\n";
    EXPECT_THAT(doubt_of(map, six_with(1)), HasSubstr("all the hulls have 7 s"));
    EXPECT_EQ(doubt_of(map, six_with(2)), "");
}

TEST(Winnable, GhostsMustBeBurstBeforeTheAirRunsOut) {
    std::string const arena = "air: 5\n#########\n#P.o...G#\n#########\n";
    EXPECT_THAT(doubt_of("goal: ghosts 9\n" + arena, six_with(1)), HasSubstr("burst 2 at most"));
    EXPECT_EQ(doubt_of("goal: ghosts 1\n" + arena, six_with(1)), "");
}

TEST(Winnable, AMapForACrewIsOnlyWarnedOf) {
    CheckedMap const read =
        read_map("ghosts: none\nair: "
                 "1\n#####################\n#P.................P#\n#####################\n");
    Problem const doubt = check_winnable(read, six_with(1)).value_or(Problem{});
    EXPECT_EQ(doubt.severity, Severity::warning);
    EXPECT_THAT(doubt.message, HasSubstr("only a crew"));
}

TEST(Winnable, TheParCountsTheWaitAtTheStart) {
    Maze const maze = maze_from(std::string{"ghosts: none\ngoal: survive 60\n"} + lane);
    PlayTerms terms = six_with(1);
    terms.par_seconds = 61;
    EXPECT_TRUE(check_par(maze, terms));
    terms.par_seconds = 62;
    EXPECT_FALSE(check_par(maze, terms));
}

} // namespace
} // namespace ghostreef
