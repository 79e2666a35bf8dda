#include "sprites/submarine_figure.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/sprites/ghost_figure.hpp"
#include "play/rescue.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// A disabled one stops short of opening its float, and goes on from there if it is lost.
int percent_of_its_end(State const& state, Level const& level, Player const& submarine) {
    int const lain =
        submarine.disabled > 0 ? std::min(rescue_ticks - submarine.disabled, float_opens - 1) : 0;
    if (state.phase != Phase::dying) return lain;
    return lain + (100 - lain) * state.phase_age / std::max(level.rules().pauses.dying, 1);
}

} // namespace

void draw_submarine_figure(Canvas& canvas, Camera const& camera, State const& state,
                           Level const& level, int index, Bearing bearing, Position position) {
    Maze const& maze = level.maze();
    Player const& submarine = state.life.submarine(index);
    int const seat = owner_of(state, index);
    if (is_down(state, submarine)) {
        if (state.phase != Phase::dying) {
            int const frame = (submarine.disabled * sheets::lifebuoy.frames - 1) / rescue_ticks;
            draw_in_maze(canvas, camera, maze, {&sheets::lifebuoy, frame, {}, seat_color(seat)},
                         position);
        }
        draw_rescue(canvas, camera, position, bearing.faces_left(),
                    percent_of_its_end(state, level, submarine), seat);
        return;
    }
    Ticks const fright = state.phase >= Phase::dying ? 0 : state.life.fright;
    draw_in_maze(canvas, camera, maze, lamp_sprite(bearing, fright > 0), position);
    Color const ring_color = fright_is_ending(state, level) ? ink::coral : ink::brass;
    if (std::optional<Sprite> const ring =
            ring_sprite(fright, level.difficulty().fright, ring_color))
        draw_in_maze(canvas, camera, maze, *ring, position);
    draw_in_maze(canvas, camera, maze, submarine_sprite(bearing, state.tick, seat), position);
}

} // namespace ghostreef
