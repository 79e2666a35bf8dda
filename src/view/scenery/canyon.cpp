#include "scenery/canyon.hpp"

#include "scenery/flat.hpp"
#include "scenery/objects/reef.hpp"
#include "scenery/raster/tile_cache.hpp"
#include "scenery/surface.hpp"
#include "scenery/water.hpp"

namespace ghostreef::scenery {
namespace {

constexpr int canyon_tile = 22; ///< In the stage's units.
constexpr float lit_rock = 30;  ///< How thick the lighter rock along the water is, in the same.
constexpr float overlap = 3.0F; ///< How far one stretch fades into the next, each way, in tiles.

class Canyon {
public:
    /// `units` are those of the route to a tile.
    Canyon(ChartRoute const& route, float units) : route_(route), units_(units) {}

    void paint(RasterTarget const& raster, Sky sky) const {
        Rect const area = raster.area();
        float const top = raster.place_of(area.y);
        int const first = route_.stretch_at((top - overlap) * units_);
        int const last = route_.stretch_at((raster.place_of(area.bottom()) + overlap) * units_);
        Terrain const terrain = terrain_under(raster);
        paint_stretch(raster, terrain, first);
        for (int next = first + 1; next <= last; ++next) fade_into(raster, terrain, next);
        if (top < overlap) paint_surface(raster, sky);
    }

    /// In the high-contrast look: its two walls, the surface and the ship.
    void paint_flat(RasterTarget const& raster) const {
        paint_flat_water(raster);
        Terrain const terrain = terrain_under(raster);
        raster.each_tile(0, [&](Tile tile) {
            if (!terrain.is_solid(tile)) return;
            Outline const outline{tile, [&](Tile other) { return terrain.is_solid(other); }};
            raster.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
                lay_flat_wall(raster, pixel, outline.depth(place));
            });
        });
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

    [[nodiscard]] Terrain terrain_under(RasterTarget const& raster) const {
        Rect const area = raster.area();
        Tile const low = tile_of({raster.place_of(area.x), raster.place_of(area.y)});
        Tile const high = tile_of({raster.place_of(area.right()), raster.place_of(area.bottom())});
        Terrain terrain{{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, Ground::sea};
        terrain.each_tile([&](Tile tile) {
            float const depth = depth_in_rock(tile);
            if (depth > 0) terrain.set(tile, depth < lit_rock ? Ground::reef : Ground::bedrock);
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

void draw_canyon(Stage const& stage, ChartRoute const& route, Point ship, Sky sky) {
    auto const [width, height] = stage.canvas().size();
    int const tile = stage.to_pixels(canyon_tile);
    // With a whole window to spare at each end.
    Rect const range{-ship.x, -height, width, stage.to_pixels(route.sea_bed()) + 2 * height};
    Canyon const canyon{route, real(tile) * 1e6F / real(stage.to_pixels(1'000'000))};
    bool const is_flat = stage.canvas().display_options.high_contrast;
    TileCache{"canyon", range, ship, tile}.draw(
        stage.canvas(),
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

} // namespace ghostreef::scenery
