#include "ghostreef/view/scenery/scenery.hpp"

#include "ghostreef/view/scenery/walls.hpp"
#include "scenery/layers.hpp"
#include "scenery/raster/lumps.hpp"
#include "scenery/raster/tile_cache.hpp"
#include "scenery/terrain.hpp"

#include <memory>

namespace ghostreef {
namespace scenery {
namespace {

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

Rect tiles_under(Rect area, int tile_pixels) {
    auto const tile = [=](int pixel) { return whole((real(pixel) + 0.5F) / real(tile_pixels)); };
    return bounding_box({tile(area.x), tile(area.y), 1, 1},
                        {tile(area.right() - 1), tile(area.bottom() - 1), 1, 1});
}

/// A maze in the sea, any part of which can be painted.
class Scene {
public:
    /// `range` is all that will be painted, in pixels from the corner of tile 0,0.
    Scene(Maze const& maze, Rect range, int tile_pixels, Hollows hollows, Finish finish)
        : tile_pixels_(tile_pixels), finish_(finish), water_(maze.map.water),
          color_(maze.map.color),
          terrain_(terrain_of(maze, tiles_under(range, tile_pixels), hollows)),
          depths_(depths_of(range, tile_pixels)) {}

    void paint(RasterTarget const& raster) const {
        if (finish_ == Finish::flat) {
            raster.fill(ink::abyss);
            paint_flat(raster, terrain_);
            return;
        }
        MazeSetting const setting{water_, color_};
        paint_open_sea(raster, setting.habitat.sea);
        paint_lanes(raster, terrain_, depths_, setting.habitat.lanes);
        paint_kelp(raster, terrain_);
        paint_reef(raster, terrain_, setting, lumps_);
        paint_lips(raster, terrain_, setting, lumps_);
        paint_dapples(raster, terrain_, setting.habitat.sea);
        if (terrain_.wreck) {
            paint_wreck(raster, terrain_, *terrain_.wreck);
            bury_wreck(raster, terrain_, setting, lumps_);
        }
        paint_hatches(raster, terrain_);
        paint_mouths(raster, terrain_);
    }

    /// Changes whenever the picture of these pixels would.
    [[nodiscard]] std::size_t version(Rect area) const {
        std::size_t const ground = terrain_.version(tiles_under(area, tile_pixels_));
        return combined(combined(ground, 2 * static_cast<int>(water_) + static_cast<int>(finish_)),
                        static_cast<int>(opaque(color_).argb()));
    }

private:
    /// Only in the rows where it shows, since rock and lanes cover most of a picture.
    void paint_open_sea(RasterTarget const& raster, Sea const& sea) const {
        int first = raster.area().bottom();
        int end = raster.area().y;
        raster.each_tile(1, [&](Tile tile) {
            if (terrain_[tile] != Ground::sea) return;
            first = std::min(first, (tile.y - 1) * tile_pixels_);
            end = std::max(end, (tile.y + 2) * tile_pixels_);
        });
        first = std::max(first, raster.area().y);
        end = std::min(end, raster.area().bottom());
        if (first < end) paint_water(raster.rows(first, end), depths_, sea);
    }

    int tile_pixels_;
    Finish finish_;
    Water water_;
    Rgb color_;
    Terrain terrain_;
    Depths depths_;
    Lumps lumps_;
};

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
    // Its lumps are too dear to be worked out again in each frame that paints a few squares.
    auto const kept_scene = [&]() -> scenery::Scene const& {
        auto const [x, y, width, height] = tile_cache.range;
        return canvas.tool<scenery::Scene>(
            picture_name("scene", version, camera.tile, x, y, width, height), make_scene);
    };
    if (camera.is_zoomed) {
        scenery::Scene const& scene = kept_scene();
        tile_cache.draw_rolling(canvas, camera.seat, version,
                                [&](scenery::RasterTarget const& raster) { scene.paint(raster); });
        return;
    }
    std::shared_ptr<scenery::Scene const> passing;
    scenery::Scene const* scene = nullptr;
    tile_cache.draw(
        canvas, [version](Rect) { return version; },
        [&](scenery::RasterTarget const& raster) { scene->paint(raster); },
        [&] {
            if (!canvas.painting_time) passing = make_scene();
            scene = passing ? passing.get() : &kept_scene();
        });
}

void draw_draft_scenery(Canvas& canvas, Camera const& camera, Maze const& maze) {
    scenery::TileCache tile_cache = scenery::tile_cache_for("draft", canvas, camera, maze);
    // Small, so that little more is painted again than a stroke can change.
    tile_cache.longest_side = std::max(2 * camera.tile, 32);
    scenery::Scene const scene{maze, tile_cache.range, camera.tile, scenery::Hollows::open,
                               finish_for(canvas.display_options)};
    tile_cache.draw(
        canvas, [&](Rect area) { return scene.version(area); },
        [&](scenery::RasterTarget const& raster) { scene.paint(raster); });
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

Image paint_tiles(Cell cell, std::span<Tile const> tiles, int tile_pixels, Rgb color,
                  Finish finish) {
    if (tiles.empty()) return {};
    Rect box{tiles.front().x, tiles.front().y, 1, 1};
    for (Tile const tile : tiles) box = bounding_box(box, {tile.x, tile.y, 1, 1});
    box = box.inset(-1);
    scenery::Terrain terrain{box, scenery::Ground::lane};
    for (Tile const tile : tiles) terrain.set(tile, scenery::ground_of(cell));

    Rect const area{box.x * tile_pixels, box.y * tile_pixels, box.width * tile_pixels,
                    box.height * tile_pixels};
    Image image{area.size(), ink::black.with_alpha(0)};
    scenery::RasterTarget const raster{image, area, tile_pixels};
    if (finish == Finish::flat) {
        paint_flat(raster, terrain);
    } else {
        // By itself it is an icon, which must show on a panel.
        paint_kelp(raster, terrain, 0.5F);
        scenery::MazeSetting const setting{Water::reef, color};
        scenery::Lumps const lumps;
        paint_reef(raster, terrain, setting, lumps);
        paint_lips(raster, terrain, setting, lumps);
        paint_hatches(raster, terrain);
    }
    return image;
}

} // namespace ghostreef
