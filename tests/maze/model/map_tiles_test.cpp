#include "map_problems.hpp"

#include <string>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

using testing::ElementsAre;

TEST(MapTiles, EveryCharacterIsReadInEitherCase) {
    std::vector<std::pair<std::string, Cell>> const legend{
        {"#%", Cell::wall},  {".", Cell::dot},          {"oO", Cell::power_dot},
        {" _", Cell::floor}, {"=", Cell::tunnel},       {"pP", Cell::player},
        {"-", Cell::door},   {"gG123456", Cell::ghost}, {"fF", Cell::bonus},
        {"aA", Cell::bait},  {"eE", Cell::exit},        {"rR", Cell::reset}};
    for (auto const& [characters, cell] : legend) {
        for (char const character : characters) {
            Map const map = read_map(std::string{"###\n#"} + character + "#\n###\n").maze.map;
            EXPECT_TRUE(map.cells.holds({1, 1}, cell)) << character;
        }
    }
}

TEST(MapTiles, CountsWhatPlayerCanReach) {
    Maze const maze = flawless("#########\n#P.o=G# #\n#########\n");
    EXPECT_EQ(maze.walkable_count(), 5);
    EXPECT_EQ(maze.dots, 2);
    EXPECT_EQ(maze.power_dots, 1);
    EXPECT_FALSE(maze.is_walkable({7, 1}));
}

TEST(MapTiles, APairOfMarksMeansThePointBetweenThem) {
    Maze const maze = flawless("########\n#PP.FFG#\n########\n");
    EXPECT_EQ(maze.player_start, (Spot{{1, 1}, {2, 1}}));
    EXPECT_EQ(maze.bonus, (Spot{{4, 1}, {5, 1}}));
}

TEST(MapTiles, BonusAppearsAtPlayersStartByDefault) {
    EXPECT_EQ(flawless(clean_grid).bonus, (Spot{{1, 1}, {1, 1}}));
}

TEST(MapTiles, BaitsLieOnTheirMarksOrElseInTheCorners) {
    EXPECT_THAT(flawless("#####\n#P.A#\n#A.G#\n#####\n").baits,
                ElementsAre(Tile{3, 1}, Tile{1, 2}));
    EXPECT_THAT(flawless("#####\n#P..#\n#..G#\n#####\n").baits,
                ElementsAre(Tile{1, 1}, Tile{3, 1}, Tile{1, 2}, Tile{3, 2}));
}

TEST(MapTiles, GhostsStartInReadingOrderWhateverTheirDigits) {
    EXPECT_THAT(flawless("#####\n#P.6#\n#1.G#\n#####\n").ghost_starts,
                ElementsAre(Tile{3, 1}, Tile{1, 2}, Tile{3, 2}));
}

TEST(MapTiles, FloorWrapsToFloorOnTheOppositeEdge) {
    Maze const maze = flawless("##.##\n=P.G=\n##.##\n");
    EXPECT_TRUE(maze.exits({0, 1}).contains(Direction::left));
    EXPECT_EQ(maze.neighbour({0, 1}, Direction::left), (Tile{4, 1}));
    EXPECT_TRUE(maze.exits({2, 2}).contains(Direction::down));
    EXPECT_EQ(maze.neighbour({2, 2}, Direction::down), (Tile{2, 0}));
}

TEST(MapTiles, ADotMayBeReachedThroughAWrapAlone) {
    EXPECT_EQ(flawless("#####\nPG#..\n#####\n").walkable_count(), 4);
}

TEST(MapTiles, AnEdgeWithAWallOppositeIsAWall) {
    EXPECT_FALSE(read_map("####\nP.G#\n####\n").maze.exits({0, 1}).contains(Direction::left));
}

TEST(MapTiles, APuzzleNeedsNoDotsOrGhosts) {
    EXPECT_TRUE(flawless("#####\n#P E#\n#####\n").is_puzzle);
    EXPECT_FALSE(flawless(clean_grid).is_puzzle);
}

TEST(MapTiles, DeadEndsOpenRoomsAndThinWallsAreFine) {
    EXPECT_TRUE(reports("#######\n#P..#.#\n#...#.#\n#....G#\n#######\n", {}));
}

} // namespace
} // namespace ghostreef
