#include "flight.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

int hulls_lost_on_the_reef(PilotName name) {
    int lost = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        // With hulls enough to finish, or both would lose all three.
        GameRun run{{dive_mode(reef_maze().map, {.lives = most_dive_lives}),
                     load_rules("six", checkout()), 5, seed}};
        std::unique_ptr<Pilot> const pilot = make_pilot(name, seed);
        while (!run.is_over() && run.state().phase != Phase::cleared)
            lost += int{run.advance(pilot->next_input(run.state(), run.level())).death};
    }
    return lost;
}

TEST(HumanLikePilots, CasualLosesMoreHullsThanKeenWhoStillLosesSome) {
    int const keen = hulls_lost_on_the_reef(PilotName::keen);
    EXPECT_GT(keen, 0);
    EXPECT_GT(hulls_lost_on_the_reef(PilotName::casual), keen + 4);
}

/// The submarine faces a row of pearls, down which a shark comes from five tiles off.
Flight facing_a_shark(std::string const& keys) {
    Flight flight{"ghosts: shark\n" + keys +
                  "\n"
                  "###############\n"
                  "#G.....P      #\n"
                  "# ########### #\n"
                  "#             #\n"
                  "###############\n"};
    flight.ghost().position = centre_of(Tile{2, 1});
    flight.ghost().heading = Direction::right;
    return flight;
}

/// Whether its first plan goes as far as the shark's tile by the shortest way.
bool heads_for_the_shark(PilotName name, std::string const& keys) {
    Flight const flight = facing_a_shark(keys);
    std::unique_ptr<Pilot> const pilot = make_pilot(name, 1);
    pilot->next_input(flight.state, flight.level);
    std::vector<Tile> const line = pilot->thoughts().line;
    return line.size() > 4 && line[4] == Tile{3, 1};
}

TEST(HumanLikePilots, AreBlindInTheDarkAndTheSearchIsNot) {
    EXPECT_FALSE(heads_for_the_shark(PilotName::keen, "name: Clear"));
    EXPECT_TRUE(heads_for_the_shark(PilotName::keen, "light: 2"));
    EXPECT_FALSE(heads_for_the_shark(PilotName::search, "light: 2"));
}

TEST(Pilots, ThatSearchSpendTheLampWhenTheyAreCornered) {
    for (PilotName const name : {PilotName::casual, PilotName::keen, PilotName::search}) {
        for (int const charge : {0, Lamp::most_charge}) {
            Flight flight{"ghosts: shark\nlamp: flash\n##########\n#.G     P#\n##########\n"};
            flight.state.life.lamp.charge = charge;
            flight.fly(*make_pilot(name, 1), 600);
            EXPECT_EQ(flight.state.phase, charge > 0 ? Phase::cleared : Phase::dying)
                << static_cast<int>(name);
        }
    }
}

} // namespace
} // namespace ghostreef
