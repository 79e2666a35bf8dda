#include "scenery/layers.hpp"
#include "scenery/raster/chance.hpp"

#include <vector>

namespace ghostreef::scenery {
namespace {

constexpr float shaft_slant = 0.3F;
constexpr float skyline_shade = 0.24F;

// Places here are in heights of the sea, so that it looks alike behind a map of any size.

float shaft_at(float across) {
    float const broad = noise({across * 7 + 3, 5}) + 0.45F * noise({across * 17, 9.5F});
    return ease(-0.15F, 0.75F, broad) * (0.85F + 0.15F * noise({across * 55, 4}));
}

/// How far down a range of distant rock begins.
float ridge_at(float across, float range) {
    float const crags = ease(0.05F, 0.6F, noise({across * 4.3F, 20 + range * 3}));
    return 0.7F + 0.13F * range + 0.09F * noise({across * 2.1F, 11 + range * 5}) -
           (0.17F - 0.07F * range) * crags +
           0.022F * (1 - 2 * std::abs(noise({across * 16, range}))) +
           0.007F * (1 - 2 * std::abs(noise({across * 47, range})));
}

/// The light that plays on the underside of the waves.
void paint_ripples(RasterTarget const& raster, Depths depths, Sea const& sea) {
    constexpr float reach = 0.09F;
    float const height = depths.floor - depths.surface;
    Box const band{{raster.bounds().low.x, depths.surface},
                   {raster.bounds().high.x, depths.surface + reach * height}};
    raster.each_pixel(band, [&](Vec place, Pixel pixel) {
        float const down = (place.y - depths.surface) / height;
        float const far = 1 / (0.17F - down);
        float const wave = noise({place.x / height * 15 + far * 0.7F, far * 1.5F});
        pixel.lay(sea.light,
                  sea.ripples * ease(reach, -0.03F, down) * ease(0.4F, 0, std::abs(wave)));
    });
}

/// Paints the skyline's shapes in white on black, for the water to be darkened by.
void stencil_skyline(RasterTarget const& raster, Depths depths, std::span<Species const> skyline) {
    constexpr Paint white{255, 255, 255};
    Rect const area = raster.area();
    raster.fill(ink::black);
    if (skyline.empty()) return;

    constexpr int places_to_a_height = 7;
    float const height = depths.floor - depths.surface;
    float const spacing = height / places_to_a_height;
    int const last = whole(raster.place_of(area.right()) / spacing) + places_to_a_height;
    for (int place = whole(raster.place_of(area.x) / spacing) - places_to_a_height; place <= last;
         ++place) {
        Dice dice{{place, 0}, Purpose::growth};
        Species const& species = dice.one_of(skyline);
        Vec const root{(real(place) + dice.within(0.4F)) * spacing,
                       depths.floor + species.sink * height};
        float const size = species.size * height * dice.between(0.65F, 1);
        species.paint(raster, {root, size, {white, white, white}, dice});
    }
}

} // namespace

void paint_water(RasterTarget const& raster, Depths depths, Sea const& sea) {
    Rect const area = raster.area();
    float const height = depths.floor - depths.surface;
    stencil_skyline(raster, depths, sea.skyline);
    auto const slant_at = [](int y) { return whole(real(y) * shaft_slant); };

    int const first_shaft = area.x - slant_at(area.bottom());
    std::vector<float> shafts(area.right() - slant_at(area.y) - first_shaft);
    for (int i = 0; i < std::ssize(shafts); ++i)
        shafts[i] = shaft_at(raster.place_of(first_shaft + i) / height);
    std::vector<float> far_ridge(area.width);
    std::vector<float> near_ridge(area.width);
    for (int i = 0; i < area.width; ++i) {
        far_ridge[i] = ridge_at(raster.place_of(area.x + i) / height, 0);
        near_ridge[i] = ridge_at(raster.place_of(area.x + i) / height, 1);
    }

    // The loop over a row has no branch, so that compilers do several pixels at once.
    float const blur = 0.5F / std::min(height * raster.scale(), 300.0F);
    auto const hidden = [blur, strength = 0.04F / blur](float below) {
        return strength * (std::abs(below + blur) - std::abs(below - blur) + 2 * blur);
    };
    for (int y = area.y; y < area.bottom(); ++y) {
        float const down = (raster.place_of(y) - depths.surface) / height;
        Paint const plain = sea.by_depth.at(1 - 2 * unit(down));
        float const sun = sea.shafts * ease(1.15F, -0.3F, down);
        float const* const shaft = &shafts[area.x - slant_at(y) - first_shaft];
        std::uint32_t* const row = raster.row(y).data();
        for (int i = 0; i < area.width; ++i) {
            Paint const lit = blend(plain, sea.light, sun * shaft[i]);
            float const skyline = real(static_cast<int>(row[i] & 255U)) * (skyline_shade / 255);
            float const kept =
                1 - hidden(down - far_ridge[i]) - hidden(down - near_ridge[i]) - skyline;
            // A fine weave hides the steps of so slow a gradient.
            float const weave = real(((area.x + i) * 2 + y * 3) & 3) * 0.25F;
            row[i] = argb_of(
                {lit.red * kept + weave, lit.green * kept + weave, lit.blue * kept + weave});
        }
    }
    if (sea.ripples > 0) paint_ripples(raster, depths, sea);
}

void paint_dapples(RasterTarget const& raster, Terrain const& terrain, Sea const& sea) {
    if (sea.dapples == 0) return;
    // Noise is dear, so it is taken only at the corners of a tile.
    auto const warp_at = [](Tile corner) {
        Vec const place = corner_of(corner) * 0.8F;
        return Vec{noise(place), noise(place + Vec{7.5F, 3.5F})} * 0.38F;
    };
    raster.each_tile(0, [&](Tile tile) {
        if (is_lane(terrain[tile]) || is_wreck(terrain[tile])) return;
        Outline const shore{tile, [&](Tile other) { return !is_lane(terrain[other]); }};
        bool const has_lip = !shore.is_whole();
        Vec const corner = corner_of(tile);
        std::array const warps{warp_at(tile), warp_at(tile + Tile{1, 0}),
                               warp_at(tile + Tile{0, 1}), warp_at(tile + Tile{1, 1})};
        float const strength = sea.dapples * ease(-1.1F, 0.8F, noise(corner * 0.2F));
        raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
            Vec const in = place - corner;
            Vec const warp =
                blend(blend(warps[0], warps[1], in.x), blend(warps[2], warps[3], in.x), in.y);
            Vec const cell = from_honeycomb(Vec{place.x * 0.55F, place.y * 0.8F} + warp);
            float const light = ease(0.14F, 0.34F, dot(cell, cell));
            if (light > 0)
                pixel.lay(sea.light,
                          strength * light * (has_lip ? ease(0.25F, 0.5F, shore.depth(place)) : 1));
        });
    });
}

} // namespace ghostreef::scenery
