#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/session/setup.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

GameSetup tour_through(std::vector<char const*> const& names) {
    std::vector<Maze> mazes(names.size(), maze_from("#P.G#"));
    for (std::size_t i = 0; i < names.size(); ++i) mazes[i].map.name = names[i];
    return {tour_of(mazes), {}};
}

TEST(Course, ATourGoesRoundAgain) {
    EXPECT_EQ(tour_through({"One", "Two"}).maze(2).map.name, "Two");
    EXPECT_EQ(tour_through({"One", "Two"}).board(3)->maze.map.name, "One");
}

TEST(Course, AMapMetAgainKeepsItsTable) {
    GameSetup const tour = tour_through({"One", "Two", "Three"});
    std::vector const first_round{tour.board(1), tour.board(2), tour.board(3)};
    EXPECT_EQ((std::vector{tour.board(4), tour.board(5), tour.board(6)}), first_round);
}

TEST(Course, AReplacedMazeLeavesTheOthersAndTheOldCourse) {
    GameSetup const old = tour_through({"One", "Two"});
    auto const first = old.board(1);
    EXPECT_EQ(old.board(4)->maze.map.name, "Two");
    GameSetup const changed{old.mode->with_map(4, lagoon_maze().map), {}};
    EXPECT_TRUE(changed.board(2)->maze.map == lagoon_maze().map);
    EXPECT_EQ(changed.board(1), first);
    EXPECT_EQ(old.maze(2).map.name, "Two");
}

TEST(Course, EndlessPlaysRecordedMazesAndGeneratesTheRest) {
    GameSetup const fresh{new_mode(endless_kind), {}, 1, 6};
    GameSetup const recorded{new_mode(endless_kind, {lagoon_maze().map}), {}, 3, 6};
    EXPECT_TRUE(recorded.maze(3).map == lagoon_maze().map);
    EXPECT_TRUE(recorded.maze(4).map == fresh.maze(4).map);
    EXPECT_FALSE(recorded.maze(4).map.cells == recorded.maze(5).map.cells);
}

TEST(Course, EndlessBuildsReefsButOnTheFirstLogicTallMazes) {
    GameSetup setup{new_mode(endless_kind), {}, 1, 6};
    EXPECT_TRUE(setup.maze(1).map == generate_maze(6, MazeShape::reef).map);
    setup.logic = 1;
    EXPECT_TRUE(setup.maze(1).map == generate_maze(6, MazeShape::tall).map);
}

} // namespace
} // namespace ghostreef
