#include "ghostreef/mazegen/generator.hpp"

#include "fingerprint.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"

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

void expect_tall_corridors(Maze const& maze) {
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

void expect_tall_maze(Map const& map) {
    SCOPED_TRACE(map.name);
    CheckedMap const checked = check_map(map);
    Maze const& maze = checked.maze;
    ASSERT_TRUE(checked.problems.empty());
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
    expect_tall_corridors(maze);
}

TEST(TallMazes, AreSoundAndSurviveTheirFiles) {
    for (std::uint64_t const seed : {std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max()}) {
        Map const map = generate_maze(seed).map;
        expect_tall_maze(map);
        EXPECT_EQ(read_map(write_map(map)).maze.map, map);
    }
}

TEST(TallMazes, AreKnownAsGeneratedUntilTheyAreEdited) {
    Map map = generate_maze(6).map;
    EXPECT_EQ(map.name, "Endless 6");
    EXPECT_EQ(map.author, "Ghost Reef");
    EXPECT_TRUE(is_generated(map));
    map.author = "Somebody";
    EXPECT_FALSE(is_generated(map));
    map.author = old::program;
    EXPECT_TRUE(is_generated(map));
    map.cells[{1, 1}] = Cell::power_dot;
    EXPECT_FALSE(is_generated(map));
    map.name = "Endless night";
    EXPECT_FALSE(is_generated(map));
    EXPECT_FALSE(is_generated(Map{}));
}

TEST(TallMazes, AreThoseOfRelease1) {
    auto const hash_for = [](std::uint64_t seed) {
        Fingerprint one;
        one.add(generate_maze(seed, MazeShape::tall).map);
        return one.hash;
    };
    EXPECT_EQ(hash_for(0), 0x804AA2DE98A6D90FU);
    EXPECT_EQ(hash_for(1), 0xB6C93C0D86458D64U);
    EXPECT_EQ(hash_for(6), 0x7DD23713AD84AE75U);
    EXPECT_EQ(hash_for(1'000'004), 0x61C23F0F22731DA3U);
    EXPECT_EQ(hash_for(std::numeric_limits<std::uint64_t>::max()), 0x61B99C8E326D34F6U);
}

TEST(ManySeeds, GiveTallMazesThatAreValidAndDifferentAndTheSameEverywhere) {
    std::set<std::string> different_walls;
    Fingerprint all;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        Map const map = generate_maze(seed).map;
        expect_tall_maze(map);
        different_walls.insert(walls_of(map));
        all.add(map);
    }
    EXPECT_GE(different_walls.size(), 990U);
    // Taken from release 1's files. A change here breaks its shared seeds and Endless replays.
    EXPECT_EQ(all.hash, 0xA94C43E5F65104E4U);
}

} // namespace
} // namespace ghostreef
