#include "scenery/layers.hpp"

#include <cmath>

namespace ghostreef::scenery {

namespace {

constexpr Paint rock_edge{126, 226, 222};
constexpr Paint rock_inside{14, 62, 72};
constexpr Paint timber_edge{255, 196, 96};
constexpr Paint timber_inside{92, 54, 10};
constexpr Paint flat_kelp{52, 168, 70};
constexpr Paint flat_white{255, 255, 255};
constexpr Paint flat_hatch{255, 84, 72};

/// Walls stand back from the lanes by this much, since figures are wider than a tile.
constexpr float wall_inset = 0.1F;

/// On whole pixels, for a straight edge that is crisp however small the tiles are.
float in_whole_pixels(RasterTarget const& raster, float length) {
    return std::max(std::round(length * raster.scale()), 1.0F) / raster.scale();
}

/// The tile, if it `belongs` to a wall: a line of `edge`, and within that `inside_at(Vec)`.
template <class Belongs, class Inside>
void paint_flat_wall(RasterTarget const& raster, Tile tile, Belongs const& belongs, Paint edge,
                     Inside const& inside_at) {
    if (!belongs(tile)) return;
    Outline const outline{tile, belongs};
    float const outer = in_whole_pixels(raster, wall_inset);
    float const inner = outer + in_whole_pixels(raster, 0.1F);
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const depth = outline.depth(place);
        pixel.lay(blend(edge, inside_at(place), raster.cover(depth - inner)),
                  raster.cover(depth - outer));
    });
}

/// A barrier in red and white, across the way through it.
void paint_flat_hatch(RasterTarget const& raster, Terrain const& terrain, Tile tile) {
    bool const is_upright =
        terrain[tile + Tile{1, 0}] == Ground::hold || terrain[tile - Tile{1, 0}] == Ground::hold;
    float const half = in_whole_pixels(raster, 0.18F);
    Vec const reach = is_upright ? Vec{half, 0.5F} : Vec{0.5F, half};
    raster.each_pixel(box_around(middle_of(tile), reach), [&](Vec place, Pixel pixel) {
        float const stripe = to_whole((is_upright ? place.y : place.x) * 2) / 2;
        pixel.lay(blend(flat_hatch, flat_white, raster.cover(stripe - 0.125F)));
    });
}

void paint_flat_kelp(RasterTarget const& raster, Tile tile) {
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const wave = 0.07F * std::sin(2 * std::numbers::pi_v<float> * fraction(place.y));
        float const off = to_whole((place.x + wave) * 2 + 0.5F) / 2;
        float const tips = 0.42F - std::abs(fraction(place.y) - 0.5F);
        pixel.lay(flat_kelp, raster.cover(std::min(0.045F - off, tips)));
    });
}

void paint_flat_mouth(RasterTarget const& raster, Tile edge, Direction side) {
    constexpr Ramp white{flat_white, flat_white, flat_white};
    Vec const out = corner_of(offset(side));
    for (float const step : {0.56F, 0.86F}) {
        Vec const tip = middle_of(edge) + out * step;
        for (float const wing : {-0.24F, 0.24F})
            raster.rod({tip, 0.05F}, {tip - out * 0.22F + Vec{out.y, out.x} * wing, 0.05F}, white);
    }
}

} // namespace

void paint_flat(RasterTarget const& raster, Terrain const& terrain) {
    auto const is_rock = [&](Tile tile) {
        return terrain[tile] == Ground::reef ||
               (terrain[tile] == Ground::bedrock && terrain.is_on_map(tile));
    };
    auto const is_hull = [&](Tile tile) { return terrain[tile] == Ground::hull; };
    auto const planking = [&](Vec place) {
        float const seam = raster.cover(0.025F - to_whole((place.x + place.y) * 2) / 2.83F);
        return blend(timber_inside, timber_edge, 0.7F * seam);
    };
    raster.each_tile(0, [&](Tile tile) {
        paint_flat_wall(raster, tile, is_rock, rock_edge, [](Vec) { return rock_inside; });
        paint_flat_wall(raster, tile, is_hull, timber_edge, planking);
        if (terrain[tile] == Ground::hatch) paint_flat_hatch(raster, terrain, tile);
        if (terrain[tile] == Ground::kelp) paint_flat_kelp(raster, tile);
    });
    each_mouth(raster, terrain, 1,
               [&](Tile edge, Direction side) { paint_flat_mouth(raster, edge, side); });
}

} // namespace ghostreef::scenery
