#pragma once

#include "ghostreef/session/game_run.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "sprite_pictures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {

/// A ring, with `top` for its upper side and a ghost far along the lower. The player sets off
/// leftwards.
inline std::string ring_with(std::string const& top, std::string const& keys = "") {
    std::string const wall(top.size() + 2, '#');
    return "ghosts: shark\n" + keys + wall + "\n#" + top + "#\n#." + wall.substr(4) + ".#\n#" +
           std::string(top.size() - 1, '.') + "G#\n" + wall + "\n";
}

/// A game with its view, in which the player swims straight on.
struct WatchedGame {
    explicit WatchedGame(std::string const& map, Seating seating = Seating::alone)
        : WatchedGame(seated(setup_for(maze_from(map)), seating)) {}

    explicit WatchedGame(GameSetup const& setup) : run(setup), view(run.state()) {
        camera.tile = 16;
        camera.field = camera.visible = {0, 0, 16 * maze().width(), 16 * maze().height()};
    }

    [[nodiscard]] Maze const& maze() const { return run.level().maze(); }

    Events play(Ticks ticks = 1, Input const& first = {}, Input const& second = {}) {
        Events events;
        for (int i = 0; i < ticks; ++i) {
            events = run.advance(first, second);
            view.follow(run.state(), run.level(), events);
        }
        return events;
    }

    void play_until(bool Events::* event) {
        while (!(play().*event)) ASSERT_LT(run.state().tick, 3000);
    }

    [[nodiscard]] Image picture(std::function<void(Canvas&)> const& draw) const {
        return draw_offscreen(camera.field.size(), checkout().assets(), draw);
    }

    [[nodiscard]] Image lanes() const {
        return picture([&](Canvas& canvas) { view.draw_maze(canvas, camera, run.level(), 1); });
    }

    /// On black.
    [[nodiscard]] Image actors(float blend = 1) const {
        return picture(
            [&](Canvas& canvas) { view.draw_actors(canvas, camera, run.level(), blend); });
    }

    [[nodiscard]] int light_on(Image const& image, Tile tile) const {
        return brightness(average(image, camera.square(tile).inset(3)));
    }

    [[nodiscard]] std::vector<Color> around_ghost() const {
        return colors_in(actors(),
                         centred_on(camera.pixel(run.state().life.ghosts()[0].position), {32, 32}));
    }

    GameRun run;
    GameView view;
    Camera camera;
};

} // namespace ghostreef
