#include "scenery/layers.hpp"
#include "scenery/objects/growths.hpp"

namespace ghostreef::scenery {
namespace {

constexpr Ramp old_brass{{26, 28, 24}, {72, 68, 48}, {102, 96, 68}};
constexpr Ramp hatch_brass{{34, 34, 26}, {108, 98, 62}, {144, 130, 86}};
constexpr Ramp hull_timber{{16, 18, 22}, {68, 56, 44}, {104, 90, 70}};
constexpr Ramp lit_timber{{40, 36, 32}, {110, 98, 78}, {140, 128, 102}}; ///< The wreck's own lip.
constexpr Ramp hold_timber{{4, 12, 15}, {15, 26, 26}, {38, 50, 42}};
constexpr Ramp old_iron{{14, 22, 28}, {58, 72, 78}, {92, 106, 108}};
constexpr Paint wreck_glow{40, 108, 90};
constexpr Paint algae{36, 62, 50};

constexpr float rail_width = 0.2F;

/// A ship from the side, bow to the right, drawn to fill a box.
struct Profile {
    explicit Profile(Rect tiles)
        : corner(corner_of({tiles.x, tiles.y})), size(corner_of({tiles.width, tiles.height})),
          bow_rake(std::min(size.x * 0.4F, size.y * 0.6F)), stern_rake(bow_rake * 0.4F),
          castle_height(std::min(size.y * 0.13F, 0.66F)) {}

    /// From -1 at the stern to 1 at the bow.
    [[nodiscard]] float along(float x) const { return 2 * (x - corner.x) / size.x - 1; }

    /// It sags amidships, and the ship has settled by the stern.
    [[nodiscard]] float deck(float x) const {
        return corner.y + 0.46F - castle_height * along(x) * (0.5F + 0.12F * along(x)) -
               0.05F * along(x) * along(x);
    }

    /// The deck, or the roof of the castle on the stern.
    [[nodiscard]] float top(float x) const {
        return deck(x) - castle_height * unit((corner.x + size.x * 0.25F - x) * 9);
    }

    /// Counts the planks down from the deck. Lower ones curve more, as they do on a round hull.
    [[nodiscard]] float strake(Vec place) const {
        float const bend = along(place.x) * (0.05F + 0.13F * along(place.x));
        return (place.y - deck(place.x)) * (1 + bend) / plank_width;
    }

    [[nodiscard]] float depth(Vec place) const {
        Vec const in = place - corner;
        float const down = unit(in.y / size.y);
        float const cubed = down * down * down;
        float const bow = size.x - 0.06F - bow_rake * (0.3F * down + 0.7F * cubed) - in.x;
        float const stern = in.x - 0.08F - stern_rake * (0.15F * down + 0.85F * cubed);
        return std::min(
            {bow * (1 - 0.4F * cubed), stern, place.y - top(place.x), size.y - 0.2F - in.y});
    }

    Vec corner;
    Vec size;
    float bow_rake;
    float stern_rake;
    float castle_height;
};

class WreckPainter {
public:
    WreckPainter(RasterTarget const& raster, Terrain const& terrain, Wreck const& wreck)
        : raster_(raster), terrain_(terrain), profile_(wreck.tiles),
          sill_(real(wreck.lowest_seat) + 1.4F),
          wale_(whole((sill_ - real(wreck.tiles.y)) / plank_width)) {}

    void plank(Tile tile) const {
        Outline const ship{tile, [&](Tile other) { return is_wreck(terrain_[other]); }};
        Outline const room{tile, [&](Tile other) {
                               return terrain_[other] == Ground::hold ||
                                      terrain_[other] == Ground::hatch;
                           }};
        Outline const shore{tile, [&](Tile other) { return !is_lane(terrain_[other]); }};
        bool const is_deck = terrain_.is_open_deck(tile);
        bool const is_hatch = terrain_[tile] == Ground::hatch;
        raster_.each_pixel(box_of(tile), [&](Vec place, Pixel pixel) {
            float const within = ship.depth(place);
            float const depth = std::min(profile_.depth(place), within < 0.5F ? within - 0.08F : 1);
            if (!is_deck) pixel.darken(0.6F * ease(-0.3F, 0, depth) * ease(0.2F, 0.5F, within));
            if (raster_.cover(depth) <= 0) return;
            float breach = room.has({}) ? room.depth(place) - 0.03F : -1;
            if (!is_hatch) breach = std::min(breach, breach_depth(place));
            float const open = raster_.cover(breach);
            if (open < 1) pixel.lay(side(place, depth, shore.depth(place)), raster_.cover(depth));
            if (open > 0) pixel.lay(hold(place, breach), open * raster_.cover(depth));
        });
    }

    void fit_out(Tile tile) const {
        Dice dice{tile, Purpose::wreck};
        Vec const middle = middle_of(tile);
        // The portholes follow the planks.
        float const strake = real(wale_) + 2;
        Vec port{middle.x, middle.y};
        for (int step = 0; step < 2; ++step)
            port.y += (strake - profile_.strake(port)) * plank_width;
        if (tile_of(port) == tile && terrain_[tile] != Ground::hatch &&
            profile_.depth(port) > 0.4F) {
            porthole(port);
        } else if (terrain_[tile] == Ground::hull && profile_.depth(middle) > 0.2F &&
                   dice.chance(0.3F)) {
            paint_barnacles(raster_, {middle, 0.36F, {murk, {70, 78, 68}, {96, 102, 88}}, dice});
        }
    }

    void glaze_castle() const {
        for (float const in : {0.55F, 1.0F, 1.45F}) {
            float const x = profile_.corner.x + in;
            Vec const pane{x, profile_.top(x) + 0.47F};
            if (in > profile_.size.x * 0.25F - 0.3F || profile_.castle_height < 0.5F ||
                terrain_[tile_of(pane)] != Ground::hull)
                continue;
            raster_.rod({pane - Vec{0, 0.08F}, 0.15F, -1}, {pane + Vec{0, 0.08F}, 0.15F, -1},
                        hull_timber);
            raster_.spot(pane, {0.09F, 0.16F}, wreck_glow, 0.6F);
        }
    }

    void hang_anchor() const {
        Vec const ring = profile_.corner + Vec{profile_.size.x - 0.85F, 0.55F};
        Vec const crown = ring + Vec{-0.14F, 1.0F};
        if (terrain_[tile_of(ring)] != Ground::hull || profile_.depth(crown) < 0.3F) return;
        auto const bar = [&](Vec from, Vec to) {
            raster_.rod({from, 0.065F}, {to, 0.055F}, old_iron);
        };
        raster_.shade(crown - Vec{0, 0.3F}, {0.5F, 0.7F}, 0.4F);
        bar(ring, crown);
        bar(ring + Vec{-0.25F, 0.17F}, ring + Vec{0.19F, 0.23F});
        for (float const side : {-1.0F, 1.0F}) {
            Vec const elbow = crown + Vec{0.26F * side, 0.04F * side - 0.1F};
            bar(crown, elbow);
            bar(elbow, elbow + Vec{0.1F * side + 0.03F, -0.24F});
        }
    }

    /// Posts and a handrail, where the deck lies below the top of the wall.
    void rail(Tile tile) const {
        auto const rail_at = [&](float x) {
            return Vec{x, std::max(profile_.deck(x) - 0.42F, real(tile.y) + 0.13F)};
        };
        float const left = real(tile.x);
        for (float const x : {left + 0.17F, left + 0.5F, left + 0.83F})
            raster_.rod({rail_at(x), 0.04F}, {{x, profile_.deck(x) + 0.1F}, 0.055F, -0.4F},
                        hull_timber);
        raster_.rod({rail_at(left), 0.09F, 0.4F}, {rail_at(left + 1), 0.09F, 0.4F}, lit_timber);
    }

private:
    /// `depth` is within the ship's outline, and `within` is how far a lane is.
    [[nodiscard]] Paint side(Vec place, float depth, float within) const {
        float const down = (place.y - profile_.corner.y) / profile_.size.y;
        float const strake = profile_.strake(place);
        float const light = 0.2F - 0.75F * down + 0.12F * noise(place * 0.8F);
        // Two thick planks run the ship's whole length.
        float const wale = whole(strake) == 0 || whole(strake) == wale_ ? 0.42F : 0;
        Paint paint = hull_timber.at(light + wale + plank_light(raster_, place.x, strake) -
                                     0.45F * ease(rail_width + 0.14F, rail_width, depth));
        float const stain = noise(place * 1.3F) + 0.4F * noise(place * 5) + down - 0.6F;
        paint = blend(paint, algae, 0.55F * ease(-0.1F, 0.8F, stain));
        float const rail_light =
            0.6F - 3 * std::abs(depth - 0.08F) - 0.15F * stain - 1.05F * ease(0.3F, 0.5F, within);
        return blend(paint, lit_timber.at(rail_light), raster_.cover(rail_width - depth));
    }

    /// The far side from within, with its ribs. `depth` is within the breach.
    [[nodiscard]] Paint hold(Vec place, float depth) const {
        float const down = (place.y - profile_.corner.y) / profile_.size.y;
        float const bowed = place.x + profile_.along(place.x) * down * down * 1.6F;
        float const rib = fraction(bowed * 1.1F) - 0.5F;
        float const back = 0.7F * plank_light(raster_, place.x, profile_.strake(place)) - 0.1F -
                           0.6F * ease(0.34F, 0.1F, std::abs(rib - 0.06F));
        float const light = blend(back, 0.55F - 3.5F * rib, raster_.cover(0.1F - std::abs(rib)));
        return blend(hold_timber.at(light - 0.9F * ease(0.4F, 0, depth)), wreck_glow,
                     0.1F * ease(0, 0.5F, depth) * ease(0, 0.7F, down));
    }

    /// Planks end raggedly around the breach, each at its own length.
    [[nodiscard]] float breach_depth(Vec place) const {
        float const strake = profile_.strake(place);
        Dice dice{{place.x < profile_.corner.x + profile_.size.x / 2 ? 0 : 1, whole(strake)},
                  Purpose::wreck};
        float const splinter = 0.08F * noise({place.x, strake * 3});
        // The breach is widest halfway down.
        float const down = (real(whole(strake)) + 0.5F) / real(wale_) * 2 - 1;
        float const half = (profile_.size.x / 2 - 0.8F) * (1 - 0.55F * down * down * down * down);
        float const out = std::abs(place.x - profile_.corner.x - profile_.size.x * 0.48F);
        return std::min({half - dice.between(0, 0.6F) + splinter - out,
                         profile_.depth(place) - 0.35F, (strake - 1) * plank_width,
                         (real(wale_) - strake) * plank_width});
    }

    void porthole(Vec centre) const {
        raster_.shade(centre + Vec{0, 0.05F}, {0.33F, 0.33F}, 0.5F);
        raster_.rod({centre, 0.24F, 0}, {centre, 0.24F, 0}, old_brass);
        raster_.spot(centre, {0.165F, 0.165F}, murk);
        raster_.spot(centre + Vec{0, 0.025F}, {0.13F, 0.12F}, wreck_glow, 0.55F);
    }

    RasterTarget const& raster_;
    Terrain const& terrain_;
    Profile profile_;
    float sill_; ///< Below the ghosts' seats the side is whole.
    int wale_;   ///< The strake just under that.
};

} // namespace

float plank_light(RasterTarget const& raster, float x, float strake) {
    constexpr float plank_length = 2.3F;
    int const row = whole(strake);
    float const run = x / plank_length + real(row) * 0.382F;
    float const seam = std::min(to_whole(strake) * plank_width, to_whole(run) * plank_length);
    float const pattern = Dice{{whole(run), row}, Purpose::wreck}.within(0.16F) +
                          0.1F * noise({x * 1.6F, strake * 4}) - 0.3F * (fraction(strake) - 0.5F) -
                          0.7F * raster.cover(0.024F - seam);
    return pattern * raster.detail(plank_width);
}

void paint_wreck(RasterTarget const& raster, Terrain const& terrain, Wreck const& wreck) {
    WreckPainter const painter{raster, terrain, wreck};
    raster.each_tile(1, [&](Tile tile) {
        if (terrain.is_open_deck(tile)) painter.rail(tile);
    });
    raster.each_tile(0, [&](Tile tile) {
        if (is_wreck(terrain[tile])) painter.plank(tile);
    });
    raster.each_tile(1, [&](Tile tile) {
        if (is_wreck(terrain[tile])) painter.fit_out(tile);
    });
    painter.glaze_castle();
    painter.hang_anchor();
}

void paint_hatches(RasterTarget const& raster, Terrain const& terrain) {
    raster.each_tile(1, [&](Tile tile) {
        if (terrain[tile] != Ground::hatch) return;
        auto const is_post = [&](Tile step) {
            Ground const ground = terrain[tile + step];
            return ground >= Ground::hatch && ground != Ground::hold;
        };
        Tile const step = is_post({0, -1}) && is_post({0, 1}) ? Tile{0, 1} : Tile{1, 0};
        Vec const along = corner_of(step);
        Vec const across = Vec{along.y, along.x} * 0.2F;
        Vec const middle = middle_of(tile);
        raster.each_pixel(box_around(middle, along * 0.5F + across),
                          [](Vec, Pixel pixel) { pixel.lay(blend(murk, wreck_glow, 0.45F)); });
        for (float const bar : {-0.333F, 0.0F, 0.333F}) {
            Vec const at = middle + along * bar;
            raster.rod({at - across, 0.05F}, {at + across, 0.05F, -0.4F}, hatch_brass);
        }
        for (Vec const rail : {middle - across, middle + across})
            raster.rod({rail - along * 0.5F, 0.065F, 0.2F}, {rail + along * 0.5F, 0.065F, 0.2F},
                       hatch_brass);
        for (Tile const end : {step, Tile{} - step}) {
            if (terrain[tile + end] == Ground::hatch) continue;
            Vec const post = middle + corner_of(end) * 0.54F;
            raster.rod({post - across * 1.4F, 0.11F, 0.5F}, {post + across * 1.4F, 0.11F},
                       lit_timber);
        }
    });
}

} // namespace ghostreef::scenery
