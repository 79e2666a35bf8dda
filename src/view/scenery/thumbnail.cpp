#include "easel.hpp"
#include "ghostreef/view/cell_figures.hpp"
#include "ghostreef/view/maze_view.hpp"
#include "ghostreef/view/scenery.hpp"
#include "ghostreef/view/walls.hpp"

namespace ghostreef {
namespace scenery {
namespace {

/// With fewer pixels a lump has no shape, so a smaller picture is shrunk from this size.
constexpr int coarsest_tile = 4;

constexpr int least_tile_for_figures = 12;

/// With plain rounds for what is on the floor.
Image paint_marked(Maze const& maze, int tile) {
    Image image = paint_scenery(maze, tile);
    int const rim = wall_margin(maze) * tile;
    Easel const easel{image, {-rim, -rim, image.size.width, image.size.height}, tile};
    auto const mark = [&](Vec at, float radius, Color color, float opacity = 1) {
        easel.spot(at, {radius, radius}, {real(color.red), real(color.green), real(color.blue)},
                   opacity);
    };
    maze.map.cells.for_each_tile([&](Tile at) {
        switch (maze.map.cells[at]) {
        case Cell::dot: mark(middle_of(at), 0.14F, ink::pearl, 0.85F); break;
        case Cell::power_dot: mark(middle_of(at), 0.36F, ink::brass); break;
        case Cell::reset: mark(middle_of(at), 0.32F, ink::glow); break;
        case Cell::exit: mark(middle_of(at), 0.45F, ink::weed); break;
        default: break;
        }
    });
    if (!maze.walkable.empty()) {
        Vec const start =
            (middle_of(maze.player_start.first) + middle_of(maze.player_start.second)) * 0.5F;
        float const radius = std::max(0.48F, 3 / real(tile));
        mark(start, radius * 1.3F, ink::night, 0.8F);
        mark(start, radius, ink::copper);
        mark(start + Vec{radius * 0.2F, 0}, radius * 0.36F, ink::selection);
    }
    return image;
}

void draw_figures(Canvas& canvas, Camera const& camera, Maze const& maze) {
    maze.map.cells.for_each_tile([&](Tile at) {
        Cell const cell = maze.map.cells[at];
        if (is_dot(cell) || cell == Cell::reset || cell == Cell::exit)
            draw_cell(canvas, cell, camera.centre(at), camera.tile);
    });
    if (!maze.walkable.empty())
        draw_cell(canvas, Cell::player, camera.pixel(centre_of(maze.player_start)), camera.tile);
}

} // namespace
} // namespace scenery

void draw_thumbnail(Stage const& stage, Maze const& maze, Rect area, std::string const& name) {
    if (maze.width() == 0) {
        stage.text("?", area.centre(), {ink::faint, Align::centre, TextSize::large});
        return;
    }
    Rect const box = stage.to_pixels(area);
    int const margin = wall_margin(maze);
    int const columns = maze.width() + 2 * margin;
    int const rows = maze.height() + 2 * margin;
    double const fitting =
        std::min({static_cast<double>(box.width) / columns, static_cast<double>(box.height) / rows,
                  static_cast<double>(stage.to_pixels(48))});
    // Whole pixels a tile where there are enough of them, since that is sharper.
    int const tile = std::max(static_cast<int>(fitting), scenery::coarsest_tile);
    double const used = std::min<double>(tile, fitting);
    Rect const picture = centred_on(box.centre(), {std::max(static_cast<int>(columns * used), 1),
                                                   std::max(static_cast<int>(rows * used), 1)});
    bool const has_figures = tile >= scenery::least_tile_for_figures;
    stage.canvas().picture(
        picture_name("thumbnail", name), picture_version(maze) * 31 + picture.width,
        picture.corner(), [&] {
            return has_figures ? paint_scenery(maze, tile)
                               : scenery::paint_marked(maze, tile).resized(picture.size());
        });
    if (has_figures)
        scenery::draw_figures(stage.canvas(), frame_maze(maze, picture, tile, {}), maze);
}

} // namespace ghostreef
