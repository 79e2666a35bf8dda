#include "ghostreef/view/play/maze_view.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/scenery/walls.hpp"
#include "ghostreef/view/sprites/cell_figures.hpp"
#include "scenery/raster/raster_target.hpp"

namespace ghostreef {
namespace scenery {
namespace {

/// With fewer pixels a lump has no shape, so a smaller picture is shrunk from this size.
constexpr int coarsest_tile = 4;

constexpr int least_tile_for_figures = 12;

// The colours that stand out in their sprites.
constexpr Color current_mark{96, 200, 248};
constexpr Color whirlpool_mark{74, 150, 255};
constexpr Color second_whirlpool_mark{248, 92, 200};

/// With plain rounds for what is on the floor.
Image paint_marked(Maze const& maze, int tile, Finish finish) {
    Image image = paint_scenery(maze, tile, finish);
    int const rim = wall_margin(maze) * tile;
    RasterTarget const raster{image, {-rim, -rim, image.size.width, image.size.height}, tile};
    auto const mark = [&](Vec at, float radius, Color color, float opacity = 1) {
        raster.spot(at, {radius, radius}, {real(color.red), real(color.green), real(color.blue)},
                    opacity);
    };
    maze.map.cells.for_each_tile([&](Tile at) {
        Vec const middle = middle_of(at);
        if (std::optional<Direction> const flow = flow_of(maze.map.cells[at])) {
            // A comet, with its head downstream.
            Vec const step = middle_of(at + offset(*flow)) - middle;
            mark(middle - step * 0.2F, 0.2F, current_mark, 0.5F);
            mark(middle + step * 0.15F, 0.3F, current_mark, 0.9F);
        }
        auto const ring = [&](Color band, Color eye) {
            mark(middle, 0.6F, band);
            mark(middle, 0.24F, eye);
        };
        switch (maze.map.cells[at]) {
        case Cell::dot: mark(middle, 0.14F, ink::pearl, 0.85F); break;
        case Cell::power_dot: mark(middle, 0.36F, ink::brass); break;
        case Cell::reset: mark(middle, 0.32F, ink::glow); break;
        case Cell::exit: mark(middle, 0.45F, ink::weed); break;
        case Cell::whirlpool: ring(whirlpool_mark, ink::night); break;
        case Cell::second_whirlpool: ring(second_whirlpool_mark, ink::night); break;
        case Cell::key: ring(ink::brass, ink::night); break;
        case Cell::gate: ring(ink::soft, ink::brass); break;
        default:
            if (is_pickup(maze.map.cells[at])) mark(middle, 0.4F, ink::glow);
        }
    });
    auto const mark_start = [&](Spot spot, int seat) {
        Vec const start = (middle_of(spot.first) + middle_of(spot.second)) * 0.5F;
        float const radius = std::max(0.48F, 3 / real(tile));
        mark(start, radius * 1.3F, ink::night, 0.8F);
        mark(start, radius, seat_color(seat));
        mark(start + Vec{radius * 0.2F, 0}, radius * 0.36F, ink::selection);
    };
    if (maze.second_start) mark_start(*maze.second_start, 1);
    if (!maze.walkable.empty()) mark_start(maze.player_start, 0);
    return image;
}

void draw_figures(Canvas& canvas, Camera const& camera, Maze const& maze) {
    maze.map.cells.for_each_tile([&](Tile at) {
        Cell const cell = maze.map.cells[at];
        bool const is_place = cell == Cell::player || cell == Cell::ghost || cell == Cell::bonus ||
                              cell == Cell::bait;
        if (!is_place) draw_map_tile(canvas, camera, maze.map.cells, at, maze.is_puzzle);
    });
    if (maze.second_start)
        draw_cell(canvas, Cell::second_player, camera.pixel(centre_of(*maze.second_start)),
                  camera.tile);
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
    Finish const finish = finish_for(stage.canvas().display_options);
    bool const has_figures = tile >= scenery::least_tile_for_figures;
    stage.canvas().picture(
        picture_name("thumbnail", name, static_cast<int>(finish)),
        picture_version(maze) * 31 + picture.width, picture.corner(), [&] {
            return has_figures ? paint_scenery(maze, tile, finish)
                               : scenery::paint_marked(maze, tile, finish).resized(picture.size());
        });
    if (has_figures)
        scenery::draw_figures(stage.canvas(), frame_maze(maze, picture, tile, {}), maze);
}

} // namespace ghostreef
