#include "scenery/scene.hpp"

#include "scenery/flat.hpp"
#include "scenery/lanes.hpp"
#include "scenery/objects/reef.hpp"
#include "scenery/objects/wreck.hpp"

namespace ghostreef::scenery {
namespace {

Rect tiles_under(Rect area, int tile_pixels) {
    auto const tile = [=](int pixel) { return whole((real(pixel) + 0.5F) / real(tile_pixels)); };
    return bounding_box({tile(area.x), tile(area.y), 1, 1},
                        {tile(area.right() - 1), tile(area.bottom() - 1), 1, 1});
}

} // namespace

Scene::Scene(Maze const& maze, Rect range, int tile_pixels, Hollows hollows, Finish finish)
    : tile_pixels_(tile_pixels), finish_(finish), water_(maze.map.water), color_(maze.map.color),
      terrain_(terrain_of(maze, tiles_under(range, tile_pixels), hollows)),
      depths_(depths_of(range, tile_pixels)) {}

void Scene::paint(RasterTarget const& raster) const {
    if (finish_ == Finish::flat) {
        paint_flat_water(raster);
        paint_flat(raster, terrain_);
        return;
    }
    Setting const setting{water_, color_};
    paint_water(raster, depths_, setting.habitat.sea);
    if (terrain_.wreck) paint_rigging(raster, *terrain_.wreck);
    paint_kelp(raster, terrain_);
    paint_reef(raster, terrain_, setting, lumps_);
    if (terrain_.wreck) {
        paint_wreck(raster, terrain_, *terrain_.wreck);
        bury_wreck(raster, terrain_, setting, lumps_);
    }
    paint_hatches(raster, terrain_);
    paint_mouths(raster, terrain_);
}

std::size_t Scene::version(Rect area) const {
    std::size_t const ground = terrain_.version(tiles_under(area, tile_pixels_));
    return combined(combined(ground, 2 * static_cast<int>(water_) + static_cast<int>(finish_)),
                    static_cast<int>(opaque(color_).argb()));
}

} // namespace ghostreef::scenery
