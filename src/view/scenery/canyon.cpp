#include "ghostreef/view/scenes/chart_view.hpp"
#include "scenery/layers.hpp"
#include "scenery/raster/chance.hpp"
#include "scenery/raster/raster_target.hpp"
#include "scenery/raster/tile_cache.hpp"

namespace ghostreef {
namespace scenery {
namespace {

constexpr int canyon_tile = 22; ///< In the stage's units.
constexpr float lit_rock = 30;  ///< How thick the lighter rock along the water is, in the same.
constexpr float overlap = 3.0F; ///< How far one stretch fades into the next, each way, in tiles.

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
constexpr Ramp timber{{16, 18, 22}, {98, 74, 50}, {172, 146, 100}};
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

/// The sky over row 0, the waves on it, and the ship that lies at tile 0,0.
void paint_surface(RasterTarget const& raster, Sky sky) {
    SkyLook const& look = sky == Sky::night ? night_sky : dawn_sky;
    auto const [low, high] = raster.bounds();
    Box const aloft{{low.x, std::min(low.y, 0.0F)}, {high.x, 0.3F}};
    paint_air(raster, aloft, look);
    paint_night_stars(raster, look);
    paint_ship(raster);
    paint_foam(raster, aloft, look);
}

/// Only the waterline and the ship, for the high-contrast look.
void paint_flat_surface(RasterTarget const& raster) {
    paint_ship(raster);
    Box const waterline{{raster.bounds().low.x, -0.4F}, {raster.bounds().high.x, 0.4F}};
    raster.each_pixel(waterline, [&](Vec place, Pixel pixel) {
        pixel.lay(Paint{255, 255, 255}, raster.cover(0.05F - std::abs(place.y - wave_at(place.x))));
    });
}

class Canyon {
public:
    /// `units` are those of the route to a tile.
    Canyon(ChartRoute const& route, float units) : route_(route), units_(units) {}

    void paint(RasterTarget const& raster, Sky sky) const {
        Rect const area = raster.area();
        float const top = raster.place_of(area.y);
        int const first = route_.stretch_at((top - overlap) * units_);
        int const last = route_.stretch_at((raster.place_of(area.bottom()) + overlap) * units_);
        Terrain const terrain = terrain_under(raster, Ground::bedrock);
        paint_stretch(raster, terrain, first);
        for (int next = first + 1; next <= last; ++next) fade_into(raster, terrain, next);
        if (top < overlap) paint_surface(raster, sky);
    }

    /// In the high-contrast look: its two walls, the surface and the ship.
    void paint_flat(RasterTarget const& raster) const {
        raster.fill(ink::abyss);
        scenery::paint_flat(raster, terrain_under(raster, Ground::reef));
        paint_flat_surface(raster);
    }

    [[nodiscard]] std::size_t version() const {
        std::size_t hash = route_.sea_bed();
        for (ChartRoute::Stretch const& stretch : route_.stretches()) {
            for (int const part : {stretch.top, static_cast<int>(stretch.water),
                                   static_cast<int>(opaque(stretch.color).argb())})
                hash = combined(hash, part);
        }
        return hash;
    }

private:
    /// How far a tile lies within the rock, in the route's units; less than 0 in the water. The
    /// canyon opens out under the surface, and into a hall over the sea bed.
    [[nodiscard]] float depth_in_rock(Tile tile) const {
        Vec const place = middle_of(tile) * units_;
        float const over_bed = real(route_.sea_bed()) - place.y;
        float const shore = ease(170, 30, place.y);
        float const reach = 88 + 14 * noise(corner_of(tile) * 0.4F) + 330 * shore * shore +
                            70 * ease(170, 70, over_bed);
        float nearest = place.y - 56 + reach;
        for (int along = -10; along <= 10; ++along) {
            ChartPlace const lane = route_.at_depth(place.y + 12.0 * along);
            nearest = std::min(
                nearest, length({static_cast<float>(lane.x) - place.x, 1.15F * 12 * real(along)}));
        }
        return std::max(nearest - reach, -over_bed);
    }

    /// `deep_rock` is what lies behind the lighter rock along the water.
    [[nodiscard]] Terrain terrain_under(RasterTarget const& raster, Ground deep_rock) const {
        Rect const area = raster.area();
        Tile const low = tile_of({raster.place_of(area.x), raster.place_of(area.y)});
        Tile const high = tile_of({raster.place_of(area.right()), raster.place_of(area.bottom())});
        Terrain terrain{{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, Ground::sea};
        terrain.each_tile([&](Tile tile) {
            float const depth = depth_in_rock(tile);
            if (depth > 0) terrain.set(tile, depth < lit_rock ? Ground::reef : deep_rock);
        });
        return terrain;
    }

    [[nodiscard]] float top_of(int stretch) const {
        auto const& all = route_.stretches();
        return real(stretch < std::ssize(all) ? all[stretch].top : route_.sea_bed()) / units_;
    }

    void paint_stretch(RasterTarget const& raster, Terrain const& terrain, int index) const {
        ChartRoute::Stretch const& stretch = route_.stretches()[index];
        Setting const setting{stretch.water, stretch.color};
        // Only the first has the surface in view.
        float const surface = index == 0 ? 0 : top_of(index) - 3 * overlap;
        paint_water(raster, {surface, top_of(index + 1) + overlap}, setting.habitat.sea);
        paint_dapples(raster, terrain, setting.habitat.sea);
        light_the_way(raster, setting.habitat.sea);
        paint_reef(raster, terrain, setting, lumps_);
    }

    /// So that the way shows in the darkest water too.
    void light_the_way(RasterTarget const& raster, Sea const& sea) const {
        constexpr float reach = 8;
        Rect const area = raster.area();
        for (int y = area.y; y < area.bottom(); ++y) {
            float const middle =
                static_cast<float>(route_.at_depth(raster.place_of(y) * units_).x) / units_;
            for (int x = 0; x < area.width; ++x) {
                float const away = std::abs(raster.place_of(area.x + x) - middle);
                Pixel{raster.row(y)[x]}.lay(sea.light, 0.03F + 0.1F * ease(reach, 0, away));
            }
        }
    }

    void fade_into(RasterTarget const& raster, Terrain const& terrain, int stretch) const {
        Rect const area = raster.area();
        Image image{area.size(), ink::black};
        RasterTarget const other{image, area, whole(raster.scale())};
        paint_stretch(other, terrain, stretch);
        for (int y = area.y; y < area.bottom(); ++y) {
            auto const share = static_cast<std::uint32_t>(
                256 * ease(-overlap, overlap, raster.place_of(y) - top_of(stretch)));
            for (int x = 0; x < area.width; ++x)
                Pixel{raster.row(y)[x]}.lay(other.row(y)[x], share);
        }
    }

    ChartRoute const& route_;
    float units_;
    Lumps lumps_;
};

} // namespace
} // namespace scenery

void ChartView::draw_sea(Sky sky) const {
    using namespace scenery;
    Point const ship = pixel_of({});
    auto const [width, height] = stage_.canvas().size();
    int const tile = stage_.to_pixels(canyon_tile);
    // With a whole window to spare at each end.
    Rect const range{-ship.x, -height, width, stage_.to_pixels(route_.sea_bed()) + 2 * height};
    Canyon const canyon{route_, real(tile) * 1e6F / real(stage_.to_pixels(1'000'000))};
    bool const is_flat = stage_.canvas().display_options.high_contrast;
    TileCache{"canyon", range, ship, tile}.draw(
        stage_.canvas(),
        [version = combined(canyon.version(), is_flat ? -1 : static_cast<int>(sky))](Rect) {
            return version;
        },
        [&](RasterTarget const& raster) {
            if (is_flat) {
                canyon.paint_flat(raster);
            } else {
                canyon.paint(raster, sky);
            }
        });
}

} // namespace ghostreef
