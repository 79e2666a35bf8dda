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
float in_whole_pixels(Easel const& easel, float length) {
    return std::max(std::round(length * easel.scale()), 1.0F) / easel.scale();
}

struct WallEdge {
    explicit WallEdge(Easel const& easel)
        : outer(in_whole_pixels(easel, wall_inset)), inner(outer + in_whole_pixels(easel, 0.1F)) {}

    float outer;
    float inner;
};

void lay_edged(Easel const& easel, Pixel pixel, WallEdge edge, float depth, FlatMaterial material) {
    pixel.lay(blend(material.edge, material.inside, easel.cover(depth - edge.inner)),
              easel.cover(depth - edge.outer));
}

bool is_flat_rock(Terrain const& terrain, Tile tile) {
    Rect const map{0, 0, terrain.map.width, terrain.map.height};
    return terrain[tile] == Ground::reef ||
           (terrain[tile] == Ground::bedrock && map.contains({tile.x, tile.y}));
}

void paint_flat_rock(Easel const& easel, Terrain const& terrain, Tile tile) {
    Outline const outline{tile, [&](Tile other) { return is_flat_rock(terrain, other); }};
    WallEdge const edge{easel};
    easel.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        lay_edged(easel, pixel, edge, outline.depth(place), flat_rock);
    });
}

void paint_flat_hull(Easel const& easel, Terrain const& terrain, Tile tile) {
    Outline const outline{tile, [&](Tile other) { return terrain[other] == Ground::hull; }};
    WallEdge const edge{easel};
    easel.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const seam = easel.cover(0.025F - to_whole((place.x + place.y) * 2) / 2.83F);
        lay_edged(easel, pixel, edge, outline.depth(place),
                  {flat_timber.edge, blend(flat_timber.inside, flat_timber.edge, 0.7F * seam)});
    });
}

/// A barrier in red and white, across the way through it.
void paint_flat_hatch(Easel const& easel, Terrain const& terrain, Tile tile) {
    bool const is_upright =
        terrain[tile + Tile{1, 0}] == Ground::hold || terrain[tile - Tile{1, 0}] == Ground::hold;
    float const half = in_whole_pixels(easel, 0.18F);
    Vec const reach = is_upright ? Vec{half, 0.5F} : Vec{0.5F, half};
    easel.each_pixel(box_around(middle_of(tile), reach), [&](Vec place, Pixel pixel) {
        float const stripe = to_whole((is_upright ? place.y : place.x) * 2) / 2;
        pixel.lay(blend(flat_hatch, flat_white, easel.cover(stripe - 0.125F)));
    });
}

void paint_flat_kelp(Easel const& easel, Tile tile) {
    easel.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const wave = 0.07F * std::sin(2 * std::numbers::pi_v<float> * fraction(place.y));
        float const off = to_whole((place.x + wave) * 2 + 0.5F) / 2;
        float const tips = 0.42F - std::abs(fraction(place.y) - 0.5F);
        pixel.lay(flat_kelp, easel.cover(std::min(0.045F - off, tips)));
    });
}

void paint_flat_mouth(Easel const& easel, Tile edge, Direction side) {
    constexpr Ramp white{flat_white, flat_white, flat_white};
    Vec const out = corner_of(offset(side));
    for (float const step : {0.56F, 0.86F}) {
        Vec const tip = middle_of(edge) + out * step;
        for (float const wing : {-0.24F, 0.24F})
            easel.rod({tip, 0.05F}, {tip - out * 0.22F + Vec{out.y, out.x} * wing, 0.05F}, white);
    }
}

} // namespace

void paint_flat(Easel const& easel, Terrain const& terrain) {
    easel.each_tile(0, [&](Tile tile) {
        if (is_flat_rock(terrain, tile)) paint_flat_rock(easel, terrain, tile);
        switch (terrain[tile]) {
        case Ground::hull: paint_flat_hull(easel, terrain, tile); break;
        case Ground::hatch: paint_flat_hatch(easel, terrain, tile); break;
        case Ground::kelp: paint_flat_kelp(easel, tile); break;
        default: break;
        }
    });
    Rect const map{0, 0, terrain.map.width, terrain.map.height};
    easel.each_tile(1, [&](Tile tile) {
        if (!map.contains({tile.x, tile.y}) || terrain.is_solid(tile)) return;
        for (Direction const side : all_directions) {
            if (terrain[tile + offset(side)] == Ground::cave) paint_flat_mouth(easel, tile, side);
        }
    });
}

void paint_flat_water(Easel const& easel) {
    for (int y = easel.area().y; y < easel.area().bottom(); ++y)
        std::ranges::fill(easel.row(y), ink::abyss.argb());
}

void lay_flat_wall(Easel const& easel, Pixel pixel, float depth) {
    lay_edged(easel, pixel, WallEdge{easel}, depth, flat_rock);
}

} // namespace ghostreef::scenery
