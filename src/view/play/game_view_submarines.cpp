#include "ghostreef/game/crew.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/gear_at_work.hpp"
#include "ghostreef/view/play/gear_marks.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/shafts.hpp"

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

/// Whether the submarines leave by a shaft or loop the loop, and so are out of their places.
bool is_bowing_out(State const& state, Maze const& maze, Canvas const& canvas) {
    return state.phase == Phase::cleared &&
           (!canvas.display_options.still_water || shaft_left_by(state, maze));
}

void draw_bow(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
              Sprite hull, Position start, bool faces_left) {
    if (shaft_left_by(state, level.maze())) {
        LeavingStep const step =
            leaving_step(state, level, start, faces_left, canvas.display_options);
        hull.pose = step.pose;
        canvas.sprite(hull, camera.pixel(step.place), camera.cell(), step.alpha);
        return;
    }
    auto const [place, pose] = victory_step(start, faces_left, state.phase_age);
    Sprite lamp = lamp_sprite({}, true);
    lamp.pose = hull.pose = pose;
    for (Sprite const& part : {lamp, hull}) canvas.sprite(part, camera.pixel(place), camera.cell());
}

} // namespace

void GameView::draw_lamps(Canvas& canvas, Camera const& camera, Level const& level,
                          float blend) const {
    Maze const& maze = level.maze();
    if (now_.phase == Phase::game_over || is_bowing_out(now_, maze, canvas)) return;
    bool const blazes = flare_left(now_) > 0;
    for (int index = 0; index < submarine_count(now_); ++index) {
        Player const& submarine = now_.life.submarine(index);
        if (is_down(now_, submarine)) continue;
        draw_in_maze(
            canvas, camera, maze,
            is_hidden_in_kelp(submarine, level)
                ? scaled({&sheets::aura, 0, {}, ink::weed}, 130)
                : scaled(lamp_sprite(bearings_[index], blazes), 100 + 12 * now_.life.lamp.step()),
            submarine_position(maze, index, blend));
    }
}

void GameView::draw_submarines(Canvas& canvas, Camera const& camera, Level const& level,
                               float blend) const {
    if (now_.phase == Phase::game_over) return;
    auto const draw = [&](int index) {
        draw_submarine(canvas, camera, level, index,
                       submarine_position(level.maze(), index, blend));
    };
    // One that comes to help passes in front.
    int const front = now_.life.player.disabled > 0 || now_.life.mate.disabled == 0
                          ? submarine_count(now_) - 1
                          : 0;
    if (now_.has_mate()) draw(1 - front);
    draw(front);
}

/// `life.submarine(index)` as it fares: under way, disabled in a lifebuoy, lost, or done.
void GameView::draw_submarine(Canvas& canvas, Camera const& camera, Level const& level, int index,
                              Position position) const {
    Maze const& maze = level.maze();
    Player const& submarine = now_.life.submarine(index);
    Bearing const bearing = bearings_[index];
    int const seat = owner_of(now_, index);
    HullShape const shape = level.gear().shape();
    if (is_bowing_out(now_, maze, canvas)) {
        draw_bow(canvas, camera, now_, level, sprites::submarine_of(seat, shape), position,
                 bearing.faces_left());
        return;
    }
    if (is_down(now_, submarine)) {
        if (now_.phase != Phase::dying) {
            int const frame = (submarine.disabled * sheets::lifebuoy.frames - 1) / rescue_ticks;
            draw_in_maze(canvas, camera, maze, {&sheets::lifebuoy, frame, {}, seat_color(seat)},
                         position);
        }
        draw_rescue(canvas, camera, position, bearing.faces_left(),
                    percent_of_its_end(now_, level, submarine), seat, shape);
        return;
    }
    Color const ring_color = fright_is_ending(now_, level) ? ink::coral : ink::glow;
    if (std::optional<Sprite> const ring =
            ring_sprite(flare_left(now_),
                        flare_length_ > 0 ? flare_length_ : level.difficulty().fright, ring_color))
        draw_in_maze(canvas, camera, maze, *ring, position);
    draw_in_maze(canvas, camera, maze, submarine_sprite(bearing, now_.tick, seat, shape), position,
                 is_hidden_in_kelp(submarine, level) ? 140 : 255);
    if (now_.phase < Phase::dying)
        draw_shield(canvas, camera, maze, position, submarine.shield, now_.tick);
}

} // namespace ghostreef
