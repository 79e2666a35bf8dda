#include "ghostreef/mazegen/generator.hpp"

#include "fingerprint.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "plain_reef.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <map>
#include <set>
#include <string>

namespace ghostreef {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

Map reef_of(std::uint64_t seed) {
    return generate_maze(seed, MazeShape::reef).map;
}

void expect_wreck_on_sea_bed(PlainReef const& reef) {
    std::vector<Tile> const hatch = reef.find("-");
    ASSERT_EQ(hatch.size(), 2U);
    std::string picture;
    for (int y = 13; y <= 20; ++y) picture += reef.rows[y].substr(hatch[0].x - 3, 8) + '\n';
    EXPECT_EQ(picture, "        \n###--###\n#      #\n#      #\n#      #\n#      #\n"
                       "########\n########\n");
}

void expect_walled_in_but_for_wraps(PlainReef const& reef) {
    EXPECT_EQ(reef.rows.front(), std::string(39, '#'));
    EXPECT_EQ(reef.rows.back(), std::string(39, '#'));
    int wraps = 0;
    for (std::string const& row : reef.rows) {
        EXPECT_THAT((std::string{row.front(), row.back()}), testing::AnyOf("##", "=="));
        wraps += int{row.front() == '='};
    }
    EXPECT_THAT(wraps, AllOf(Ge(1), Le(2)));
}

void expect_good_corridors(PlainReef const& reef) {
    Grid<int> const walk = reef.steps_from(reef.find("P").at(0));
    int cut_off = 0;
    for (Tile const tile : reef.find(PlainReef::floor)) {
        if (walk[tile] < 0) {
            ++cut_off;
            continue;
        }
        EXPECT_GE(reef.neighbours(tile).size(), 2U) << "a dead end";
        EXPECT_FALSE(reef.is_floor(tile + Tile{1, 0}) && reef.is_floor(tile + Tile{0, 1}) &&
                     reef.is_floor(tile + Tile{1, 1}));
        EXPECT_LE(reef.tiles_between_junctions(tile), 14);
    }
    EXPECT_EQ(cut_off, 6 * 4) << "only the wreck's room is sealed";
}

/// One ghost standing still must never cut the player off from a part of the reef.
void expect_no_pocket(PlainReef const& reef) {
    std::size_t const corridors = reef.find(PlainReef::floor).size() - 6 * 4;
    Tile const start = reef.find("P").at(0);
    for (Tile const tile : reef.find(PlainReef::floor)) {
        if (reef.neighbours(tile).size() < 3 || reef.steps_from(tile)[start] < 0) continue;
        PlainReef blocked = reef;
        blocked.rows[tile.y][tile.x] = '#';
        Grid<int> const walk = blocked.steps_from(start);
        EXPECT_EQ(walk.size() - walk.find_all(-1).size(), corridors - 1);
    }
}

void expect_places_well_spread(PlainReef const& reef) {
    ASSERT_EQ(reef.find("P").size(), 1U);
    ASSERT_EQ(reef.find("F").size(), 1U);
    Tile const doorstep = reef.find("-").at(0) + Tile{0, -1};
    Grid<int> const from_start = reef.steps_from(reef.find("P")[0]);
    EXPECT_GE(from_start[doorstep], 24);
    EXPECT_GE(from_start[reef.find("F")[0]], 8);

    std::vector<Tile> const power_dots = reef.find("o");
    ASSERT_EQ(power_dots.size(), 5U);
    std::set<int> fifths;
    for (Tile const dot : power_dots) {
        fifths.insert(dot.x * 5 / 39);
        Grid<int> const walk = reef.steps_from(dot);
        EXPECT_GE(std::min(walk[doorstep], from_start[dot]), 8);
        for (Tile const other : power_dots) EXPECT_TRUE(other == dot || walk[other] >= 14);
    }
    EXPECT_EQ(fifths.size(), 5U);
}

void expect_good_reef(Map const& map) {
    SCOPED_TRACE(write_map(map));
    ASSERT_EQ(map.cells.width(), 39);
    ASSERT_EQ(map.cells.height(), 21);
    CheckedMap const checked = read_map(write_map(map));
    EXPECT_TRUE(checked.problems.empty());
    EXPECT_EQ(checked.maze.map, map);
    EXPECT_GT(map.color.red, map.color.green) << "coral must not be the water's colour";

    PlainReef const reef{map};
    EXPECT_THAT(reef.find(".o").size(), AllOf(Ge(250U), Le(340U)));
    std::vector<Tile> const walls = reef.find("#");
    auto const faces_floor = [&](Tile tile) { return reef.is_floor({38 - tile.x, tile.y}); };
    EXPECT_GE(std::ranges::count_if(walls, faces_floor), 30) << "it is nearly mirrored";
    expect_wreck_on_sea_bed(reef);
    expect_walled_in_but_for_wraps(reef);
    expect_good_corridors(reef);
    expect_places_well_spread(reef);
}

int hatch_column(Map const& map) {
    return map.cells.find_all(Cell::door).at(0).x;
}

TEST(Reefs, AreGoodToPlay) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        Map const map = reef_of(seed);
        expect_good_reef(map);
        expect_no_pocket(PlainReef{map});
    }
    expect_good_reef(reef_of(std::numeric_limits<std::uint64_t>::max()));
}

TEST(Reefs, HaveTheWreckInTheOtherHalfForTheNextSeed) {
    for (std::uint64_t seed = 100; seed < 112; ++seed) {
        EXPECT_EQ(hatch_column(reef_of(seed)) < 19, seed % 2 == 1);
    }
}

TEST(Reefs, AreKnownAsGeneratedUntilTheyAreEdited) {
    Map map = reef_of(6);
    EXPECT_EQ(map.name, "Reef 6");
    EXPECT_TRUE(is_generated(map));
    map.name = "Endless 6";
    EXPECT_FALSE(is_generated(map));
    map = reef_of(6);
    map.cells[map.cells.find_all(Cell::dot).front()] = Cell::floor;
    EXPECT_FALSE(is_generated(map));
}

TEST(ManySeeds, GiveReefsThatAreGoodAndVariedAndTheSameEverywhere) {
    std::set<std::string> different_walls;
    std::set<std::string> colors;
    std::map<int, int> hatches;
    Fingerprint all;
    for (std::uint64_t seed = 1; seed <= 500; ++seed) {
        Map const map = reef_of(seed);
        expect_good_reef(map);
        if (seed % 5 == 0) expect_no_pocket(PlainReef{map});
        different_walls.insert(walls_of(map));
        colors.insert(color_code(map.color));
        ++hatches[hatch_column(map)];
        all.add(map);
    }
    EXPECT_EQ(different_walls.size(), 500U);
    EXPECT_EQ(colors.size(), 8U);
    EXPECT_EQ(hatches.size(), 10U);
    EXPECT_THAT(hatches, testing::Each(testing::Pair(testing::_, AllOf(Ge(15), Le(85)))));
    // A change here changes every shared seed and every Endless replay.
    EXPECT_EQ(all.hash, 18069288392422725692U);
}

} // namespace
} // namespace ghostreef
