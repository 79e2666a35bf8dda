#include "scenery/layers.hpp"

// A wall is painted in layers, from the back: a dark core, rubble along its edges, boulders, heads
// of coral and growths. Each tile throws its own dice for each layer, and what it adds is pushed
// and shrunk until it fits the tiles around. So any shape of wall comes out whole.
// The lip along a lane is painted over all of that, in lips.cpp.

namespace ghostreef::scenery {
namespace {

/// How far stones stand back from the water, and how much further behind a lip.
constexpr float least_setback = 0.06F;
constexpr float lip_room = 0.08F;
constexpr float core_setback = 0.28F;

constexpr Tile above{0, -1};

/// Paints what belongs to one solid tile.
class RockPainter {
public:
    RockPainter(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps, Tile tile)
        : raster_(raster), terrain_(terrain), habitat_(setting.habitat), palette_(setting.palette),
          gloom_paint_(setting.gloom), lumps_(lumps), tile_(tile),
          outline_(tile, [&](Tile other) { return terrain.is_solid(other); }), gloom_(gloom()),
          is_loose_(
              Outline{tile, [&](Tile other) { return is_outside(terrain[other]); }}.is_whole()),
          has_lip_(
              !Outline{tile, [&](Tile other) { return !is_lane(terrain[other]); }}.is_whole()) {}

    void core() const {
        Paint const paint = dimmed(palette_.rock).at(has_lip_ ? -0.4F : -0.8F);
        raster_.each_pixel(box_of(tile_), [&, color = argb_of(paint)](Vec place, Pixel pixel) {
            if (outline_.depth(place) > core_setback) pixel.lay(color, 256);
        });
    }

    void rubble() const {
        if (is_loose_) return;
        Dice dice{tile_, Purpose::rubble};
        for (Tile const step : {Tile{-1, 1}, Tile{1, 1}, Tile{-1, -1}, Tile{1, -1}}) {
            Vec const jitter{dice.within(0.1F), dice.within(0.1F)};
            Vec const radius{dice.between(0.28F, 0.42F), dice.between(0.26F, 0.36F)};
            bool const is_edge =
                !outline_.has({step.x, 0}) || !outline_.has({0, step.y}) || !outline_.has(step);
            if (is_edge ? is_by_lane(step) : step != Tile{1, 1}) continue;
            float const out = is_edge ? 0.25F : 0.5F;
            Lump lump = fitted(middle_of(tile_) + corner_of(step) * out + jitter, radius);
            lump.light -= is_edge ? 0.08F : 0.25F;
            stone(lump, dice.split());
        }
    }

    void boulder() const {
        Dice dice{tile_, Purpose::boulder};
        Vec const jitter{dice.within(0.3F), dice.within(0.3F)};
        if (is_loose_) {
            float const size = 0.7F + 0.17F * real(dice.below(3));
            stone({middle_of(tile_) + jitter + Vec{0, 0.3F}, {size * 1.25F, size}}, dice);
            return;
        }
        float const size = dice.between(0.44F, 0.76F);
        Vec const radius{size * (dice.chance(0.5F) ? 1.05F : 1.3F), size * 0.92F};
        stone(fitted(middle_of(tile_) + jitter, radius), dice);
    }

    void covering() const {
        if (!is_covered() || !raster_.shows(box_of(tile_))) return;
        habitat_.covering(raster_, terrain_, tile_, palette_);
    }

    /// Coral caps the ledges and spills down from them. Here and there it takes hold on a face.
    void coral() const {
        if (is_wreck(terrain_[tile_]) || is_covered()) return;
        Dice dice{tile_, Purpose::coral};
        Vec const corner = corner_of(tile_);
        float const vigour = noise(corner * 0.45F + Vec{0.2F, 0.3F});
        auto const head = [&](Vec at, float least, float most) {
            Vec const jitter{dice.within(0.12F), dice.within(0.1F)};
            float const size = dice.between(least, most);
            coral_head(corner + at + jitter, size, dice.split());
        };
        if (is_ledge() && !outline_.has({0, 1}) && is_narrow()) {
            // All in coral, a lone tile would look like something to pick up.
            head({0.4F, 0.2F}, 0.18F, 0.24F);
        } else if (is_ledge()) {
            if (vigour > 0.25F && outline_.has({0, 1}))
                head({dice.between(0.2F, 0.8F), 1.15F}, 0.2F, 0.32F);
            if (vigour > -0.1F) head({dice.between(0.2F, 0.8F), 0.78F}, 0.26F, 0.44F);
            float const full = 0.42F + 0.2F * vigour;
            head({0.24F, 0.34F}, 0.24F, std::max(full, 0.3F));
            if (vigour > -0.55F) head({0.74F, 0.34F}, 0.24F, full + 0.08F);
        } else if (vigour > 0.42F && terrain_[tile_] == Ground::reef && is_at_a_side()) {
            float const side = outline_.has({-1, 0}) ? 1 : -1;
            head({0.5F + 0.3F * side, 0.8F}, 0.22F, 0.32F);
            head({0.5F - 0.15F * side, 0.55F}, 0.2F, 0.3F);
            head({0.5F + 0.2F * side, 0.3F}, 0.34F, 0.48F);
        }
    }

    void hanging() const {
        if (!habitat_.under_ledges || terrain_[tile_ - above] != Ground::sea ||
            is_wreck(terrain_[tile_]))
            return;
        Dice dice{tile_, Purpose::kelp};
        Vec const place = corner_of(tile_) + Vec{dice.between(0.35F, 0.65F), 0.48F};
        int const pick = dice.below(4);
        if (dice.chance(0.6F)) plant(*habitat_.under_ledges, place, 1, pick, dice);
    }

    void growth() const {
        if (is_wreck(terrain_[tile_]) || !raster_.shows(box_of(tile_).grown(2))) return;
        Dice const dice{tile_, Purpose::growth};
        if (is_ledge()) {
            ledge_growth(dice);
        } else {
            face_growth(dice);
        }
    }

    void burial() const {
        Dice dice{tile_, Purpose::wreck};
        Vec const foot = corner_of(tile_) + Vec{dice.between(0.3F, 0.7F), 0.85F};
        float const size = dice.between(0.5F, 0.7F);
        if (dice.chance(0.35F))
            paint_weed(raster_, {foot, size * 2.2F, palette_.weed.faded(murk, 0.2F), dice.split()});
        stone(fitted(foot, {size * 1.3F, size}), dice.split());
        if (dice.chance(0.5F)) coral_head(foot + Vec{0.3F, -size * 0.5F}, size * 0.55F, dice);
    }

    /// Coral creeps over the wreck's ends.
    void crust() const {
        Dice dice{tile_, Purpose::coral};
        if (!dice.chance(0.45F)) return;
        for (float const size : {0.17F, 0.22F, 0.32F}) {
            Vec const jitter{dice.within(0.25F), dice.within(0.1F) + 1.0F - 3.6F * size};
            coral_head(middle_of(tile_) + jitter, size, dice.split());
        }
    }

private:
    /// Rock darkens away from the water, and most where it is no part of the maze.
    [[nodiscard]] float gloom() const {
        int nearest = 9;
        for (int i = 0; i < 25; ++i) {
            Tile const step{i % 5 - 2, i / 5 - 2};
            if (!terrain_.is_solid(tile_ + step))
                nearest = std::min(nearest, squared_distance(step, {}));
        }
        float const buried = ease(2, 9, real(nearest));
        return terrain_[tile_] == Ground::bedrock
                   ? 0.48F + 0.2F * buried + 0.07F * noise(corner_of(tile_) * 0.37F)
                   : 0.35F * buried;
    }

    [[nodiscard]] Lump fitted(Vec centre, Vec radius) const {
        Vec const corner = corner_of(tile_);
        float const setback =
            least_setback + (has_lip_ ? lip_room : 0) + 0.055F * (1 + noise(centre * 1.1F));
        auto const fit = [setback](float& middle, float& half, float start, bool before,
                                   bool after) {
            float const low = start + setback - (before ? 1.0F : 0.0F);
            float const high = start + 1 - setback + (after ? 1.0F : 0.0F);
            half = std::min(half, (high - low) / 2);
            middle = std::min(std::max(middle, low + half), high - half);
        };
        // A thin wall is a string of round stones, not of long ones.
        constexpr float roundish = 1.3F;
        if (is_narrow()) radius.y = std::min(radius.y, 0.4F * roundish);
        if (is_ledge() && !outline_.has({0, 1})) radius.x = std::min(radius.x, 0.4F * roundish);
        fit(centre.x, radius.x, corner.x, outline_.has({-1, 0}), outline_.has({1, 0}));
        fit(centre.y, radius.y, corner.y, outline_.has({0, -1}), outline_.has({0, 1}));
        for (Tile const step : {Tile{-1, -1}, Tile{1, -1}, Tile{-1, 1}, Tile{1, 1}}) {
            if (outline_.has(step)) continue;
            Vec const way = middle_of(tile_ + step) - centre;
            float const room =
                length({std::max(std::abs(way.x) - 0.5F - setback / 2, 0.0F) / radius.x,
                        std::max(std::abs(way.y) - 0.5F - setback / 2, 0.0F) / radius.y});
            // One that would shrink further is on the water, and is left out.
            if (room < 0.3F) return {centre, {}};
            radius = radius * std::min(room, 1.0F);
        }
        return {centre, radius, daylight(centre)};
    }

    /// More near the top of a wall, and less near its underside.
    [[nodiscard]] float daylight(Vec place) const {
        if (has_lip_) return 0.15F;
        float const down = place.y - real(tile_.y);
        return (is_ledge() ? 0.25F * (1 - down) : 0) - (outline_.has({0, 1}) ? 0 : 0.22F * down);
    }

    void stone(Lump lump, Dice dice) const {
        lump.kind = habitat_.stone;
        lump.light += dice.within(0.14F);
        lump.variant = dice.below(Lumps::variants);
        Ramp const ramp = palette_.rock.faded(palette_.caps[1].plain, dice.between(0, 0.16F));
        lumps_.paint(raster_, lump, dimmed(ramp));
    }

    void coral_head(Vec centre, float size, Dice dice) const {
        int const kind = colony_at(centre, dice);
        Lump lump = fitted(centre, {size * 1.15F, size * 0.92F});
        lump.light += dice.within(0.12F) - 0.1F;
        lump.kind = habitat_.caps[kind];
        lump.variant = dice.below(Lumps::variants);
        lumps_.paint(raster_, lump, dimmed(palette_.caps[kind]));
    }

    void plant(Species const& species, Vec place, float room, int pick, Dice dice) const {
        Ramp const ramp =
            palette_.ramp_for(species.material, pick).faded(palette_.rock.plain, species.muting);
        species.paint(raster_,
                      {place + Vec{0, species.sink}, room * species.size, dimmed(ramp), dice});
    }

    void ledge_growth(Dice dice) const {
        Ground const over = terrain_[tile_ + above];
        bool const is_free = over == Ground::sea;
        // Under a lane it grows up the face, and ends short of the lip.
        bool const has_room = is_free || (is_lane(over) && outline_.has({0, 1}) && !is_at_a_side());
        if (!dice.chance(is_loose_ ? 0.75F : habitat_.lushness) || !has_room) return;
        float const size = is_free ? dice.between(0.6F, 1.25F) : dice.between(0.6F, 0.8F);
        Vec const root =
            corner_of(tile_) + Vec{dice.between(0.42F, 0.58F), is_free ? 0.45F : size + 0.55F};
        int const pick = dice.below(4);
        if (is_loose_ && dice.chance(0.35F)) {
            paint_weed(raster_, {root, size + 1.1F, dimmed(palette_.weed), dice});
            return;
        }
        raster_.shade(root - Vec{0, 0.12F}, {0.42F, 0.32F}, 0.5F);
        Species const& species = dice.one_of(habitat_.on_ledges);
        plant(species, root, size, pick, dice);
    }

    void face_growth(Dice dice) const {
        Vec const jitter{dice.within(0.2F), dice.within(0.2F)};
        Vec const at = fitted(middle_of(tile_) + jitter, {0.38F, 0.38F}).centre;
        int const pick = dice.below(4);
        int const spacing = habitat_.face_spacing;
        int const kind = dice.below(terrain_[tile_] == Ground::reef ? spacing : spacing * 9 / 4);
        if (kind < std::ssize(habitat_.on_faces)) plant(habitat_.on_faces[kind], at, 1, pick, dice);
    }

    [[nodiscard]] bool is_ledge() const { return !outline_.has(above); }
    /// Whether a lip will hide that corner.
    [[nodiscard]] bool is_by_lane(Tile corner) const {
        return is_lane(terrain_[tile_ + Tile{corner.x, 0}]) ||
               is_lane(terrain_[tile_ + Tile{0, corner.y}]);
    }
    [[nodiscard]] bool is_covered() const {
        return habitat_.covering != nullptr && terrain_[tile_] == Ground::reef;
    }
    [[nodiscard]] bool is_at_a_side() const {
        return !outline_.has({-1, 0}) || !outline_.has({1, 0});
    }
    [[nodiscard]] bool is_narrow() const { return !outline_.has({-1, 0}) && !outline_.has({1, 0}); }
    [[nodiscard]] Ramp dimmed(Ramp const& ramp) const { return ramp.faded(gloom_paint_, gloom_); }

    RasterTarget const& raster_;
    Terrain const& terrain_;
    Habitat const& habitat_;
    Palette const& palette_;
    Paint gloom_paint_;
    Lumps const& lumps_;
    Tile tile_;
    Outline outline_;
    float gloom_;
    bool is_loose_; ///< Nothing of the maze is near, so its boulder may be large and lie anywhere.
    bool has_lip_;  ///< A lane is beside it.
};

} // namespace

void paint_reef(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps) {
    std::vector<RockPainter> bedrock;
    std::vector<RockPainter> walls;
    raster.each_tile(2, [&](Tile tile) {
        if (!terrain.is_solid(tile) || terrain.is_open_deck(tile)) return;
        (terrain[tile] == Ground::bedrock ? bedrock : walls)
            .emplace_back(raster, terrain, setting, lumps, tile)
            .core();
    });
    for (std::vector<RockPainter> const* const painters : {&bedrock, &walls}) {
        for (auto const layer :
             {&RockPainter::rubble, &RockPainter::boulder, &RockPainter::covering,
              &RockPainter::coral, &RockPainter::hanging, &RockPainter::growth}) {
            for (RockPainter const& painter : *painters) (painter.*layer)();
        }
    }
}

void bury_wreck(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps) {
    raster.each_tile(2, [&](Tile tile) {
        if (terrain[tile] != Ground::hull || terrain[tile + above] == Ground::hatch) return;
        RockPainter const painter{raster, terrain, setting, lumps, tile};
        if (!is_wreck(terrain[tile - above])) {
            if (terrain.is_solid(tile - above)) painter.burial();
        } else if (terrain[tile + above + above] == Ground::hull) {
            painter.crust();
        }
    });
}

} // namespace ghostreef::scenery
