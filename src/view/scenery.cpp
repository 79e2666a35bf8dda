#include "ghostreef/view/scenery.hpp"

#include "ghostreef/view/maze_view.hpp"

namespace ghostreef {

void draw_scenery(Canvas& canvas, Camera const& camera, Maze const& maze) {
    draw_backdrop(canvas);
    draw_walls(canvas, camera, maze);
}

void draw_draft_scenery(Canvas& canvas, Camera const& camera, Maze const& maze) {
    draw_scenery(canvas, camera, maze);
}

void draw_water(Canvas& canvas, Camera const& /*camera*/, Maze const& /*maze*/) {
    draw_backdrop(canvas);
}

Image paint_coral(std::span<Tile const> tiles, int tile_pixels, Rgb color) {
    Rect box{tiles.front().x, tiles.front().y, 1, 1};
    for (Tile const tile : tiles) box = bounding_box(box, {tile.x, tile.y, 1, 1});
    box = box.inset(-1);
    Image image{{box.width * tile_pixels, box.height * tile_pixels}, Color{0, 0, 0, 0}};
    for (Tile const tile : tiles) {
        image.fill({(tile.x - box.x) * tile_pixels, (tile.y - box.y) * tile_pixels, tile_pixels,
                    tile_pixels},
                   opaque(color));
    }
    return image;
}

void draw_backdrop(Canvas& canvas) {
    canvas.fill({0, 0, canvas.size().width, canvas.size().height}, {7, 48, 58});
}

} // namespace ghostreef
