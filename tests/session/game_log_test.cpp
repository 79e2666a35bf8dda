#include "ghostreef/game/near_miss.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_log.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A game whose logbook is kept as it is played.
struct LoggedGame {
    Timeline timeline;
    GameLog log{timeline};

    [[nodiscard]] State const& state() const { return timeline.run().state(); }

    Events play(Input const& input = {}) {
        Events const events = timeline.play(input);
        log.note(timeline.run(), events);
        return events;
    }

    void fly(Pilot& pilot, int ticks) {
        for (; ticks > 0 && !timeline.run().is_over(); --ticks)
            play(pilot.next_input(state(), timeline.run().level()));
    }
};

TEST(GameLog, TellsWhoTookEachLifeAndWhere) {
    LoggedGame game{
        Timeline{setup_for(maze_from("ghosts: eel\n#########\n#G...P..#\n#########\n"))}};
    std::vector<GameLog::Loss> seen;
    while (!game.timeline.run().is_over()) {
        if (game.play().caught_by)
            seen.push_back({game.state().tick, 1, 1, game.state().life.player.tile()});
    }
    EXPECT_EQ(seen.size(), 3U);
    EXPECT_EQ(game.log.losses(), seen);
    EXPECT_EQ(game.log.dots_eaten(game.state()) * test_rules("plain").values->points.dot,
              game.state().score);
}

TEST(GameLog, CountsWhatTheEventsReport) {
    LoggedGame game{Timeline{setup_for(lagoon_maze())}};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::votes, 1);
    int dots = 0;
    int ghosts = 0;
    std::size_t finds = 0;
    while (game.state().tick < 9000 && !game.timeline.run().is_over()) {
        Input input = pilot->next_input(game.state(), game.timeline.run().level());
        input.invincible = true;
        Events const events = game.play(input);
        dots += int{events.dot || events.power_dot};
        ghosts += events.ghosts_eaten;
        finds += std::size_t{events.bonus};
    }
    ASSERT_TRUE(game.state().level > 1 && ghosts > 0 && finds > 0);
    EXPECT_EQ(game.log.dots_eaten(game.state()), dots);
    EXPECT_EQ(game.log.ghosts_eaten(0, game.state().tick), ghosts);
    EXPECT_EQ(game.log.finds().size(), finds);
}

TEST(GameLog, AGhostIsNewOnlyInTheFirstLevelThatHasIt) {
    std::vector<Maze> mazes;
    for (std::string const ghosts : {"eel eel", "eel", "crab eel"})
        mazes.push_back(
            maze_from("ghosts: " + ghosts + "\n###########\n#.P      G#\n###########\n"));
    GameSetup setup = setup_for(mazes.front());
    setup.mode = tour_of(mazes);
    LoggedGame game{Timeline{setup}};
    std::vector<std::vector<Role>> newcomers;
    while (newcomers.size() < 4 && !game.timeline.run().is_over()) {
        if (game.play().cleared) newcomers.push_back(game.log.dive_at(game.state().tick).newcomers);
    }
    EXPECT_THAT(newcomers, ElementsAre(ElementsAre(1), IsEmpty(), ElementsAre(2), IsEmpty()));
}

/// The submarine waits in a corner until the shark is this near, and then runs for the flare.
LoggedGame chase_from(Units gap) {
    LoggedGame game{Timeline{
        setup_for(maze_from("ghosts: shark\n#############\n#P         G#\n# "
                            "###########\n#o###########\n#.###########\n#############\n"))}};
    auto const shark = [&] { return game.state().life.ghosts()[0]; };
    while (shark().position.x - game.state().life.player.position.x > gap) game.play();
    game.play({.presses = {Direction::down}});
    while (!shark().afraid && game.log.losses().empty()) game.play();
    return game;
}

TEST(GameLog, CountsANearMissOnlyForACloseEscape) {
    LoggedGame const close = chase_from(tile_units);
    EXPECT_THAT(close.log.losses(), IsEmpty());
    EXPECT_EQ(close.log.near_misses(0, close.state().tick).size(), 1);
    EXPECT_THAT(close.log.near_misses(close.state().tick + 1, 9999), IsEmpty());

    LoggedGame const early = chase_from(4 * tile_units);
    EXPECT_THAT(early.log.near_misses(0, early.state().tick), IsEmpty());
}

TEST(GameLog, ANearMissIsCountedAgainAfterARewindIntoIt) {
    LoggedGame game = chase_from(tile_units);
    game.timeline.seek(game.log.near_misses(0, game.state().tick).front().tick - 1);
    game.log.cut(game.timeline.run());
    EXPECT_THAT(game.log.near_misses(0, 9999), IsEmpty());
    game.play();
    EXPECT_EQ(game.log.near_misses(0, 9999).size(), 1);
}

TEST(GameLog, StunningAGhostIsNoNearMiss) {
    std::string const wall(34, '#');
    LoggedGame game{
        Timeline{setup_for(maze_from("lamp: flash\nghosts: shark\n" + wall +
                                     "\n#....................P.         G#\n" + wall + "\n"))}};
    while (!is_threatened(game.state(), game.timeline.run().level(), 0)) game.play();
    ASSERT_TRUE(game.play({.lamp = true}).any_acted());
    game.play();
    EXPECT_THAT(game.log.near_misses(0, 9999), IsEmpty());
}

TEST(GameLog, ALostHullIsNoNearMiss) {
    LoggedGame game{
        Timeline{setup_for(maze_from("ghosts: shark\n########\n#P .  G#\n########\n"))}};
    while (!game.timeline.run().is_over()) game.play();
    EXPECT_EQ(game.log.losses().size(), 3);
    EXPECT_THAT(game.log.near_misses(0, game.state().tick), IsEmpty());
}

TEST(GameLog, AfterAnyRewindIsWhatPlayingTheRecordingGives) {
    LoggedGame game{
        Timeline{setup_for(maze_from("#########\n#o..P..o#\n#.#####.#\n#...G...#\n#########\n"))}};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::random, 3);
    Random random{4};
    int deepest = 1;
    for (int round = 0; round < 40; ++round) {
        game.fly(*pilot, 500);
        deepest = std::max(deepest, game.state().level);
        game.timeline.seek(game.timeline.tick() - random.below(600));
        game.log.cut(game.timeline.run());
        ASSERT_TRUE(game.log == GameLog{game.timeline}) << "round " << round;
    }
    EXPECT_GT(deepest, 1);
}

} // namespace
} // namespace ghostreef
