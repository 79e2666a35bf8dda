#include "scenery/layers.hpp"

namespace ghostreef::scenery {
namespace {

/// How far a lip stands back from its lane, at the least.
constexpr float lip_setback = 0.03F;

/// Paints the lip on one side of a tile.
class LipPainter {
public:
    LipPainter(RasterTarget const& raster, Terrain const& terrain, MazeSetting const& setting,
               Lumps const& lumps, Tile tile, Direction side)
        : raster_(raster), terrain_(terrain), setting_(setting), lumps_(lumps), tile_(tile),
          side_(side), along_(is_horizontal(side) ? Tile{0, 1} : Tile{1, 0}) {}

    void row() const {
        Lip const& lip = setting_.habitat.lip;
        Dice dice = dice_for(Purpose::rubble);
        auto const [start, first] = end_at(-1);
        auto const [end, last] = end_at(1);
        float const share = (end - start) / real(lip.to_a_tile);
        for (int i = 0; i < lip.to_a_tile; ++i) {
            // Three sizes are enough, and each more would have to be worked out.
            float const swell = real(dice.below(3) - 1);
            float const half = std::min(share * 0.54F + 0.1F + 0.08F * swell, (last - first) / 2);
            float const wanted = start + (real(i) + 0.5F) * share + dice.within(0.07F);
            lump(std::min(std::max(wanted, first + half), last - half),
                 {half, lip.width * (1 + 0.3F * swell)}, 0, dice.split());
        }
    }

    /// Where two rows meet at a wall's corner, each would hide the other's light with its shade.
    void cornerstones() const {
        constexpr Vec radius{0.27F, 0.2F};
        Dice dice = dice_for(Purpose::boulder);
        for (int const way : {-1, 1}) {
            if (is_lane(terrain_[beside(way)]))
                lump(real(way) * (0.5F - lip_setback - radius.x), radius, 0.2F, dice.split());
        }
    }

private:
    /// Both are along the lane, from the tile's middle.
    struct End {
        float wanted = 0;
        float limit = 0;
    };

    /// A row stops short of a lane, and in a nook runs on behind the row that it meets.
    [[nodiscard]] End end_at(int way) const {
        if (!terrain_.is_solid(beside(way))) return {0.5F * real(way), 0.43F * real(way)};
        bool const is_nook = terrain_.is_solid(beside(way) + offset(side_));
        return {(is_nook ? 0.7F : 0.5F) * real(way), 0.9F * real(way)};
    }

    /// What covers the top of a wall grows in colonies, and here and there spreads to other sides.
    void lump(float shift, Vec radius, float light, Dice dice) const {
        Habitat const& habitat = setting_.habitat;
        float const out = 0.5F - lip_setback - dice.between(0, 0.05F) - radius.y;
        Vec const centre =
            middle_of(tile_) + corner_of(along_) * shift + corner_of(offset(side_)) * out;
        bool const is_capped =
            side_ == Direction::up || noise(centre * 0.6F) > 1 - 2 * habitat.lip.overgrowth;
        int const cap = colony_at(centre, dice);
        LumpKind const kind = is_capped ? habitat.lip.cap.value_or(habitat.caps[cap])
                                        : habitat.lip.stone.value_or(habitat.stone);
        lumps_.paint(raster_,
                     {centre, radius, light + dice.between(-0.05F, 0.13F), kind,
                      dice.below(Lumps::variants), side_},
                     is_capped ? setting_.lip_caps[cap] : setting_.bare_lip);
    }

    [[nodiscard]] Tile beside(int way) const {
        return tile_ + Tile{along_.x * way, along_.y * way};
    }
    [[nodiscard]] Dice dice_for(Purpose purpose) const {
        return {Tile{3 * tile_.x, 3 * tile_.y} + offset(side_), purpose};
    }

    RasterTarget const& raster_;
    Terrain const& terrain_;
    MazeSetting const& setting_;
    Lumps const& lumps_;
    Tile tile_;
    Direction side_;
    Tile along_;
};

} // namespace

void paint_lips(RasterTarget const& raster, Terrain const& terrain, MazeSetting const& setting,
                Lumps const& lumps) {
    auto const paint = [&](Direction side, auto layer) {
        raster.each_tile(1, [&](Tile tile) {
            if (terrain.is_solid(tile) && is_lane(terrain[tile + offset(side)]) &&
                !terrain.is_open_deck(tile))
                (LipPainter{raster, terrain, setting, lumps, tile, side}.*layer)();
        });
    };
    for (Direction const side : {Direction::down, Direction::up, Direction::left, Direction::right})
        paint(side, &LipPainter::row);
    for (Direction const side : {Direction::down, Direction::up})
        paint(side, &LipPainter::cornerstones);
}

} // namespace ghostreef::scenery
