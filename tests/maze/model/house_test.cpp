#include "map_problems.hpp"

#include <string>

namespace ghostreef {
namespace {

void expect_house(std::string const& file, Direction inward, Spot doorstep) {
    Maze const maze = flawless(file);
    ASSERT_TRUE(maze.house.has_value());
    House const house = maze.house.value_or(House{});
    EXPECT_EQ(house.inward, inward);
    EXPECT_EQ(house.doorstep, doorstep);
    for (Spot const spot : {house.hall, house.bench_start, house.bench_end}) {
        for (Tile const tile : {spot.first, spot.second}) {
            EXPECT_TRUE(is_floor(maze.map.cells[tile]) && !maze.is_walkable(tile)) << tile;
        }
    }
}

TEST(HouseDoor, MayBeOnAnySide) {
    expect_house("#####\n#P..#\n##-##\n#   #\n#####\n", Direction::down, {{2, 1}, {2, 1}});
    expect_house("#####\n#   #\n##-##\n#P..#\n#####\n", Direction::up, {{2, 3}, {2, 3}});
    expect_house("#####\n#P# #\n#.- #\n#.# #\n#####\n", Direction::right, {{1, 2}, {1, 2}});
    expect_house("#####\n# #P#\n# -.#\n# #.#\n#####\n", Direction::left, {{3, 2}, {3, 2}});
}

TEST(HouseDoor, OfSeveralTilesIsEnteredInTheMiddle) {
    expect_house("######\n#P...#\n##--##\n#    #\n######\n", Direction::down, {{2, 1}, {3, 1}});
    expect_house("#####\n#P..#\n#---#\n#   #\n#####\n", Direction::down, {{2, 1}, {2, 1}});
    expect_house("#####\n#P- #\n#.- #\n#####\n", Direction::right, {{1, 1}, {1, 2}});
}

TEST(HouseDoor, MayRunThroughAThickWall) {
    expect_house("####\n#P.#\n#-##\n#-##\n# ##\n####\n", Direction::down, {{1, 1}, {1, 1}});
}

TEST(HouseDoor, KeepsPlayerOutAndMakesGhostMarksPlainFloor) {
    std::string const file = "#####\n#P.G#\n##-##\n#GGG#\n#####\n";
    EXPECT_TRUE(reports(file, {warning_at(2, 4, "this 'G' is only floor")}));
    Maze const maze = read_map(file).maze;
    EXPECT_THAT(check_map(maze.map).problems.at(0).tiles, testing::SizeIs(4)) << "in the editor";
    EXPECT_EQ(maze.walkable_count(), 3);
    EXPECT_FALSE(maze.exits({2, 1}).contains(Direction::down));
    EXPECT_THAT(maze.ghost_starts, testing::IsEmpty());
}

TEST(HouseDoor, NeedsASealedRoom) {
    EXPECT_TRUE(reports("#####\n#P..#\n##-##\n#####\n", {error_at(3, 3, "no sealed room")}));
    EXPECT_TRUE(reports("#####\n#P..#\n##- #\n#   #\n#####\n", {error_at(3, 3, "no sealed room")}));
    EXPECT_TRUE(reports("##-##\n#P..#\n#####\n", {error_at(1, 3, "no sealed room")}));
}

TEST(HouseDoor, NeedsAWayToIt) {
    EXPECT_TRUE(reports("#####\n#P.##\n###-#\n#   #\n#####\n", {error_at(3, 4, "no way to")}));
}

TEST(HouseDoor, MustBeTheOnlyOne) {
    EXPECT_TRUE(reports("#####\n#P..#\n#-#-#\n#   #\n#####\n", {error_at(3, 4, "second door")}));
}

TEST(HouseDoor, HidesNoDots) {
    EXPECT_TRUE(reports("#####\n#P..#\n##-##\n# . #\n#####\n", {error_at(4, 3, "cannot reach")}));
}

} // namespace
} // namespace ghostreef
