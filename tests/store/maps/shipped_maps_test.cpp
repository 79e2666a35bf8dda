#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <set>
#include <tuple>
#include <vector>

namespace ghostreef {
namespace {

TEST(ShippedMaps, PassWithNoWarning) {
    std::vector<Path> const files = list_maps(checkout());
    CastIds const cast = load_rules(default_rules, checkout()).values->ghost_ids();
    EXPECT_GE(files.size(), 8U);
    for (Path const& file : files) EXPECT_EQ(describe_problems(load_map(file, cast), file), "");
}

TEST(ShippedMaps, EachHasAHousePowerDotsAndItsOwnColour) {
    std::set<std::tuple<int, int, int>> colours;
    for (char const* const name : {"reef", "courtyard", "duplex", "elevator", "freeway", "hooks",
                                   "metropolis", "showdown"}) {
        Maze const maze = load_sound_maze(find_map(name, checkout()));
        auto const [red, green, blue] = maze.map.color;
        EXPECT_TRUE(colours.emplace(red, green, blue).second) << name;
        EXPECT_TRUE(maze.house.has_value()) << name;
        EXPECT_GE(maze.power_dots, 4) << name;
    }
}

TEST(ShippedMaps, TheDefaultIsTheReef) {
    Maze const maze = load_sound_maze(default_map_file(checkout()));
    EXPECT_EQ(std::tuple(maze.map.name, maze.width(), maze.height(), maze.power_dots),
              std::tuple("Reef", 39, 21, 5));
}

TEST(ShippedMaps, ShowdownHasAllSixGhostsFromLevelOne) {
    GameSetup const setup = setup_for(load_sound_maze(find_map("showdown", checkout())));
    EXPECT_THAT(line_up(setup.maze(1), *setup.rules.values, 1),
                testing::ElementsAre(0, 1, 2, 3, 4, 5));
}

} // namespace
} // namespace ghostreef
