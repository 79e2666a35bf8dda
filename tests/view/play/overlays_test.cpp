#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/minds.hpp"
#include "sprite_pictures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

Level level_on(std::string const& map, int number = 1) {
    return {setup_for(maze_from(map)).board(1), load_rules("six", checkout()).values, number};
}

Image picture_around(Tile tile, State const& state, Level const& level) {
    Camera camera;
    camera.tile = 32;
    camera.field = camera.visible = {0, 0, 64, 64};
    camera.origin = camera.field.centre() - camera.centre(tile);
    return draw_offscreen(camera.field.size(), checkout().assets(), [&](Canvas& canvas) {
        GameView const view{state};
        view.draw_maze(canvas, camera, level, 1);
        view.draw_actors(canvas, camera, level, 1);
    });
}

/// The find is there to be seen, and the middle of the dot is as it is without it.
void expect_both_show(Tile tile, State const& with, State const& without, Level const& level) {
    ASSERT_TRUE(with.dots.contains(level.maze().number(tile)));
    Image const both = picture_around(tile, with, level);
    Image const alone = picture_around(tile, without, level);
    EXPECT_GT(light_of(both), light_of(alone));
    constexpr Rect middle{30, 30, 4, 4};
    EXPECT_NEAR(brightness(average(both, middle)), brightness(average(alone, middle)), 4);
}

TEST(Finds, GlowWeedHidesNoPearlOrFlare) {
    for (std::string const dot : {".", "o"}) {
        Level const level = level_on("ghosts: squid\n#########\n#" + dot +
                                     "      #\n# ##### #\n#   P  G#\n#########\n");
        State const with = new_game(level, 1);
        State without = with;
        without.life.ghost_count = 0;
        expect_both_show({1, 1}, with, without, level);
    }
}

TEST(Finds, SalvageHidesNoPearl) {
    Level const level = level_on("############\n#.  P     G#\n############\n");
    State without = new_game(level, 1);
    without.life.player.position = centre_of(Tile{8, 1});
    without.dots.insert(level.maze().number(level.maze().bonus.first));
    State with = without;
    with.life.bonus = 100;
    expect_both_show(level.maze().bonus.first, with, without, level);
}

TEST(Minds, ShowEachKnotOfAShoalInTheColourOfItsGhost) {
    Maze const ladder = maze_from("ghosts: shark, eel\n###########\n#G       .#\n# ####### #\n"
                                  "#    P    #\n# ####### #\n#        G#\n###########\n");
    Level const level{setup_for(ladder).board(1), load_rules("shoal", checkout()).values, 1};
    State state = new_game(level, 1);
    Camera camera;
    camera.tile = 32;
    camera.field = camera.visible = {0, 0, 11 * 32, 7 * 32};
    auto const picture = [&] {
        return draw_offscreen(camera.field.size(), checkout().assets(),
                              [&](Canvas& canvas) { draw_plans(canvas, camera, state, level); });
    };
    // Beside the middle of the lane, where routes are drawn.
    auto const shade = [&](Image const& image, Tile tile) {
        Rect const square = camera.square(tile);
        return average(image, {square.x, square.y, square.width, 8});
    };
    state.life.frenzy_held_back = true; // Or the shark would hunt in scatter too.
    Image const scattering = picture();
    state.life.ghost_slots[0].heading = Direction::left;
    state.life.ghost_slots[1].heading = Direction::right;
    for (Ghost& ghost : state.life.ghosts()) ghost.mode = GhostMode::chase;
    Image const hunting = picture();

    for (int const from_end : {0, 2}) { // The junction, and its corridor.
        Color const sharks = shade(hunting, {1 + from_end, 3});
        Color const eels = shade(hunting, {9 - from_end, 3});
        EXPECT_GT(sharks.blue, sharks.green);
        EXPECT_GT(eels.green, eels.blue);
        EXPECT_NE(sharks, shade(scattering, {1 + from_end, 3}));
        EXPECT_NE(eels, shade(scattering, {9 - from_end, 3}));
    }
    EXPECT_EQ(shade(hunting, {5, 1}), shade(scattering, {5, 1}));
}

TEST(HeatMap, SearchesOnlyWhenItsGhostHasAnotherTileHeadingOrLevel) {
    std::string const ring = "#########\n#.      #\n# ##### #\n#   P  G#\n#########\n";
    Level const level = level_on(ring);
    State const state = new_game(level, 1);
    Ghost ghost = state.life.ghost_slots[0];
    ghost.heading = Direction::left;
    ghost.position = moved(centre_of(Tile{5, 1}), ghost.heading, tile_units / 8, level.maze());
    HeatMap heat;
    EXPECT_TRUE(heat.follow(level, state, ghost));
    ghost.position = moved(ghost.position, ghost.heading, tile_units / 8, level.maze());
    EXPECT_FALSE(heat.follow(level, state, ghost));
    ghost.position = centre_of(Tile{2, 1});
    EXPECT_TRUE(heat.follow(level, state, ghost));
    ghost.heading = Direction::right;
    EXPECT_TRUE(heat.follow(level, state, ghost));
    EXPECT_TRUE(heat.follow(level_on(ring, 2), state, ghost));
}

} // namespace
} // namespace ghostreef
