#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

struct Zone {
    std::string_view name;
    Water water;
    std::vector<std::string_view> brings;
};

constexpr std::size_t dives_in_a_zone = 6;

std::vector<Zone> expedition_zones() {
    return {
        {"Shallows", Water::shallows, {"flare", "shark", "eel", "crab", "shrimp"}},
        {"Kelp Forest", Water::kelp, {"current", "squid"}},
        {"Ship Graveyard", Water::graveyard, {"key", "gate", "puffer", "hunt", "survival"}},
        {"Whirlpool Caves", Water::caves, {"whirlpool", "sonar", "air"}},
        {"The Trench", Water::trench, {"darkness", "pack of one ghost", "all six", "leviathan"}}};
}

Pack const& the_expedition() {
    static Pack const pack = load_pack(expedition_folder(checkout()), checkout());
    return pack;
}

std::set<std::string> ghosts_named_by(Map const& map) {
    auto const line_up = map.ghosts.value_or(std::vector<std::string>{});
    return {line_up.begin(), line_up.end()};
}

/// All that a player has to learn for a map, in the words of `Zone::brings`.
std::set<std::string> lessons_in(Map const& map) {
    std::set<std::string> lessons = ghosts_named_by(map);
    std::size_t const kinds = lessons.size();
    auto const add_if = [&lessons](bool is_there, char const* lesson) {
        if (is_there) lessons.insert(lesson);
    };
    add_if(kinds == 6, "all six");
    add_if(map.ghosts && map.ghosts->size() > kinds, "pack of one ghost");
    add_if(map.goal.kind == Goal::Kind::ghosts, "hunt");
    add_if(map.goal.kind == Goal::Kind::survive, "survival");
    add_if(map.air > 0, "air");
    add_if(map.light > 0, "darkness");
    map.cells.for_each_tile([&](Tile tile) {
        Cell const cell = map.cells[tile];
        add_if(cell == Cell::power_dot, "flare");
        add_if(flow_of(cell).has_value(), "current");
        add_if(cell == Cell::key, "key");
        add_if(cell == Cell::gate, "gate");
        add_if(is_whirlpool(cell), "whirlpool");
        add_if(cell == Cell::sonar, "sonar");
    });
    return lessons;
}

/// The game that `sim` plays, with the time that scripts/expedition.py allows.
Stars stars_earned(PilotName name, PackDive const& dive, std::uint64_t seed) {
    constexpr Ticks time_allowed = 300 * ticks_per_second;
    if (!dive.setup) return {};
    GameSetup setup = *dive.setup;
    setup.seed = seed;
    GameRun run{setup};
    auto const pilot = make_pilot(name, seed);
    while (!run.is_won() && !run.is_over() && run.state().tick < time_allowed) {
        run.advance(pilot->next_input(run.state(), run.level()));
    }
    return run.stars();
}

TEST(Expedition, HasThirtyDivesInFiveZonesOfSixAndAnEnding) {
    auto const zones = expedition_zones();
    auto const& dives = the_expedition().dives;
    ASSERT_EQ(dives.size(), 30U);
    for (std::size_t i = 0; i < dives.size(); ++i) {
        Zone const& zone = zones[i / dives_in_a_zone];
        EXPECT_EQ(dives[i].entry.zone, zone.name) << dives[i].entry.map;
        EXPECT_EQ(dives[i].maze.map.water, zone.water) << dives[i].entry.map;
    }
    EXPECT_NE(the_expedition().ending, "");
}

TEST(Expedition, PassesWithNoWarning) {
    Pack const& pack = the_expedition();
    EXPECT_EQ(describe_problems(pack.problems, pack.path), "");
    for (PackDive const& dive : pack.dives) {
        EXPECT_EQ(describe_problems(dive.problems, pack.path), "");
    }
}

TEST(Expedition, EachDiveHasItsOwnNameANoteALineUpAndAPar) {
    std::set<std::string> names;
    for (PackDive const& dive : the_expedition().dives) {
        SCOPED_TRACE(dive.entry.map);
        EXPECT_TRUE(names.insert(dive.maze.map.name).second);
        EXPECT_NE(dive.maze.map.note, "");
        EXPECT_TRUE(dive.maze.map.ghosts.has_value());
        EXPECT_TRUE(dive.entry.par_seconds.has_value());
    }
}

TEST(Expedition, EachZoneBringsItsLessonsAndNoneComesEarly) {
    std::set<std::string> taught;
    std::map<std::string, std::vector<std::string>, std::less<>> new_by_zone;
    for (PackDive const& dive : the_expedition().dives) {
        for (std::string const& lesson : lessons_in(dive.maze.map)) {
            if (taught.insert(lesson).second) new_by_zone[dive.entry.zone].push_back(lesson);
        }
    }
    for (Zone const& zone : expedition_zones()) {
        EXPECT_THAT(new_by_zone[std::string{zone.name}],
                    testing::UnorderedElementsAreArray(zone.brings))
            << zone.name;
    }
}

TEST(Expedition, GhostsAreMetOneByOne) {
    std::set<std::string> met;
    for (PackDive const& dive : the_expedition().dives) {
        std::size_t const before = met.size();
        met.merge(ghosts_named_by(dive.maze.map));
        EXPECT_LE(met.size(), before + 1) << dive.entry.map;
    }
}

TEST(PilotOnShippedMaps, SearchWinsEachDiveWithinPar) {
    for (PackDive const& dive : the_expedition().dives) {
        Stars const stars = stars_earned(PilotName::search, dive, 1);
        EXPECT_TRUE(stars.won) << dive.entry.map;
        EXPECT_TRUE(stars.within_par) << dive.entry.map;
    }
}

TEST(ExpeditionOverManySeeds, VotesWinsLessInEachZone) {
    constexpr std::uint64_t seeds = 10;
    constexpr std::size_t games_in_a_zone = seeds * dives_in_a_zone;
    auto const& dives = the_expedition().dives;
    std::vector<std::size_t> wins(expedition_zones().size());
    for (std::size_t i = 0; i < dives.size(); ++i) {
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            if (stars_earned(PilotName::votes, dives[i], seed).won) ++wins.at(i / dives_in_a_zone);
        }
    }
    EXPECT_GE(100 * wins.front(), 70 * games_in_a_zone);
    EXPECT_LE(100 * wins.back(), 25 * games_in_a_zone);
    for (std::size_t zone = 1; zone < wins.size(); ++zone) EXPECT_LT(wins[zone], wins[zone - 1]);
}

TEST(ExpeditionOverManySeeds, BelowDecksLiesBetweenTheEasierAndTheHarderDivesOfItsZone) {
    auto const wins_in = [](int number) {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 100; ++seed)
            wins +=
                int{stars_earned(PilotName::votes, the_expedition().dives[number - 1], seed).won};
        return wins;
    };
    int const wins = wins_in(16);
    EXPECT_GE(wins, std::min(wins_in(13), wins_in(14)) - 15);
    EXPECT_GE(wins, std::max(wins_in(17), wins_in(18)) + 15);
    EXPECT_LE(wins, wins_in(13));
}

} // namespace
} // namespace ghostreef
