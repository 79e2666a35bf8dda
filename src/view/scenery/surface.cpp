#include "scenery/surface.hpp"

#include "scenery/objects/wreck.hpp"
#include "scenery/raster/chance.hpp"

namespace ghostreef::scenery {
namespace {

struct SkyLook {
    Ramp air; ///< From overhead down to the horizon.
    Paint light;
    Vec orb; ///< The moon or the sun.
    float orb_radius = 1;
    float stars = 0;
};

constexpr SkyLook night_sky{
    {{4, 10, 28}, {12, 30, 62}, {40, 84, 112}}, {232, 240, 226}, {10.5F, -2.3F}, 0.85F, 1};
constexpr SkyLook dawn_sky{
    {{20, 32, 78}, {112, 84, 132}, {255, 176, 118}}, {255, 236, 178}, {13, -0.6F}, 2.2F, 0.5F};

constexpr Paint lantern_light{255, 212, 128};
constexpr Ramp ship_paint{{20, 26, 34}, {150, 70, 52}, {232, 150, 98}};
constexpr Ramp cabin_paint{{40, 52, 62}, {176, 184, 178}, {240, 236, 220}};

float wave_at(float across) {
    return 0.1F * std::sin(across * 1.7F) + 0.07F * noise({across * 0.9F, 2});
}

void paint_air(RasterTarget const& raster, Box aloft, SkyLook const& look) {
    raster.each_pixel(aloft, [&](Vec place, Pixel pixel) {
        float const height = wave_at(place.x) - place.y;
        float const from_orb = length(place - look.orb) / look.orb_radius;
        float const cloud = ease(0.15F, 0.8F, noise({place.x * 0.16F, place.y * 1.1F})) *
                            ease(9, 2, height) * 0.16F;
        Paint air = look.air.at(2 / (1 + std::max(height, 0.0F) * 0.17F) * 1.15F - 1.3F);
        air = blend(air, look.light, unit(0.55F / (1 + 0.5F * from_orb * from_orb) + cloud));
        air = blend(air, look.light, raster.cover((1 - from_orb) * look.orb_radius));
        pixel.lay(air, raster.cover(height));
    });
}

void paint_night_stars(RasterTarget const& raster, SkyLook const& look) {
    raster.each_tile(1, [&](Tile tile) {
        Dice dice{tile, Purpose::ambience};
        Vec const place = middle_of(tile) + Vec{dice.within(0.5F), dice.within(0.5F)};
        float const size = dice.between(0.03F, 0.065F);
        float const clear = look.stars * ease(1, 3.5F / (look.stars * look.stars), -place.y);
        if (dice.chance(0.2F) && clear > 0) raster.spot(place, {size, size}, look.light, clear);
    });
}

/// A small salvage boat, with a derrick over its stern.
void paint_ship(RasterTarget const& raster) {
    raster.rod({{0.5F, -0.7F}, 0.07F}, {{0.5F, -2.9F}, 0.045F}, timber);
    raster.rod({{0.5F, -1}, 0.055F}, {{-1.7F, -2.1F}, 0.04F}, timber);
    raster.rod({{0.5F, -2.8F}, 0.018F}, {{-1.7F, -2.1F}, 0.018F}, cabin_paint);
    raster.rod({{0.5F, -2.8F}, 0.018F}, {{3.2F, -1.1F}, 0.018F}, cabin_paint);
    raster.each_pixel({{0.7F, -1.9F}, {2.3F, -0.6F}}, [&](Vec place, Pixel pixel) {
        float const roof = place.y + 1.75F;
        float const inside =
            std::min({place.x - 0.85F, 2.1F - place.x + 0.12F * place.y + 0.15F, roof});
        pixel.lay(roof < 0.16F ? ship_paint.plain : cabin_paint.at(0.3F - roof),
                  raster.cover(inside));
    });
    for (float const x : {1.2F, 1.7F}) raster.spot({x, -1.25F}, {0.14F, 0.16F}, lantern_light);
    raster.each_pixel({{-2.4F, -1.4F}, {3.5F, 0.7F}}, [&](Vec place, Pixel pixel) {
        float const along = (place.x - 0.3F) / 2.9F;
        float const below_deck = place.y + 0.7F + 0.35F * along * along + 0.1F * along;
        float const inside = std::min({below_deck, 0.5F - place.y, place.x + 2 - 0.4F * place.y,
                                       2.5F - place.x - 0.75F * place.y});
        Paint const paint =
            below_deck < 0.14F ? cabin_paint.bright : ship_paint.at(0.5F - 1.1F * below_deck);
        pixel.lay(paint, raster.cover(inside) * (place.y > wave_at(place.x) ? 0.55F : 1));
    });
    raster.spot({0.5F, -3}, {0.3F, 0.3F}, lantern_light, 0.2F);
    raster.spot({0.5F, -3}, {0.12F, 0.12F}, lantern_light);
}

void paint_foam(RasterTarget const& raster, Box aloft, SkyLook const& look) {
    raster.each_pixel({{aloft.low.x, -0.3F}, {aloft.high.x, 2.5F}}, [&](Vec place, Pixel pixel) {
        float const down = place.y - wave_at(place.x);
        float const near_orb = ease(7, 0, std::abs(place.x - look.orb.x) / look.orb_radius);
        float const sheen = down > 0 ? 0.3F * ease(2.2F, -0.5F, down) * (0.4F + near_orb) : 0;
        float const crest = raster.cover(0.035F - std::abs(down)) * (0.45F + 0.5F * near_orb);
        pixel.lay(look.light, std::max(sheen, crest));
    });
}

} // namespace

void paint_surface(RasterTarget const& raster, Sky sky) {
    SkyLook const& look = sky == Sky::night ? night_sky : dawn_sky;
    Rect const area = raster.area();
    Box const aloft{{raster.place_of(area.x - 1), std::min(raster.place_of(area.y - 1), 0.0F)},
                    {raster.place_of(area.right()), 0.3F}};
    paint_air(raster, aloft, look);
    paint_night_stars(raster, look);
    paint_ship(raster);
    paint_foam(raster, aloft, look);
}

void paint_flat_surface(RasterTarget const& raster) {
    Rect const area = raster.area();
    paint_ship(raster);
    raster.each_pixel({{raster.place_of(area.x - 1), -0.4F}, {raster.place_of(area.right()), 0.4F}},
                      [&](Vec place, Pixel pixel) {
                          pixel.lay(Paint{255, 255, 255},
                                    raster.cover(0.05F - std::abs(place.y - wave_at(place.x))));
                      });
}

} // namespace ghostreef::scenery
