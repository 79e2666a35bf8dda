#include "scenery/layers.hpp"
#include "scenery/raster/chance.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Paint current_glow{70, 150, 146};
constexpr Paint sunlit_green{60, 220, 170};
constexpr Ramp ribbon_green{{2, 38, 34}, {6, 73, 61}, {20, 96, 78}};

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

/// One of a tile's two strands of kelp, which twists as it rises, and runs on into kelp above.
/// Most of the lane's dark water shows between them.
void paint_ribbon(RasterTarget const& raster, Terrain const& terrain, Tile tile, int strand,
                  Ramp const& ramp) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    Dice dice{{tile.x, strand}, Purpose::kelp};
    float const phase = dice.within(0.6F);
    float const root = real(tile.x) + 0.26F + 0.48F * real(strand);
    bool const has_tip = terrain[tile - Tile{0, 1}] != Ground::kelp;
    bool const has_foot = terrain[tile + Tile{0, 1}] != Ground::kelp;
    float const tip = real(tile.y) + dice.between(-0.06F, 0.04F) + 0.14F * real(strand);
    // The foot goes under the lip of a wall.
    Box const box{{root - 0.25F, real(tile.y)},
                  {root + 0.25F, real(tile.y) + (terrain.is_solid(tile + Tile{0, 1}) ? 1.12F : 1)}};
    raster.each_pixel(box, [&](Vec place, Pixel pixel) {
        float const angle = turn * place.y + phase;
        float const taper = std::min(has_tip ? unit((place.y - tip) * 3) : 1,
                                     has_foot ? unit(0.4F + 2 * (box.high.y - place.y)) : 1);
        float const half = taper * (0.07F + 0.025F * std::cos(angle));
        float const out = place.x - root - 0.085F * std::sin(angle);
        pixel.lay(ramp.at(0.5F * std::cos(angle) - 6 * out),
                  raster.cover(half - std::abs(out)) * unit(half * raster.scale() * 2));
    });
}

} // namespace

void paint_lanes(RasterTarget const& raster, Terrain const& terrain, Depths depths,
                 Ramp const& water) {
    raster.each_tile(1, [&](Tile tile) {
        if (!is_lane(terrain[tile]) && !is_wreck(terrain[tile])) return;
        float const margin = terrain.is_solid(tile) ? 0 : 0.5F;
        Rect const part = intersection(raster.pixels_of(box_of(tile).grown(margin)), raster.area());
        for (int y = part.y; y < part.bottom() && part.width > 0; ++y) {
            float const down =
                (raster.place_of(y) - depths.surface) / (depths.floor - depths.surface);
            std::ranges::fill(raster.row(y).subspan(part.x - raster.area().x, part.width),
                              argb_of(water.at(1 - 2 * down)));
        }
    });
}

void paint_kelp(RasterTarget const& raster, Terrain const& terrain, float light) {
    Ramp const ramp = ribbon_green.faded(sunlit_green, light);
    raster.each_tile(1, [&](Tile tile) {
        if (terrain[tile] != Ground::kelp) return;
        for (int const strand : {0, 1}) paint_ribbon(raster, terrain, tile, strand, ramp);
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
