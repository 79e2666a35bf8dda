#include "canyon.hpp"

#include "mosaic.hpp"
#include "reef.hpp"
#include "surface.hpp"
#include "water.hpp"

namespace ghostreef::scenery {
namespace {

constexpr int canyon_tile = 22; ///< In the stage's units.
constexpr float overlap = 3.0F; ///< How far one stretch fades into the next, each way, in tiles.

class Canyon {
public:
    /// `units` are those of the route to a tile.
    Canyon(ChartRoute const& route, float units) : route_(route), units_(units) {}

    void paint(Easel const& easel, Sky sky) const {
        Rect const area = easel.area();
        float const top = easel.place_of(area.y);
        int const first = route_.stretch_at((top - overlap) * units_);
        int const last = route_.stretch_at((easel.place_of(area.bottom()) + overlap) * units_);
        Terrain const terrain = terrain_under(easel);
        paint_stretch(easel, terrain, first);
        for (int next = first + 1; next <= last; ++next) fade_into(easel, terrain, next);
        if (top < overlap) paint_surface(easel, sky);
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
    /// The canyon opens out under the surface, and into a hall over the sea bed.
    [[nodiscard]] bool is_open(Tile tile) const {
        Vec const place = middle_of(tile) * units_;
        float const bed = real(route_.sea_bed());
        if (place.y > bed) return false;
        if (place.y < 56) return true;
        float const reach = 84 + 14 * noise(corner_of(tile) * 0.4F) +
                            330 * ease(170, 30, place.y) * ease(170, 30, place.y) +
                            70 * ease(170, 70, bed - place.y);
        for (int along = -8; along <= 8; ++along) {
            ChartPlace const near = route_.at_depth(place.y + 12.0 * along);
            if (std::hypot(near.x - place.x, 1.15 * (near.depth - place.y)) < reach) return true;
        }
        return false;
    }

    [[nodiscard]] Terrain terrain_under(Easel const& easel) const {
        Rect const area = easel.area();
        Tile const low = tile_of({easel.place_of(area.x), easel.place_of(area.y)});
        Tile const high = tile_of({easel.place_of(area.right()), easel.place_of(area.bottom())});
        Terrain terrain{{low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, Ground::sea};
        terrain.each_tile([&](Tile tile) {
            if (!is_open(tile)) terrain.set(tile, Ground::bedrock);
        });
        return terrain;
    }

    [[nodiscard]] float top_of(int stretch) const {
        auto const& all = route_.stretches();
        return real(stretch < std::ssize(all) ? all[stretch].top : route_.sea_bed()) / units_;
    }

    void paint_stretch(Easel const& easel, Terrain const& terrain, int index) const {
        ChartRoute::Stretch const& stretch = route_.stretches()[index];
        Setting const setting{stretch.water, stretch.color};
        // Only the first has the surface in view.
        float const surface = index == 0 ? 0 : top_of(index) - 3 * overlap;
        paint_water(easel, {surface, top_of(index + 1) + overlap}, setting.habitat.sea);
        paint_reef(easel, terrain, setting, lumps_);
    }

    void fade_into(Easel const& easel, Terrain const& terrain, int stretch) const {
        Rect const area = easel.area();
        Image image{area.size(), ink::black};
        Easel const other{image, area, whole(easel.scale())};
        paint_stretch(other, terrain, stretch);
        for (int y = area.y; y < area.bottom(); ++y) {
            auto const share = static_cast<std::uint32_t>(
                256 * ease(-overlap, overlap, easel.place_of(y) - top_of(stretch)));
            for (int x = 0; x < area.width; ++x) Pixel{easel.row(y)[x]}.lay(other.row(y)[x], share);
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
    Mosaic{"canyon", range, ship, tile}.draw(
        stage.canvas(),
        [version = combined(canyon.version(), static_cast<int>(sky))](Rect) { return version; },
        [&](Easel const& easel) { canyon.paint(easel, sky); });
}

} // namespace ghostreef::scenery
