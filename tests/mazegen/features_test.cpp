#include "ghostreef/mazegen/features.hpp"

#include "fingerprint.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/mazegen/generator.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace ghostreef {
namespace {

Map small_reef_with_all(std::uint64_t seed) {
    Map map = generate_maze(seed, MazeShape::small).map;
    dig_shafts(map, 66, true, seed);
    add_tiles(map, {.kelp = 2, .currents = 4, .whirlpools = 2, .buoys = 1, .vaults = 1}, seed);
    return map;
}

bool touches_an_exit(Maze const& maze, Tile tile) {
    return std::ranges::any_of(maze.shafts,
                               [tile](Tile shaft) { return squared_distance(shaft, tile) == 1; });
}

TEST(SmallReefs, WithEveryTileHaveNoWarningAndNoDeadEndButTheirShafts) {
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        SCOPED_TRACE(seed);
        CheckedMap const checked = check_map(small_reef_with_all(seed));
        ASSERT_THAT(checked.problems, testing::IsEmpty());
        Maze const shut = with_gates_shut(checked.maze);
        EXPECT_EQ(shut.width(), 33);
        EXPECT_EQ(shut.height(), 18);
        ASSERT_EQ(shut.shafts.size(), 3U);
        std::vector<int> const steps = shut.graph.steps_from(shut.number(shut.player_start.first));
        for (Tile const tile : shut.walkable) {
            Cell const cell = shut.map.cells[tile];
            if (steps[shut.number(tile)] == unreachable || cell == Cell::exit || flow_of(cell))
                continue;
            EXPECT_GE(shut.exits(tile).size(), 2) << tile.x << ',' << tile.y;
            // So that to enter one is always a turn.
            if (touches_an_exit(shut, tile)) {
                EXPECT_FALSE(shut.adjoins(tile, Direction::up) &&
                             shut.adjoins(tile, Direction::down));
            }
        }
    }
}

TEST(SmallReefs, GetFewerTilesWhereThereIsNoRoom) {
    Map map = generate_maze(1, MazeShape::small).map;
    add_tiles(map, {.kelp = 50, .currents = 50, .buoys = 50, .vaults = 50}, 1);
    EXPECT_THAT(check_map(map).problems, testing::IsEmpty());
    EXPECT_LT(map.cells.find_all(Cell::key).size(), 50U);
}

// Friends compare their scores in a day's Descent, whatever their machines and releases.
TEST(SmallReefs, ArePinned) {
    Fingerprint all;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) all.add(small_reef_with_all(seed));
    EXPECT_EQ(all.hash, 91081981110770043U);
}

} // namespace
} // namespace ghostreef
