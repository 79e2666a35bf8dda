#include "ghostreef/blocks/generator.hpp"

#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/maze/map_writer.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <set>
#include <string>

namespace ghostreef {
namespace {

bool is_open_square(Maze const& maze, Tile tile) {
    return maze.is_walkable(tile + Tile{1, 0}) && maze.is_walkable(tile + Tile{0, 1}) &&
           maze.is_walkable(tile + Tile{1, 1});
}

bool starts_long_run(Maze const& maze, Tile tile, Direction direction) {
    constexpr int longest_run = 17;
    int run = 0;
    while (maze.is_walkable(tile + offset(direction, run))) ++run;
    return run > longest_run;
}

void expect_arcade_corridors(Maze const& maze) {
    auto const nowhere = [&](auto const& flaw) {
        return std::ranges::none_of(maze.walkable, flaw);
    };
    Grid<Cell> const& cells = maze.map.cells;
    EXPECT_TRUE(nowhere([&](Tile tile) { return maze.exits(tile).size() < 2; }));
    EXPECT_TRUE(nowhere([&](Tile tile) { return is_open_square(maze, tile); }));
    EXPECT_TRUE(nowhere([&](Tile tile) { return cells[tile] != cells[{27 - tile.x, tile.y}]; }));
    EXPECT_TRUE(nowhere([&](Tile tile) {
        return starts_long_run(maze, tile, Direction::right) ||
               starts_long_run(maze, tile, Direction::down);
    }));
    EXPECT_FALSE(nowhere([&](Tile tile) { return tile.x == 0 && cells[tile] == Cell::tunnel; }));
}

void expect_arcade_maze(Map const& map) {
    SCOPED_TRACE(map.name);
    auto const [maze, problems] = check_map(map);
    ASSERT_TRUE(problems.empty());
    EXPECT_EQ(maze.width(), 28);
    EXPECT_EQ(maze.height(), 31);
    EXPECT_GE(maze.dots, 200);
    EXPECT_LE(maze.dots, 320);
    EXPECT_EQ(maze.power_dots, 4);
    EXPECT_EQ(maze.house.value_or(House{}).doorstep, (Spot{{13, 11}, {14, 11}}));
    EXPECT_EQ(maze.bonus, (Spot{{13, 17}, {14, 17}}));
    EXPECT_EQ(maze.player_start, (Spot{{13, 23}, {14, 23}}));
    constexpr std::size_t room_and_door = 6 * 3 + 2;
    EXPECT_EQ(map.cells.size() - map.cells.find_all(Cell::wall).size() - maze.walkable.size(),
              room_and_door);
    expect_arcade_corridors(maze);
}

/// FNV-1a, since `std::hash` differs between libraries.
std::uint64_t folded(std::uint64_t hash, std::string const& text) {
    for (char const byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

std::string walls_of(Map const& map) {
    std::string walls;
    map.cells.for_each_tile([&](Tile tile) { walls += map.cells[tile] == Cell::wall ? '#' : ' '; });
    return walls;
}

TEST(Generator, MakesAnArcadeMazeThatSurvivesItsFile) {
    for (std::uint64_t const seed : {std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max()}) {
        Map const map = generate_maze(seed).map;
        expect_arcade_maze(map);
        EXPECT_EQ(read_map(write_map(map)).maze.map, map);
    }
}

TEST(Generator, KnowsItsOwnMapsUntilTheyAreEdited) {
    Map map = generate_maze(6).map;
    EXPECT_EQ(map.name, "Endless 6");
    EXPECT_TRUE(is_generated(map));
    map.cells[{1, 1}] = Cell::power_dot;
    EXPECT_FALSE(is_generated(map));
    map.name = "Endless night";
    EXPECT_FALSE(is_generated(map));
    EXPECT_FALSE(is_generated(Map{}));
}

TEST(ManySeeds, GiveMazesThatAreValidAndDifferentAndTheSameEverywhere) {
    std::set<std::string> different_walls;
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        Map const map = generate_maze(seed).map;
        expect_arcade_maze(map);
        different_walls.insert(walls_of(map));
        hash = folded(hash, write_map(map));
    }
    EXPECT_GE(different_walls.size(), 990U);
    // A change here changes every shared seed and every Endless replay.
    EXPECT_EQ(hash, 10565943841258709734U);
}

} // namespace
} // namespace ghostreef
