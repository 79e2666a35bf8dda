#include "ghostreef/view/scenery/scenery.hpp"

#include "ghostreef/view/scenery/walls.hpp"
#include "scenery/backdrop.hpp"
#include "scenery/flat.hpp"
#include "scenery/lanes.hpp"
#include "scenery/objects/reef.hpp"
#include "scenery/objects/wreck.hpp"
#include "scenery/raster/tile_cache.hpp"
#include "scenery/scene.hpp"

#include <memory>

namespace ghostreef {
namespace scenery {
namespace {

constexpr Color nothing{0, 0, 0, 0};

/// All that the camera can ever show, in pixels from the corner of tile 0,0.
Rect range_of(Rect pane, Camera const& camera, Maze const& maze) {
    Rect const window{pane.x - camera.origin.x, pane.y - camera.origin.y, pane.width, pane.height};
    Rect const map = Rect{0, 0, maze.width() * camera.tile, maze.height() * camera.tile}.inset(
        -camera.margin * camera.tile);
    Rect range{map.x + pane.x - camera.field.x, map.y + pane.y - camera.field.y,
               map.width + pane.width - camera.field.width,
               map.height + pane.height - camera.field.height};
    if (map.width <= camera.field.width) range = {window.x, range.y, window.width, range.height};
    if (map.height <= camera.field.height) range = {range.x, window.y, range.width, window.height};
    return range;
}

TileCache tile_cache_for(char const* name, Canvas const& canvas, Camera const& camera,
                         Maze const& maze) {
    return {name, range_of(camera.window(canvas), camera, maze), camera.origin, camera.tile};
}

} // namespace
} // namespace scenery

void draw_scenery(Canvas& canvas, Camera const& camera, Maze const& maze) {
    scenery::TileCache const tile_cache = scenery::tile_cache_for("scenery", canvas, camera, maze);
    Finish const finish = finish_for(canvas.display_options);
    std::size_t const version = 2 * picture_version(maze) + static_cast<std::size_t>(finish);
    auto const make_scene = [&] {
        return std::make_shared<scenery::Scene const>(maze, tile_cache.range, camera.tile,
                                                      scenery::Hollows::filled, finish);
    };
    if (camera.is_zoomed) {
        // Its lumps are too large to be worked out again for every square.
        auto const [x, y, width, height] = tile_cache.range;
        auto const& scene = canvas.tool<scenery::Scene>(
            picture_name("scene", version, camera.tile, x, y, width, height), make_scene);
        tile_cache.draw_rolling(canvas, camera.seat, version,
                                [&](scenery::RasterTarget const& raster) { scene.paint(raster); });
        return;
    }
    std::shared_ptr<scenery::Scene const> scene;
    tile_cache.draw(
        canvas, [version](Rect) { return version; },
        [&](scenery::RasterTarget const& raster) { scene->paint(raster); },
        [&] { scene = make_scene(); });
}

void draw_draft_scenery(Canvas& canvas, Camera const& camera, Maze const& maze) {
    scenery::TileCache tile_cache = scenery::tile_cache_for("draft", canvas, camera, maze);
    // Small, so that little more is painted again than a stroke can change.
    tile_cache.side = std::max(2 * camera.tile, 32);
    scenery::Scene const scene{maze, tile_cache.range, camera.tile, scenery::Hollows::open,
                               finish_for(canvas.display_options)};
    tile_cache.draw(
        canvas, [&](Rect area) { return scene.version(area); },
        [&](scenery::RasterTarget const& raster) { scene.paint(raster); });
}

void draw_backdrop(Canvas& canvas) {
    if (canvas.display_options.high_contrast) {
        canvas.fill({0, 0, canvas.size().width, canvas.size().height}, ink::abyss);
        return;
    }
    scenery::Backdrop const backdrop{canvas.size()};
    scenery::TileCache const tile_cache{"backdrop", backdrop.area(),
                                        Point{} - backdrop.area().corner(), backdrop.tile_pixels()};
    tile_cache.draw(
        canvas, [](Rect) { return std::size_t{0}; },
        [&](scenery::RasterTarget const& raster) { backdrop.paint(raster); });
}

Color accent_of(Water water) {
    return scenery::habitat_of(water).accent;
}

Image paint_scenery(Maze const& maze, int tile_pixels, Finish finish) {
    Rect const area = Rect{0, 0, maze.width() * tile_pixels, maze.height() * tile_pixels}.inset(
        -wall_margin(maze) * tile_pixels);
    Image image{area.size(), ink::black};
    scenery::Scene{maze, area, tile_pixels,
                   maze.walkable.empty() ? scenery::Hollows::open : scenery::Hollows::filled,
                   finish}
        .paint({image, area, tile_pixels});
    return image;
}

Image paint_coral(std::span<Tile const> tiles, int tile_pixels, Rgb color, Finish finish) {
    if (tiles.empty()) return {};
    Rect box{tiles.front().x, tiles.front().y, 1, 1};
    for (Tile const tile : tiles) box = bounding_box(box, {tile.x, tile.y, 1, 1});
    box = box.inset(-1);
    scenery::Terrain terrain{box, scenery::Ground::lane};
    for (Tile const tile : tiles) terrain.set(tile, scenery::Ground::reef);

    Rect const area{box.x * tile_pixels, box.y * tile_pixels, box.width * tile_pixels,
                    box.height * tile_pixels};
    Image image{area.size(), scenery::nothing};
    scenery::RasterTarget const raster{image, area, tile_pixels};
    if (finish == Finish::flat) {
        paint_flat(raster, terrain);
    } else {
        paint_reef(raster, terrain, {Water::reef, color}, scenery::Lumps{});
    }
    return image;
}

Image paint_swatch(Cell cell, int tile_pixels, Rgb color, Finish finish) {
    if (cell == Cell::wall) return paint_coral(std::array{Tile{}}, tile_pixels, color, finish);
    scenery::Terrain terrain{{0, 0, 1, 1}, scenery::Ground::lane};
    if (cell == Cell::door) terrain.set({}, scenery::Ground::hatch);
    if (cell == Cell::tunnel) terrain.set({}, scenery::Ground::kelp);

    Rect const area = Rect{0, 0, tile_pixels, tile_pixels}.inset(-tile_pixels);
    Image image{area.size(), scenery::nothing};
    scenery::RasterTarget const raster{image, area, tile_pixels};
    if (finish == Finish::flat) {
        paint_flat(raster, terrain);
    } else {
        paint_kelp(raster, terrain);
        paint_hatches(raster, terrain);
    }
    return image;
}

} // namespace ghostreef
