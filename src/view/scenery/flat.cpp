#include "scenery/flat.hpp"

#include <cmath>

namespace ghostreef::scenery {

namespace {

struct FlatMaterial {
    Paint edge;
    Paint inside;
};

constexpr FlatMaterial flat_rock{{126, 226, 222}, {14, 62, 72}};
constexpr FlatMaterial flat_timber{{255, 196, 96}, {92, 54, 10}};
constexpr Paint flat_kelp{52, 168, 70};
constexpr Paint flat_white{255, 255, 255};
constexpr Paint flat_hatch{255, 84, 72};

/// Walls stand back from the lanes by this much, since figures are wider than a tile.
constexpr float wall_inset = 0.1F;

/// On whole pixels, for a straight edge that is crisp however small the tiles are.
float in_whole_pixels(RasterTarget const& raster, float length) {
    return std::max(std::round(length * raster.scale()), 1.0F) / raster.scale();
}

struct WallEdge {
    explicit WallEdge(RasterTarget const& raster)
        : outer(in_whole_pixels(raster, wall_inset)), inner(outer + in_whole_pixels(raster, 0.1F)) {
    }

    float outer;
    float inner;
};

void lay_edged(RasterTarget const& raster, Pixel pixel, WallEdge edge, float depth,
               FlatMaterial material) {
    pixel.lay(blend(material.edge, material.inside, raster.cover(depth - edge.inner)),
              raster.cover(depth - edge.outer));
}

bool is_flat_rock(Terrain const& terrain, Tile tile) {
    Rect const map{0, 0, terrain.map.width, terrain.map.height};
    return terrain[tile] == Ground::reef ||
           (terrain[tile] == Ground::bedrock && map.contains({tile.x, tile.y}));
}

void paint_flat_rock(RasterTarget const& raster, Terrain const& terrain, Tile tile) {
    Outline const outline{tile, [&](Tile other) { return is_flat_rock(terrain, other); }};
    WallEdge const edge{raster};
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        lay_edged(raster, pixel, edge, outline.depth(place), flat_rock);
    });
}

void paint_flat_hull(RasterTarget const& raster, Terrain const& terrain, Tile tile) {
    Outline const outline{tile, [&](Tile other) { return terrain[other] == Ground::hull; }};
    WallEdge const edge{raster};
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const seam = raster.cover(0.025F - to_whole((place.x + place.y) * 2) / 2.83F);
        lay_edged(raster, pixel, edge, outline.depth(place),
                  {flat_timber.edge, blend(flat_timber.inside, flat_timber.edge, 0.7F * seam)});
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
    raster.each_tile(0, [&](Tile tile) {
        if (is_flat_rock(terrain, tile)) paint_flat_rock(raster, terrain, tile);
        switch (terrain[tile]) {
        case Ground::hull: paint_flat_hull(raster, terrain, tile); break;
        case Ground::hatch: paint_flat_hatch(raster, terrain, tile); break;
        case Ground::kelp: paint_flat_kelp(raster, tile); break;
        default: break;
        }
    });
    Rect const map{0, 0, terrain.map.width, terrain.map.height};
    raster.each_tile(1, [&](Tile tile) {
        if (!map.contains({tile.x, tile.y}) || terrain.is_solid(tile)) return;
        for (Direction const side : all_directions) {
            if (terrain[tile + offset(side)] == Ground::cave) paint_flat_mouth(raster, tile, side);
        }
    });
}

void paint_flat_water(RasterTarget const& raster) {
    for (int y = raster.area().y; y < raster.area().bottom(); ++y)
        std::ranges::fill(raster.row(y), ink::abyss.argb());
}

void lay_flat_wall(RasterTarget const& raster, Pixel pixel, float depth) {
    lay_edged(raster, pixel, WallEdge{raster}, depth, flat_rock);
}

} // namespace ghostreef::scenery
