#include "ghostreef/view/play/maze_view.hpp"

#include "ghostreef/game/motion.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {

void draw_in_maze(Canvas& canvas, Camera const& camera, Maze const& maze, Sprite sprite,
                  Position position, int alpha) {
    Point const centre = camera.pixel(position);
    auto const draw_at = [&](Point at) {
        // A pose is painted even if it then turns out not to show.
        if (camera.field.inset(-3 * camera.tile).contains(at))
            canvas.sprite(sprite, at, camera.cell(), alpha);
    };
    draw_at(centre);

    Tile const tile = tile_at(position);
    if (!maze.is_walkable(tile)) return;
    for (Direction const side : all_directions) {
        Tile const step = offset(side);
        if (maze.map.cells.contains(tile + step) || !maze.adjoins(tile, side)) continue;
        Point const across{step.x * maze.width() * camera.tile,
                           step.y * maze.height() * camera.tile};
        draw_at(centre - across);
    }
}

Position between(Position from, Position to, float blend, Maze const& maze) {
    Position const gap = gap_between(from, to, maze);
    if (std::abs(gap.x) + std::abs(gap.y) > tile_units) return to;
    auto const back = [blend](Units units) {
        return static_cast<Units>(std::lround(static_cast<float>(units) * (1 - blend)));
    };
    return moved(moved(to, Direction::left, back(gap.x), maze), Direction::up, back(gap.y), maze);
}

} // namespace ghostreef
