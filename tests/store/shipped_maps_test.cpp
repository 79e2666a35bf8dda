#include "ghostreef/store/catalogue.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <set>
#include <tuple>
#include <vector>

namespace ghostreef {
namespace {

TEST(ShippedMaps, PassWithNoWarning) {
    std::vector<Path> const files = list_maps(checkout());
    EXPECT_GE(files.size(), 8U);
    for (Path const& file : files) EXPECT_EQ(describe_problems(load_map(file), file), "");
}

TEST(ShippedMaps, EachHasAHousePowerDotsAndItsOwnColour) {
    std::set<std::tuple<int, int, int>> colours;
    for (char const* const name : {"classic", "courtyard", "duplex", "elevator", "freeway", "hooks",
                                   "metropolis", "showdown"}) {
        Maze const maze = load_sound_maze(find_map(name, checkout()));
        auto const [red, green, blue] = maze.map.color;
        EXPECT_TRUE(colours.emplace(red, green, blue).second) << name;
        EXPECT_TRUE(maze.house.has_value()) << name;
        EXPECT_GE(maze.power_dots, 4) << name;
    }
}

TEST(ShippedMaps, TheTourStartsWithClassic) {
    EXPECT_EQ(tour_course(checkout())->mazes().front().map.name, "Classic");
}

TEST(ShippedMaps, ShowdownHasAllSixGhostsFromLevelOne) {
    GameSetup const setup = setup_for(load_sound_maze(find_map("showdown", checkout())));
    EXPECT_THAT(line_up(setup.course->mazes().front(), *setup.rules.values, 1),
                testing::Each(true));
}

} // namespace
} // namespace ghostreef
