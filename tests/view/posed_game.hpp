#pragma once

#include "watched_game.hpp"

namespace ghostreef {

/// The pixels in an area that are plainly copper, for seat 0, or blue.
inline int paint_of_seat(int seat, Image const& image, Rect area) {
    return static_cast<int>(std::ranges::count_if(colors_in(image, area), [seat](Color color) {
        int const own = seat == 0 ? color.red : color.blue;
        return own > 130 && own > color.green + 40 &&
               own > (seat == 0 ? color.blue : color.red) + 90;
    }));
}

inline int paint_of_seat(int seat, Image const& image) {
    return paint_of_seat(seat, image, whole_of(image));
}

/// A game for two with a state that a test may set as it likes, drawn at 24 pixels a tile.
struct PosedGame {
    PosedGame(std::string const& map, Seating seating)
        : run(seated(setup_for(maze_from(map)), seating)), state(run.state()) {
        state.phase = Phase::play;
        camera.tile = 24;
        camera.origin = {0, 48};
        Maze const& maze = run.level().maze();
        camera.field = camera.visible = {0, 0, 24 * maze.width(), 24 * maze.height() + 48};
    }

    [[nodiscard]] Image picture(std::function<void(Canvas&)> const& draw) const {
        return draw_offscreen(camera.field.size(), checkout().assets(), draw);
    }

    [[nodiscard]] Image actors() const {
        return picture(
            [&](Canvas& canvas) { GameView{state}.draw_actors(canvas, camera, run.level(), 1); });
    }

    [[nodiscard]] Rect around(Actor actor) const {
        return centred_on(camera.pixel(actor.position), {56, 56});
    }

    GameRun run;
    State state;
    Camera camera;
};

inline std::string const two_starts = ring_with("....P.........P.......");

} // namespace ghostreef
