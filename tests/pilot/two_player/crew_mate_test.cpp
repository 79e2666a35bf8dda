#include "flight.hpp"
#include "ghostreef/game/crew.hpp"
#include "ghostreef/pilot/voting/voters.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <string>
#include <tuple>

namespace ghostreef {
namespace {

/// A pilot in either seat, beside a partner that touches no key.
class CrewMate : public testing::TestWithParam<std::tuple<PilotName, int>> {
protected:
    /// `M` is the pilot's start and `P` its partner's.
    [[nodiscard]] Flight crew_on(std::string map) const {
        auto const tile_of = [&](char start) {
            auto const at = static_cast<int>(map.find(start));
            auto const width = static_cast<int>(map.find('\n')) + 1;
            return Tile{at % width, at / width};
        };
        Tile const own = tile_of('M');
        Tile const partners = tile_of('P');
        map[map.find('M')] = 'P';
        Flight flight{map, Seating::crew};
        flight.state.life.submarine(seat).position = centre_of(own);
        flight.state.life.submarine(1 - seat).position = centre_of(partners);
        return flight;
    }

    Events tick(Flight& flight) {
        return seat == 0 ? flight.tick(*mate, *idler) : flight.tick(*idler, *mate);
    }

    /// Whether it comes about before the level or the life ends.
    bool brings_about(Flight& flight, bool Events::* event, int seconds) {
        for (Ticks left = seconds * ticks_per_second; left > 0 && !flight.has_ended(); --left) {
            if (tick(flight).*event) return true;
        }
        return false;
    }

    Player& own(Flight& flight) const { return flight.state.life.submarine(seat); }
    Player& partner(Flight& flight) const { return flight.state.life.submarine(1 - seat); }

    PilotName name = std::get<0>(GetParam());
    int seat = std::get<1>(GetParam());
    std::unique_ptr<Pilot> mate = make_pilot(name, 1, seat);
    std::unique_ptr<Pilot> idler = make_pilot(PilotName::none, 1);
};

INSTANTIATE_TEST_SUITE_P(Pilots, CrewMate,
                         testing::Combine(testing::Values(PilotName::votes, PilotName::search),
                                          testing::Values(0, 1)),
                         [](auto const& each) {
                             return std::string{
                                        pilot_names[static_cast<int>(std::get<0>(each.param))]} +
                                    "_in_seat_" + std::to_string(std::get<1>(each.param) + 1);
                         });

TEST_P(CrewMate, FetchesFarDotsBeforeThoseThatItsPartnerIsNearerTo) {
    Flight flight = crew_on("######################\n"
                            "#P...   M          ..#\n"
                            "######################");
    ASSERT_TRUE(brings_about(flight, &Events::dot, 3));
    EXPECT_EQ(own(flight).tile(), (Tile{19, 1}));
}

TEST_P(CrewMate, TakesTheRestWhenItsPartnerLeavesThem) {
    Flight flight = crew_on("######################\n"
                            "#P...   M          ..#\n"
                            "######################");
    EXPECT_TRUE(brings_about(flight, &Events::cleared, 6));
}

TEST_P(CrewMate, LeavesItsDotsToSaveItsPartner) {
    Flight flight = crew_on("##############################\n"
                            "#.......M                   P#\n"
                            "#.##########################.#\n"
                            "##############################");
    partner(flight).disabled = rescue_ticks;
    EXPECT_TRUE(brings_about(flight, &Events::rescued, 3));
}

TEST_P(CrewMate, GoesRoundAGhostToSaveItsPartner) {
    Flight flight = crew_on("##############\n"
                            "#.############\n"
                            "#P  G    M   #\n"
                            "# ########## #\n"
                            "#            #\n"
                            "##############");
    flight.ghost().heading = Direction::right;
    partner(flight).disabled = rescue_ticks;
    EXPECT_TRUE(brings_about(flight, &Events::rescued, 10));
}

TEST_P(CrewMate, KeepsToTheDotsWhenItCannotComeInTime) {
    Flight flight = crew_on("##############################\n"
                            "#F......M                  .P#\n"
                            "##############################");
    partner(flight).disabled = ticks_per_second;
    EXPECT_TRUE(brings_about(flight, &Events::death, 2));
    EXPECT_EQ(flight.state.dots_left, 1);
}

TEST_P(CrewMate, DoesNotCountOnBeingSaved) {
    Flight flight = crew_on("################\n"
                            "#   G...M    #P#\n"
                            "# ########## # #\n"
                            "#              #\n"
                            "################");
    flight.ghost().heading = Direction::right;
    for (int ticks = 0; ticks < 2 * ticks_per_second; ++ticks) tick(flight);
    EXPECT_EQ(own(flight).disabled, 0);
}

TEST_P(CrewMate, GoesOnOnceItIsSaved) {
    Flight flight = crew_on("############\n"
                            "#.   M   P #\n"
                            "############");
    own(flight).disabled = rescue_ticks;
    EXPECT_EQ(mate->next_input(flight.state, flight.level), Input{});
    ASSERT_TRUE(brings_about(flight, &Events::rescued, 1));
    partner(flight).stall = rescue_ticks;
    EXPECT_TRUE(brings_about(flight, &Events::cleared, 2));
}

TEST_P(CrewMate, DoesNotSeeItsPartnersQueuedTurn) {
    Flight flight{seated(setup_for(reef_maze()), Seating::crew)};
    auto const other = make_pilot(name, 1, seat);
    for (int ticks = 0; ticks < ticks_per_second; ++ticks) {
        State with_turn = flight.state;
        with_turn.life.submarine(1 - seat).turn = Turn{{7, 1}, Direction::down};
        Input const input = mate->next_input(flight.state, flight.level);
        ASSERT_EQ(other->next_input(with_turn, flight.level), input);
        ASSERT_EQ(other->thoughts(), mate->thoughts());
        step(flight.state, flight.level, seat == 0 ? input : Input{}, seat == 0 ? Input{} : input);
    }
}

TEST(CrewMatesVoters, LeaveAFrightenedGhostToANearerPartnerUnlessGhostsAreTheGoal) {
    auto const prizes_with = [](std::string const& header, int partners_column, Ticks disabled) {
        Flight flight{header + "################\n"
                               "#o   P    G   .#\n"
                               "################",
                      Seating::crew};
        Life& life = flight.state.life;
        life.fright = 10 * ticks_per_second;
        flight.ghost().afraid = true;
        life.mate.position = centre_of(Tile{partners_column, 1});
        life.mate.disabled = disabled;
        DistanceCache cache;
        return opinion_of(flight.state, flight.level, cache, life.player.tile()).prizes;
    };
    EXPECT_GT(prizes_with("", 2, 0), 0);
    EXPECT_EQ(prizes_with("", 8, 0), 0);
    EXPECT_GT(prizes_with("", 8, rescue_ticks), 0);
    EXPECT_GT(prizes_with("goal: ghosts 2\n\n", 8, 0), 0);
}

/// The same pilot in both seats.
class CrewOfPilots : public testing::TestWithParam<PilotName> {
protected:
    void fly(Flight& flight, Ticks ticks) { flight.fly(*first, *second, ticks); }

    std::unique_ptr<Pilot> first = make_pilot(GetParam(), 1, 0);
    std::unique_ptr<Pilot> second = make_pilot(GetParam(), 1, 1);
};

INSTANTIATE_TEST_SUITE_P(Pilots, CrewOfPilots, testing::Values(PilotName::votes, PilotName::search),
                         [](auto const& pilot) {
                             return std::string{pilot_names[static_cast<int>(pilot.param)]};
                         });

TEST_P(CrewOfPilots, PartsFromOneStart) {
    Flight flight{"###########################\n"
                  "#............P............#\n"
                  "###########################",
                  Seating::crew};
    fly(flight, 20);
    EXPECT_LE(flight.player().tile().x, 11);
    EXPECT_GE(flight.state.life.mate.tile().x, 15);
}

TEST_P(CrewOfPilots, ClearsAnyMazeOfAllTilesThatHasNoGhostsThoughOneOfThemIdles) {
    int const mazes = GetParam() == PilotName::votes ? 100 : 8;
    for (int seed = 1; seed <= mazes; ++seed) {
        Maze maze = random_maze_with_all_tiles(seed);
        maze.map.ghosts.emplace();
        maze.map.goal = {};
        maze.map.air = 0;
        Flight flight{seated(setup_for(maze), Seating::crew)};
        auto const partner = make_pilot(seed % 2 == 0 ? GetParam() : PilotName::none, 1, 0);
        flight.fly(*partner, *second, 120 * ticks_per_second);
        EXPECT_EQ(flight.state.phase, Phase::cleared) << "seed " << seed;
    }
}

TEST_P(CrewOfPilots, MeetsAGoalOfGhostsOrOfTime) {
    for (std::string const goal : {"ghosts 2", "survive 6"}) {
        Flight flight{"goal: " + goal +
                          "\n\n"
                          "###############\n"
                          "#G            #\n"
                          "# ##### ##### #\n"
                          "#     o P  o .#\n"
                          "# ##### ##### #\n"
                          "#             #\n"
                          "###############",
                      Seating::crew};
        State const& state = flight.state;
        while (state.phase != Phase::cleared && state.lives > 0 && state.tick < 3600)
            flight.tick(*first, *second);
        EXPECT_EQ(state.phase, Phase::cleared) << goal;
        // The votes pilot does not look ahead, and on so small a map it can be cornered.
        if (GetParam() == PilotName::search) {
            EXPECT_EQ(state.lives, flight.level.rules().lives) << goal;
        }
    }
}

TEST(ShutInCrewMate, WaitsBehindItsGateAndThenSetsOut) {
    for (PilotName const name : {PilotName::random, PilotName::votes, PilotName::search}) {
        Flight flight{"#################\n"
                      "#K  P #|P#......#\n"
                      "#####   ##.######\n"
                      "#######....######\n"
                      "#################",
                      Seating::crew};
        auto const mate = make_pilot(name, 1, 1);
        Position const start = centre_of(Tile{8, 1});
        while (flight.state.keys_left > 0) {
            ASSERT_EQ(flight.state.life.mate.position, start);
            ASSERT_EQ(mate->next_input(flight.state, flight.level), Input{});
            step(flight.state, flight.level, {});
        }
        flight.fly(*make_pilot(PilotName::none, 1), *mate, 10);
        EXPECT_NE(flight.state.life.mate.position, start);
    }
}

} // namespace
} // namespace ghostreef
