#include "ghostreef/view/maze_view.hpp"

#include "ghostreef/game/motion.hpp"
#include "ghostreef/view/figures.hpp"
#include "ghostreef/view/walls.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {
namespace {

Image paint_thumbnail(Maze const& maze, Size size, int tile) {
    // Thin lines lose their light when the picture shrinks.
    Image image =
        paint_walls(maze, tile, mix(opaque(maze.map.color), ink::white, tile < 8 ? 0.25F : 0.0F));
    int const margin = wall_margin(maze);
    auto const mark = [&](Position at, int eighths, Color color) {
        int const side = std::max(tile * eighths / 8, 1);
        image.fill(centred_on({(at.x + half_tile) * tile / tile_units + margin * tile,
                               (at.y + half_tile) * tile / tile_units + margin * tile},
                              {side, side}),
                   color);
    };
    maze.map.cells.for_each_tile([&](Tile at) {
        switch (maze.map.cells[at]) {
        case Cell::dot: mark(centre_of(at), 2, ink::dot); break;
        case Cell::power_dot: mark(centre_of(at), 5, ink::dot); break;
        case Cell::reset: mark(centre_of(at), 5, ink::cyan); break;
        case Cell::exit: mark(centre_of(at), 7, ink::green); break;
        default: break;
        }
    });
    if (!maze.walkable.empty()) mark(centre_of(maze.player_start), 7, ink::yellow);
    return image.resized(size);
}

} // namespace

void draw_walls(Canvas& canvas, Camera const& camera, Maze const& maze, bool lit) {
    int const rim = camera.margin * camera.tile;
    canvas.picture(
        lit ? "lit walls" : "walls", picture_version(maze) * 31 + camera.tile,
        camera.origin - Point{rim, rim},
        [&] { return paint_walls(maze, camera.tile, lit ? ink::white : opaque(maze.map.color)); });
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

void draw_thumbnail(Stage const& stage, Maze const& maze, Rect area, std::string const& name) {
    if (maze.width() == 0) {
        stage.text("?", area.centre(), {ink::faint, Align::centre, TextSize::large});
        return;
    }
    Rect const box = stage.to_pixels(area);
    int const columns = maze.width() + 2 * wall_margin(maze);
    int const rows = maze.height() + 2 * wall_margin(maze);
    double const tile =
        std::min({static_cast<double>(box.width) / columns, static_cast<double>(box.height) / rows,
                  static_cast<double>(stage.to_pixels(14))});
    // Whole pixels a tile where there are enough of them, since that is sharper.
    double const used = tile >= 6 ? std::floor(tile) : tile;
    Size const size{std::max(static_cast<int>(columns * used), 1),
                    std::max(static_cast<int>(rows * used), 1)};
    stage.canvas().picture(
        "thumbnail " + name, picture_version(maze) * 31 + size.width,
        centred_on(box.centre(), size).corner(),
        [&] { return paint_thumbnail(maze, size, std::max(static_cast<int>(used), 6)); });
}

} // namespace ghostreef
