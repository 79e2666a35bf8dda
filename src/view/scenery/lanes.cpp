#include "scenery/layers.hpp"
#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Paint current_glow{104, 226, 214};

void paint_arrowheads(RasterTarget const& raster, Tile edge, Direction side) {
    Vec const out = corner_of(offset(side));
    Vec const across{out.y, out.x};
    for (float const step : {0.22F, 0.54F}) {
        Vec const tip = middle_of(edge) + out * (step + 0.25F);
        for (float const wing : {-0.24F, 0.24F}) {
            raster.rod({tip, 0.055F}, {tip - out * 0.22F + across * wing, 0.03F},
                       {current_glow, current_glow, current_glow}, 1 - step);
        }
    }
}

} // namespace

void paint_lanes(RasterTarget const& raster, Terrain const& terrain, Depths depths,
                 Ramp const& water) {
    raster.each_tile(1, [&](Tile tile) {
        if (!is_lane(terrain[tile]) && !is_wreck(terrain[tile])) return;
        float const margin = is_lane(terrain[tile]) ? 0.5F : 0;
        Rect const part = intersection(raster.pixels_of(box_of(tile).grown(margin)), raster.area());
        for (int y = part.y; y < part.bottom() && part.width > 0; ++y) {
            float const down =
                (raster.place_of(y) - depths.surface) / (depths.floor - depths.surface);
            std::ranges::fill(raster.row(y).subspan(part.x - raster.area().x, part.width),
                              argb_of(water.at(1 - 2 * down)));
        }
    });
}

void paint_kelp(RasterTarget const& raster, Terrain const& terrain) {
    raster.each_tile(2, [&](Tile tile) {
        if (terrain[tile] != Ground::kelp) return;
        Dice dice{tile, Purpose::kelp};
        for (float const across : {0.5F, 0.2F, 0.8F}) {
            Vec const root = corner_of(tile) + Vec{across + dice.within(0.08F), 1.25F};
            Ramp const ramp = kelp_green.faded(murk, across == 0.5F ? 0.45F : 0.15F);
            paint_weed(raster,
                       {root, dice.between(0.95F, 1.4F), ramp, dice.split(), dice.within(3)});
        }
    });
}

void paint_mouths(RasterTarget const& raster, Terrain const& terrain) {
    each_mouth(raster, terrain, 4, [&](Tile edge, Direction side) {
        Vec const out = corner_of(offset(side));
        Vec const radius = is_horizontal(side) ? Vec{1.9F, 1.15F} : Vec{1.15F, 1.9F};
        raster.shade(middle_of(edge) + out * 2.3F, radius, 0.8F);
    });
    each_mouth(raster, terrain, 4,
               [&](Tile edge, Direction side) { paint_arrowheads(raster, edge, side); });
}

} // namespace ghostreef::scenery
