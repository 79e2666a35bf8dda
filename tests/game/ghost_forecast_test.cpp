#include "ghostreef/game/ghost_forecast.hpp"

#include "scene.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

/// The tiles that a ghost really passes, up to `count` of them or until a timer changes its mind.
std::vector<Tile> tiles_walked(Scene scene, std::size_t slot, std::size_t count) {
    Ghost const& ghost = scene.life().ghost_slots[slot];
    Life const start = scene.life();
    std::vector<Tile> tiles;
    while (tiles.size() < count && scene.life().wave == start.wave &&
           ghost.mode == start.ghost_slots[slot].mode &&
           scene.life().ghost_slots[0].mode == start.ghost_slots[0].mode) {
        if (tiles.empty() || tiles.back() != ghost.tile()) tiles.push_back(ghost.tile());
        scene.tick();
    }
    return tiles;
}

TEST(PlannedRoutes, AreWhatTheGhostsThenDo) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = lagoon_scene(*rules, 5);
        std::size_t compared = 0;
        for (int sample = 0; sample < 16; ++sample) {
            scene.run(170);
            std::vector<std::vector<Tile>> routes = planned_routes(scene.state, scene.level);
            ASSERT_EQ(routes.size(), scene.life().ghosts().size());
            for (std::size_t slot = 0; slot < routes.size(); ++slot) {
                std::vector<Tile> const walked = tiles_walked(scene, slot, routes[slot].size());
                routes[slot].resize(walked.size());
                EXPECT_EQ(routes[slot], walked) << "ghost " << slot << ", sample " << sample;
                compared += walked.size();
            }
        }
        EXPECT_GT(compared, 500);
    }
}

TEST(PlannedRoutes, EndAtTheTarget) {
    Scene scene = lagoon_scene();
    scene.ticks_until(old::shark, GhostMode::chase);
    EXPECT_EQ(planned_routes(scene.state, scene.level).front().back(), scene.player().tile());
}

TEST(PlannedRoutes, AreEmptyForFrightenedGhostsAndThoseInTheHouse) {
    Scene scene = lagoon_scene();
    scene.eat_power_dot();
    for (std::vector<Tile> const& route : planned_routes(scene.state, scene.level))
        EXPECT_TRUE(route.empty());
}

} // namespace
} // namespace ghostreef
