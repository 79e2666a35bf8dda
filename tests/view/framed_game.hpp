#pragma once

#include "ghostreef/view/hud/hud.hpp"
#include "watched_game.hpp"

namespace ghostreef {

inline constexpr Size small_window{640, 360};

inline constexpr char const* every_tile = "ghosts: shark squid\n"
                                          "################\n"
                                          "#..o...K.P..>>.#\n"
                                          "#.@..!...&..A..#\n"
                                          "#...@.....&...G#\n"
                                          "#######|########\n"
                                          "#..............#\n"
                                          "################\n";

/// Draws a game as the play screen does, and returns its camera.
inline Camera draw_frame(Canvas& canvas, WatchedGame const& game) {
    Stage const stage{canvas};
    Level const& level = game.run.level();
    Camera const camera = game.view.camera(stage, game.maze(), 1);
    game.view.draw_maze(canvas, camera, level, 1);
    game.view.draw_overview(stage, camera, level);
    game.view.draw_actors(canvas, camera, level, 1);
    canvas.clip(camera.pane);
    game.view.draw_words(stage, camera);
    game.view.draw_signs(stage, camera, level, 1);
    return camera;
}

inline Image picture_with(DisplayOptions display_options, std::function<void(Canvas&)> const& draw,
                          Size size = small_window) {
    return draw_offscreen(size, checkout().assets(), [&](Canvas& canvas) {
        canvas.display_options = display_options;
        draw(canvas);
    });
}

inline Image frame_of(WatchedGame const& game, DisplayOptions display_options) {
    return picture_with(display_options, [&](Canvas& canvas) { draw_frame(canvas, game); });
}

} // namespace ghostreef
