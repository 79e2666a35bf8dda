#include "ghostreef/view/maze_view.hpp"

#include "ghostreef/game/motion.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/scenery.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {

void draw_walls(Canvas& canvas, Camera const& camera, Maze const& maze, bool /*lit*/) {
    draw_scenery(canvas, camera, maze);
}

void draw_in_maze(Canvas& canvas, Camera const& camera, Maze const& maze, Sprite sprite,
                  Position position, int alpha) {
    Point const centre = camera.pixel(position);
    canvas.sprite(sprite, centre, camera.cell(), alpha);

    Tile const tile = tile_at(position);
    if (!maze.is_walkable(tile)) return;
    for (Direction const side : all_directions) {
        Tile const step = offset(side);
        if (maze.map.cells.contains(tile + step) || !maze.exits(tile).contains(side)) continue;
        Point const across{step.x * maze.width() * camera.tile,
                           step.y * maze.height() * camera.tile};
        canvas.sprite(sprite, centre - across, camera.cell(), alpha);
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

void draw_cell(Canvas& canvas, Cell cell, Point centre, int tile_pixels) {
    auto const draw = [&](Sprite sprite) { canvas.sprite(sprite, centre, 2 * tile_pixels); };
    int const thin = std::max(tile_pixels / 10, 1);
    switch (cell) {
    case Cell::dot: draw(sprites::dot); break;
    case Cell::power_dot: draw(sprites::power_dot); break;
    case Cell::player: draw(chomping({})); break;
    case Cell::ghost:
        draw(sprites::body(Look::shark, 0));
        draw(sprites::eyes(Direction::left, false));
        break;
    case Cell::bonus: draw(sprites::bonus(Bonus::bottle)); break;
    case Cell::bait: draw(sprites::bait); break;
    case Cell::exit: draw(sprites::exit); break;
    case Cell::reset: draw(sprites::reset); break;
    case Cell::tunnel:
        for (int const side : {-1, 1}) {
            canvas.fill(
                centred_on(centre + Point{0, side * tile_pixels / 6}, {tile_pixels * 5 / 8, thin}),
                ink::soft);
        }
        break;
    case Cell::wall:
    case Cell::door:
    case Cell::floor: break;
    }
}

} // namespace ghostreef
