#include "listener.hpp"
#include "support/random_maze.hpp"

#include <gmock/gmock.h>

#include <list>

namespace ghostreef {
namespace {

using testing::Contains;
using testing::Gt;
using testing::HasSubstr;
using testing::Not;
using testing::Pair;

/// A wandering bot has each seat.
void check_game(GameSetup const& setup, Listener::Counts& counts) {
    struct Seat {
        Seat(int seat, Listener::Counts& all) : bot(seat), listener(seat, all) {}

        void listen(GameRun const& run) {
            for (Json const& line : bot.news()) listener.hear(line, run);
        }

        Overheard bot;
        Listener listener;
    };
    GameRun run{setup};
    std::list<Seat> seats;
    for (int seat = 0; seat < seat_count(setup.seating()); ++seat) seats.emplace_back(seat, counts);
    while (!run.is_over() && run.state().tick < 3000 && !testing::Test::HasFailure()) {
        std::array<Input, most_seats> inputs;
        for (int number = 0; Seat & seat : seats) {
            inputs[number++] = seat.bot.input(run);
            seat.listen(run);
        }
        State const before = run.state();
        Events const events = run.advance(inputs[0], inputs[1]);
        for (Seat& seat : seats) {
            seat.bot.bot().after_tick(run, events);
            seat.listener.watch(before, run, events);
        }
    }
    for (Seat& seat : seats) {
        seat.bot.bot().after_game(run, result_of(run, ending_of(run).value_or(Ending::ticks)));
        seat.bot.bot().see_off(Seconds::max());
        seat.listen(run);
    }
}

void check_games(Seating seating, int games, std::vector<std::string> const& must_meet) {
    Listener::Counts counts;
    for (int seed = 1; seed <= games && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        // The submarine is faster at later levels.
        GameSetup const setup =
            seated(setup_for(random_maze_with_all_tiles(seed), seed % 3 == 0 ? "quirky" : "plain",
                             1 + seed % 7, seed),
                   seating);
        if (!setup.hunter_lacks_ghost()) check_game(setup, counts);
    }
    for (std::string const& thing : must_meet) EXPECT_THAT(counts, Contains(Pair(thing, Gt(0))));
}

TEST(Protocol, EveryFieldAgreesWithAGameForOne) {
    check_games(Seating::alone, 24,
                {"step", "end", "level new", "level gates", "level flares", "turn on @",
                 "turn on >", "turn on |", "gained pearls", "gained salvage", "gained ghosts",
                 "fright", "sonar", "air", "progress"});
}

TEST(Protocol, EveryFieldAgreesWithACrew) {
    check_games(Seating::crew, 8, {"step", "disabled", "level gates"});
}

TEST(Protocol, EveryFieldAgreesWithAHunt) {
    check_games(Seating::hunt, 8, {"step", "step of a ghost"});
}

Json steps_from(Json const& level, int x, int y) {
    for (Json const& tile : level.at("steps")) {
        if (tile.at("x") == x && tile.at("y") == y) return tile.at("to");
    }
    return {};
}

TEST(Protocol, StepsKnowWrapsCurrentsWhirlpoolsAndGates) {
    GameRun run{setup_for(maze_from("ghosts: none\n"
                                    "#########\n"
                                    "..K..P.@.\n"
                                    "#.#|###v#\n"
                                    "#...@...#\n"
                                    "#########\n"))};
    Overheard bot{0, "say left"};
    Json const shut = bot.until_turn(run).front();
    EXPECT_EQ(steps_from(shut, 0, 1), Json::parse(R"({"left": [8, 1], "right": [1, 1]})"));
    EXPECT_EQ(steps_from(shut, 6, 1), Json::parse(R"({"left": [5, 1], "right": [4, 3]})"));
    EXPECT_EQ(steps_from(shut, 7, 2), Json::parse(R"({"down": [7, 3]})"));
    EXPECT_EQ(steps_from(shut, 7, 3), Json::parse(R"({"left": [6, 3]})"));
    EXPECT_EQ(steps_from(shut, 3, 1), Json::parse(R"({"left": [2, 1], "right": [4, 1]})"));

    Json open;
    for (int turn = 0; turn < 5 && !open.contains("steps"); ++turn)
        open = bot.until_turn(run).front();
    EXPECT_EQ(open["reason"], "gates");
    EXPECT_EQ(steps_from(open, 3, 1)["down"], Json::parse("[3, 2]"));
}

TEST(Protocol, ASubmarineThatStandsIsAskedAsOftenAsOneThatMoves) {
    GameRun run{setup_for(maze_from("ghosts: none\n##########\n#      P.#\n##########\n"))};
    Overheard bot{0, "say none"};
    std::vector<int> ticks;
    for (int turn = 0; turn < 13; ++turn) {
        std::vector<Json> const news = bot.until_turn(run);
        ticks.push_back(news.at(news.size() - 2).at("tick"));
    }
    EXPECT_EQ(run.state().life.player.position, centre_of(Tile{1, 1}));
    EXPECT_NEAR(ticks[12] - ticks[7], ticks[5] - ticks[0], 5);
}

TEST(Protocol, NothingBeforeTheEndDependsOnTheSeed) {
    auto const opening = [](std::uint64_t seed) {
        GameRun run{setup_for(lagoon_maze(), "plain", 1, seed)};
        return Json(Overheard{}.until_turn(run)).dump();
    };
    EXPECT_EQ(opening(1), opening(987654321));
    EXPECT_THAT(opening(1), Not(HasSubstr("seed")));
}

TEST(Protocol, AfterARewindTheLevelIsToldAgainAndAnOldAnswerIsDropped) {
    GameRun run{setup_for(lagoon_maze())};
    State const start = run.state();
    Overheard bot;

    for (int turn = 0; turn < 5; ++turn) bot.until_turn(run);
    // With no patience, the question is put but its answer is never taken.
    while (std::optional<Input> const input = bot.bot().poll(run, {}))
        bot.bot().after_tick(run, run.advance(*input));
    ASSERT_LT(run.state().dots_left, start.dots_left);

    run.restore(start);
    bot.play(run);
    EXPECT_EQ(bot.news().size(), 2U); // The old turn and its answer.
    Listener::Counts counts;
    Listener listener{0, counts};
    while (counts["step"] < 10 && !HasFailure()) {
        Input const input = bot.input(run);
        for (Json const& line : bot.news()) listener.hear(line, run);
        State const before = run.state();
        Events const events = run.advance(input);
        bot.bot().after_tick(run, events);
        listener.watch(before, run, events);
    }
    EXPECT_EQ(counts["level rewind"], 1);
}

TEST(GhostBotProtocol, IsToldOfARewindAndAskedAgain) {
    Overheard team{ghost_team_seat, "say none"};
    GameRun run{setup_for(lagoon_maze())};
    team.until_turn(run);
    for (int tick = 0; tick < 10; ++tick) team.play(run);
    team.news();
    State const before = run.state();
    Json const turn = team.until_turn(run).at(0);
    run.restore(before);
    std::vector<Json> const again = team.until_turn(run);
    EXPECT_EQ(again.at(0)["reason"], "rewind");
    for (char const* const key : {"tick", "steered", "player", "exits"})
        EXPECT_EQ(again.at(1)[key], turn[key]);
}

} // namespace
} // namespace ghostreef
