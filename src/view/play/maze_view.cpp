#include "ghostreef/view/play/maze_view.hpp"

#include "ghostreef/game/motion.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace ghostreef {

void draw_in_maze(Canvas& canvas, Camera const& camera, Maze const& maze, Sprite sprite,
                  Position position, int alpha) {
    Point const centre = camera.pixel(position);
    auto const draw_at = [&](Point at, int opacity) {
        // A pose is painted even if it then turns out not to show.
        if (camera.field.inset(-3 * camera.tile).contains(at))
            canvas.sprite(sprite, at, camera.cell(), opacity);
    };
    draw_at(centre, alpha);

    Tile const tile = tile_at(position);
    if (!maze.is_walkable(tile)) return;
    for (Direction const side : all_directions) {
        Tile const step = offset(side);
        if (maze.map.cells.contains(tile + step) || !maze.adjoins(tile, side)) continue;
        Point const across{step.x * maze.width() * camera.tile,
                           step.y * maze.height() * camera.tile};
        // A margin would show it appear from nowhere, so there it fades in towards the seam.
        Position const past = gap_between(centre_of(tile), position, maze);
        Units const nearness = past.x * step.x + past.y * step.y + half_tile;
        draw_at(centre - across, camera.margin > 0 ? alpha * nearness / tile_units : alpha);
    }
}

Units bobbing(std::int64_t tick) {
    constexpr Ticks period = 100;
    double const angle = 2 * std::numbers::pi * static_cast<double>(tick % period) / period;
    return static_cast<Units>(std::sin(angle) * tile_units / 9);
}

Position between(Position from, Position to, float blend, Maze const& maze) {
    Position const gap = gap_between(from, to, maze);
    if (std::abs(gap.x) + std::abs(gap.y) > tile_units) return to;
    auto const back = [blend](Units units) {
        return static_cast<Units>(std::lround(static_cast<float>(units) * (1 - blend)));
    };
    return moved(moved(to, Direction::left, back(gap.x), maze), Direction::up, back(gap.y), maze);
}

void draw_segment(Canvas& canvas, Point from, Point to, int thickness, Color color) {
    canvas.fill({std::min(from.x, to.x) - thickness / 2, std::min(from.y, to.y) - thickness / 2,
                 std::abs(to.x - from.x) + thickness, std::abs(to.y - from.y) + thickness},
                color);
}

void draw_arrow(Canvas& canvas, Camera const& camera, Tile tile, Direction direction, int length,
                Color color) {
    auto const along = [&](int pixels) {
        Tile const step = offset(direction, camera.tile * 3 / 4 + pixels);
        return camera.centre(tile) + Point{step.x, step.y};
    };
    draw_segment(canvas, along(0), along(length), 2 * std::max(camera.tile / 8, 1), color);
    int const head = camera.tile * 2 / 5;
    for (int i = 0; i < head; ++i) {
        int const breadth = 2 * (head - i);
        canvas.fill(centred_on(along(length + i),
                               is_horizontal(direction) ? Size{1, breadth} : Size{breadth, 1}),
                    color);
    }
}

void draw_rescue(Canvas& canvas, Camera const& camera, Position position, bool faces_left,
                 int percent, int seat, HullShape shape) {
    constexpr int lamp_dies = 20;
    constexpr int lifts_off = 46;
    constexpr int fades = 84;

    int const risen = std::max(percent - lifts_off, 0);
    position.y -= risen * risen * tile_units / 900;
    bool const lit = percent < lamp_dies;
    if (lit && canvas.display_options.has_jolts())
        position.x += (percent / 3 % 2 == 0 ? 1 : -1) * tile_units / 16;
    Point const centre = camera.pixel(position);
    int const alpha = std::clamp(255 * (100 - percent) / (100 - fades), 0, 255);

    if (percent >= float_opens) {
        // Its lines stay on the tower while it fills.
        int const size = std::min(40 + (percent - float_opens) / 3 * 15, 100);
        canvas.sprite(scaled({&sheets::rescue_float}, size),
                      centre - Point{0, camera.tile * (40 + size * 62 / 100) / 100}, camera.cell(),
                      alpha);
    }
    Pose const drooping{faces_left, std::min(percent / 6, 3) * 5};
    if (lit) {
        canvas.sprite({&sheets::beam, 0, drooping}, centre, camera.cell(),
                      255 - 255 * percent / lamp_dies);
    }
    canvas.sprite(dented_sprite(drooping, lit, seat, shape), centre, camera.cell(), alpha);
}

} // namespace ghostreef
