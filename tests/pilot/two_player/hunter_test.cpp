#include "flight.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <set>
#include <string_view>
#include <utility>

namespace ghostreef {
namespace {

/// The diver lies still, and the second seat has the first ghost.
struct Chase : Flight {
    Chase(std::string_view map, PilotName name, std::uint64_t seed = 1)
        : Flight(map, Seating::hunt), hunter(make_pilot(name, seed, 1)) {
        player().stall = half_length;
    }

    Input tick() {
        Input const input = hunter->next_input(state, level);
        step(state, level, {}, input);
        return input;
    }

    /// The way that the first ghost leaves the junction.
    Direction exit_from(Tile junction) {
        while (ghost().tile() != junction && state.tick < 100) tick();
        while (ghost().tile() == junction && state.tick < 100) tick();
        return ghost().heading;
    }

    void frighten(Ghost& ghost) {
        state.life.fright = 10 * ticks_per_second;
        ghost.afraid = true;
        ghost.mode = GhostMode::frightened;
    }

    std::unique_ptr<Pilot> hunter;
};

constexpr std::string_view side_street = "#######.#########\n"
                                         "#           G   #\n"
                                         "# ####### ##### #\n"
                                         "# ####### ##### #\n"
                                         "# #######P##### #\n"
                                         "#.............. #\n"
                                         "#################";

TEST(Hunter, TurnsOffTowardsTheDiver) {
    EXPECT_EQ(Chase(side_street, PilotName::none).exit_from({9, 1}), Direction::left);
    EXPECT_EQ(Chase(side_street, PilotName::votes).exit_from({9, 1}), Direction::down);
    EXPECT_EQ(Chase(side_street, PilotName::search).exit_from({9, 1}), Direction::down);
}

TEST(Hunter, KeepsAwayUnderAFlare) {
    for (PilotName const name : {PilotName::votes, PilotName::search}) {
        Chase chase{side_street, name};
        chase.ghost().heading = Direction::up;
        chase.ghost().position = centre_of(Tile{9, 2});
        chase.player().position = centre_of(Tile{3, 1});
        chase.frighten(chase.ghost());
        EXPECT_EQ(chase.exit_from({9, 1}), Direction::right);
    }
}

TEST(Hunter, ThatIsRandomTakesEitherWay) {
    std::set<Direction> exits;
    for (std::uint64_t seed = 1; seed <= 12; ++seed)
        exits.insert(Chase(side_street, PilotName::random, seed).exit_from({9, 1}));
    EXPECT_EQ(exits, (std::set{Direction::left, Direction::down}));
}

TEST(Hunter, ThatSearchesClosesTheOtherEndWhenAGhostIsAlreadyBehindTheDiver) {
    auto const exit_of = [](PilotName name) {
        Chase chase{"###########\n"
                    "####G######\n"
                    "#         #\n"
                    "# ####### #\n"
                    "#G  P.....#\n"
                    "###########",
                    name};
        chase.ghost().heading = Direction::down;
        Ghost& follower = chase.state.life.ghosts().back();
        follower.heading = Direction::right;
        return chase.exit_from({4, 2});
    };
    EXPECT_EQ(exit_of(PilotName::votes), Direction::left);
    EXPECT_EQ(exit_of(PilotName::search), Direction::right);
}

constexpr std::string_view long_ring = "########################################\n"
                                       "#  G                             G     #\n"
                                       "# ############################# ###### #\n"
                                       "# #############################P###### #\n"
                                       "#......................................#\n"
                                       "########################################";

TEST(Hunter, ThatSearchesSwapsToTheGhostThatIsBetterPlaced) {
    Chase chase{long_ring, PilotName::search};
    EXPECT_TRUE(chase.tick().swap);
    EXPECT_EQ(chase.state.life.ghost_control.slot, 1);
    while (!chase.has_ended() && chase.state.tick < ticks_per_second)
        EXPECT_FALSE(chase.tick().swap);
    EXPECT_EQ(chase.state.phase, Phase::dying);
}

TEST(Hunter, ThatSearchesTakesADeadlyGhostUnderAFlareOrElseTheOneInMostDanger) {
    Chase one_deadly{long_ring, PilotName::search};
    one_deadly.frighten(one_deadly.state.life.ghosts().back());
    EXPECT_FALSE(one_deadly.tick().swap);

    Chase none_deadly{long_ring, PilotName::search};
    for (Ghost& ghost : none_deadly.state.life.ghosts()) none_deadly.frighten(ghost);
    EXPECT_TRUE(none_deadly.tick().swap);
}

TEST(Hunter, SeesNoDiceAndSwapsAtAPersonsPaceOnEveryKindOfTile) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Flight flight{seated(setup_for(random_maze_with_all_tiles(seed)), Seating::hunt)};
        auto const name = static_cast<PilotName>(1 + seed % 3);
        auto const diver = make_pilot(PilotName::votes, seed, 0);
        auto const hunter = make_pilot(name, seed, 1);
        auto const twin = make_pilot(name, seed, 1);
        State& state = flight.state;
        for (std::int64_t last_swap = -10; state.tick < 900 && state.lives > 0;) {
            State other_dice = state;
            other_dice.random.next();
            Input const input = hunter->next_input(state, flight.level);
            ASSERT_EQ(twin->next_input(other_dice, flight.level), input) << seed;
            if (input.swap) {
                ASSERT_GE(state.tick - std::exchange(last_swap, state.tick), 10) << seed;
            }
            step(state, flight.level, diver->next_input(state, flight.level), input);
        }
    }
}

TEST(HuntedDiver, PlaysAlikeInEitherSeatAndDoesNotSeeTheHuntersKeys) {
    Flight flight{seated(setup_for(reef_maze()), Seating::hunt)};
    // A seat is added to the seed, so these throw the same dice.
    auto const first = make_pilot(PilotName::search, 2, 0);
    auto const second = make_pilot(PilotName::search, 1, 1);
    for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
        State changed = flight.state;
        changed.diver = 1;
        changed.life.ghost_control.held = {Direction::up};
        changed.life.ghost_control.turn = Turn{{22, 13}, Direction::up};
        Input const input = first->next_input(flight.state, flight.level);
        ASSERT_EQ(second->next_input(changed, flight.level), input);
        ASSERT_EQ(second->thoughts(), first->thoughts());
        step(flight.state, flight.level, input);
    }
    EXPECT_GT(flight.state.score, 200);
}

TEST(HuntedDiver, DoesNotTrustASteeredGhostToGoToItsCorner) {
    // By its own mind the shark goes straight on, past the only way out of the pocket.
    Flight flight{"#######.#########\n"
                  "#  G            #\n"
                  "# ##### ####### #\n"
                  "#.     P        #\n"
                  "#######.#########\n"
                  "#######.#########\n"
                  "#######.#########\n"
                  "#######.#########\n"
                  "#################",
                  Seating::hunt};
    flight.ghost().heading = Direction::right;
    flight.fly(*make_pilot(PilotName::search, 1, 0), *make_pilot(PilotName::votes, 1, 1),
               3 * ticks_per_second);
    EXPECT_EQ(flight.state.lives, flight.level.rules().lives);
}

TEST(HuntOfPilots, GivesTheDiverFarLessAgainstASearchingHunterThanAnIdleOne) {
    auto const total_against = [](PilotName name) {
        std::int64_t total = 0;
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            GameSetup setup = seated(setup_for(reef_maze(), "plain", 1, seed), Seating::hunt);
            setup.rules = load_rules("six", checkout());
            GameRun run{setup};
            auto const diver = make_pilot(PilotName::votes, seed, 0);
            auto const hunter = make_pilot(name, seed, 1);
            while (!is_half_time(run.state())) {
                run.advance(diver->next_input(run.state(), run.level()),
                            hunter->next_input(run.state(), run.level()));
            }
            total += run.state().score;
        }
        return total;
    };
    EXPECT_LT(4 * total_against(PilotName::search), 3 * total_against(PilotName::none));
}

} // namespace
} // namespace ghostreef
