#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/step.hpp"
#include "ghostreef/view/moments/level_ends.hpp"
#include "ghostreef/view/play/game_view.hpp"
#include "ghostreef/view/play/gear_marks.hpp"
#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/play/shafts.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "ghostreef/view/sprites/figures.hpp"

namespace ghostreef {
namespace {

/// Flares and keys twinkle, so they are held still for those who ask for less flashing.
std::int64_t twinkling_tick(Canvas const& canvas, State const& state) {
    return canvas.display_options.reduced_flashing ? 0 : state.tick;
}

bool is_beacon(State const& state, Maze const& maze, int number) {
    constexpr int few_dots = 20;
    Cell const cell = maze.map.cells[maze.walkable[number]];
    if (cell == Cell::gate) return state.keys_left > 0;
    if (!state.dots.contains(number)) return is_whirlpool(cell);
    return cell != Cell::dot ||
           (maze.map.goal.kind == Goal::Kind::dots && state.dots_left <= few_dots);
}

/// Patrol marks, currents, whirlpools, and gates that have been opening for so long.
void draw_fixtures(Canvas& canvas, Camera const& camera, Maze const& maze, std::int64_t tick,
                   Ticks gates_opening) {
    Grid<Cell> const& cells = maze.map.cells;
    constexpr int faint = 90;
    for (Tile const mark : maze.marks) draw_cell_at(canvas, camera, cells, mark, tick, faint);
    // Currents go first, since their ends reach under what lies beside them.
    for (Tile const tile : maze.walkable) {
        if (flow_of(cells[tile]) && camera.shows(camera.centre(tile)))
            draw_cell_at(canvas, camera, cells, tile, tick);
    }
    for (Tile const tile : maze.walkable) {
        if (is_whirlpool(cells[tile])) draw_cell_at(canvas, camera, cells, tile, tick);
        if (cells[tile] == Cell::gate)
            canvas.sprite(gate_sprite(cells, tile, gates_opening), camera.centre(tile),
                          camera.cell());
    }
}

/// Salvage and glow-weed.
void draw_finds(Canvas& canvas, Camera const& camera, State const& state, Level const& level,
                int alpha) {
    Maze const& maze = level.maze();
    auto const draw_find = [&](Sprite sprite, Spot spot, Units bob, int side) {
        Position at = centre_of(spot);
        at.y += bob;
        // A dot is drawn over it, and would be lost in its colours: it makes room.
        if (state.dots.contains(maze.number(spot.first)) ||
            state.dots.contains(maze.number(spot.second))) {
            if (spot.first.x == spot.second.x) at.x += side * tile_units / 2;
            if (spot.first.y == spot.second.y) at.y -= tile_units * 2 / 5;
            sprite = scaled(sprite, 70);
        }
        canvas.sprite(sprite, camera.pixel(at), camera.cell(), alpha);
    };
    if (state.life.bonus > 0)
        draw_find(sprites::bonus(level.difficulty().bonus), maze.bonus,
                  bobbing(canvas.display_options.idle(state.tick)), -1);
    for (Ghost const& ghost : state.life.ghosts()) {
        if (std::optional<Tile> const bait = bait_tile(level, ghost))
            draw_find(animated(sprites::bait, state.tick), {*bait, *bait}, 0, 1);
    }
}

/// The dots, keys and buoys that are left.
void draw_pickups(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze) {
    for (int number = 0; number < maze.walkable_count(); ++number) {
        if (!state.dots.contains(number)) continue;
        Tile const tile = maze.walkable[number];
        Point const centre = camera.centre(tile);
        if (!camera.shows(centre)) continue;
        if (maze.map.cells[tile] == Cell::dot) {
            canvas.sprite(sprites::dot, centre, camera.cell());
        } else {
            draw_cell_at(canvas, camera, maze.map.cells, tile, twinkling_tick(canvas, state));
        }
    }
}

/// A faint flare where each will come back, in a ring that fills as the time draws near.
void draw_returning_flares(Canvas& canvas, Camera const& camera, State const& state,
                           Level const& level) {
    if (state.life.power_dot_wait == 0 || state.phase >= Phase::dying) return;
    Maze const& maze = level.maze();
    Ticks const whole = power_dot_wait(level);
    std::optional<Sprite> const ring =
        ring_sprite(whole + 1 - state.life.power_dot_wait, whole, ink::copper);
    for (Tile const tile : maze.walkable) {
        if (maze.map.cells[tile] != Cell::power_dot || state.dots.contains(maze.number(tile)))
            continue;
        canvas.sprite(scaled(sprites::power_dot, 72), camera.centre(tile), camera.cell(), 140);
        if (ring) canvas.sprite(scaled(*ring, 68), camera.centre(tile), camera.cell());
    }
}

/// What glimmers through the dark, so that nobody has to grope for it: flares, keys, buoys,
/// whirlpools, shut gates and the last few dots.
void draw_beacons(Canvas& canvas, Camera const& camera, State const& state, Maze const& maze,
                  Darkness const& dark) {
    for (int number = 0; number < maze.walkable_count(); ++number) {
        if (!is_beacon(state, maze, number)) continue;
        Tile const tile = maze.walkable[number];
        std::int64_t const tick =
            is_whirlpool(maze.map.cells[tile]) ? state.tick : twinkling_tick(canvas, state);
        draw_cell_at(canvas, camera, maze.map.cells, tile, tick,
                     dark.shades(centre_of(tile)) * (canvas.display_options.high_contrast ? 4 : 2) /
                         5);
    }
}

} // namespace

Darkness GameView::darkness(Level const& level, float blend) const {
    int const reach = level.maze().map.light;
    if (reach == 0) return {};
    Darkness dark{figure_of_seat(level, 0, blend), reach, dark_depth_};
    // A hunter sees as far as a diver does.
    if (now_.seats() > 1) dark.second_lamp = figure_of_seat(level, 1, blend);
    return dark;
}

void GameView::draw_maze(Canvas& canvas, Camera const& camera, Level const& level,
                         float blend) const {
    Maze const& maze = level.maze();
    canvas.clip(camera.pane);
    draw_scenery(canvas, camera, maze);
    draw_ambience(canvas, camera, maze, static_cast<double>(now_.tick) / ticks_per_second);
    flare_light_.draw(canvas, camera, maze);
    canvas.clip(camera.visible);
    draw_fixtures(canvas, camera, maze, now_.tick, gates_opening_);
    draw_finds(canvas, camera, now_, level, ghost_alpha(now_));
    draw_pickups(canvas, camera, now_, maze);

    Darkness const dark = darkness(level, blend);
    if (dark.depth > 0) {
        dark.draw(canvas, camera);
        canvas.clip(camera.visible);
        lit_lanes_.draw(canvas, camera, now_, maze, dark);
        draw_finds(canvas, camera, now_, level, ghost_alpha(now_) / 4);
        draw_beacons(canvas, camera, now_, maze, dark);
    }
    draw_shafts(canvas, camera, now_, level);
    draw_gear_marks(canvas, camera, now_, level);
    draw_last_pearls(canvas, camera, now_, maze, level.rules().points.last_dot > 0);
    draw_returning_flares(canvas, camera, now_, level);
}

} // namespace ghostreef
