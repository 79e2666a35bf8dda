#include "scenery/layers.hpp"
#include "scenery/raster/chance.hpp"

namespace ghostreef::scenery {
namespace {

Outline wall_outline(Terrain const& terrain, Tile tile) {
    return {tile, [&](Tile other) { return terrain[other] == Ground::reef; }};
}

/// Plates lie in staggered rows, each with a seam and rivets round it.
Paint plating_at(RasterTarget const& raster, Vec place, float light, Palette const& palette) {
    constexpr Vec plate{2.1F, 3 * plank_width};
    float const row = place.y / plate.y;
    float const run = place.x / plate.x + 0.5F * real(whole(row));
    float const from_end = to_whole(run) * plate.x;
    float const from_side = to_whole(row) * plate.y;
    float const rivet = length({to_whole(run * 7 + 0.5F) * plate.x / 7, from_side - 0.12F});
    float const pattern = Dice{tile_of({run, row}), Purpose::wreck}.within(0.14F) -
                          0.25F * (fraction(row) - 0.5F) + 0.6F * raster.cover(0.038F - rivet) -
                          0.75F * raster.cover(0.022F - std::min(from_end, from_side));
    light += pattern * raster.detail(plank_width);
    // Rust runs down in streaks.
    float const rust = noise(place * 1.2F) + 0.5F * noise({place.x * 7, place.y * 1.6F});
    return blend(palette.caps[2].at(light), palette.caps[1].at(light), ease(-0.7F, 0.45F, rust));
}

/// The dark inside, behind a row of ribs.
Paint framing_at(RasterTarget const& raster, Vec place, Ramp const& wood) {
    float const rib = fraction(place.x * 2.2F + 0.25F * noise(place * 0.9F)) - 0.5F;
    return blend(wood.at(-0.92F), wood.at(0.15F - 2.2F * rib),
                 raster.cover((0.2F - std::abs(rib)) / 2.2F));
}

} // namespace

void paint_hulk(RasterTarget const& raster, Terrain const& terrain, Tile tile,
                Palette const& palette) {
    Ramp const& wood = palette.caps[0];
    Outline const wall = wall_outline(terrain, tile);
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        Vec const sagged{place.x, place.y + 0.3F * noise(place * 0.22F)};
        float const strake = sagged.y / plank_width;
        // Each plank breaks off at its own length.
        Dice dice{{0, whole(strake)}, Purpose::wreck};
        Vec const along{place.x + dice.within(0.45F), real(whole(strake)) * plank_width};
        float const within = wall.depth(place);
        float const depth = within - 0.1F - 0.05F * noise({along.x * 1.5F, along.y * 5});
        if (raster.cover(depth) <= 0) {
            pixel.darken(0.5F * ease(0, 0.12F, within));
            return;
        }
        float const to_top = wall.has({0, -1}) ? 1 : place.y - real(tile.y);
        float const to_foot = wall.has({0, 1}) ? 1 : real(tile.y + 1) - place.y;
        float const light = 0.55F * ease(0.6F, 0.1F, to_top) - 0.4F * ease(0.7F, 0, to_foot) -
                            0.25F * ease(0.1F, 0, depth) + 0.15F * noise(place * 0.7F) - 0.08F;
        Paint paint;
        if (noise(along * 0.27F + Vec{5.5F, 2.5F}) > 0.2F) {
            paint = plating_at(raster, sagged, light, palette);
        } else if (depth > 0.14F && noise(along * 0.62F + Vec{1.5F, 7.5F}) > 0.22F) {
            paint = framing_at(raster, place, wood);
        } else {
            paint = wood.at(light + plank_light(raster, place.x, strake));
        }
        pixel.lay(paint, raster.cover(depth));
    });
}

void paint_drift(RasterTarget const& raster, Terrain const& terrain, Tile tile,
                 Palette const& palette) {
    if (terrain[tile - Tile{0, 1}] != Ground::sea) return;
    Outline const wall = wall_outline(terrain, tile);
    raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
        float const down = place.y - real(tile.y);
        // It thins out against a wall that rises beside it.
        float const across = place.x - real(tile.x);
        float const room =
            std::min(wall.has({-1, -1}) ? across : 1, wall.has({1, -1}) ? 1 - across : 1);
        float const hem = (0.62F + 0.17F * noise({place.x * 0.8F, real(tile.y)}) +
                           0.06F * noise({place.x * 2.9F, real(tile.y)})) *
                          std::sqrt(unit(room * 2));
        float const within = wall.depth(place) - 0.07F - 0.035F * noise(place * 1.4F);
        pixel.darken(0.35F * ease(hem + 0.14F, hem, down) * raster.cover(within) * unit(hem * 4));
        float const ripple = to_whole(down * 4.5F + 0.9F * noise({place.x * 1.7F, place.y}));
        float const grain = 0.5F * ripple + 0.12F * noise(place * 19);
        pixel.lay(palette.caps[0].at(0.6F - 1.1F * down + grain * raster.detail(0.2F)),
                  raster.cover(std::min(within, hem - down)));
    });
}

} // namespace ghostreef::scenery
