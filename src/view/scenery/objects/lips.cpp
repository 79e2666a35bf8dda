#include "scenery/layers.hpp"

namespace ghostreef::scenery {
namespace {

/// How far a lip stands back from its lane, at the least.
constexpr float lip_setback = 0.03F;

/// Paints the lip on one side of a tile.
void paint_lip(RasterTarget const& raster, Terrain const& terrain, MazeSetting const& setting,
               Lumps const& lumps, Tile tile, Direction side) {
    Lip const& lip = setting.habitat.lip;
    Tile const out = offset(side);
    Tile const along{std::abs(out.y), std::abs(out.x)};
    // How far from the tile's middle a lump may reach: it stops short of a lane, and goes on into
    // a wall.
    auto const room = [&](Tile way) { return terrain.is_solid(tile + way) ? 0.9F : 0.45F; };
    // In a nook it runs on behind the lip that it meets.
    auto const nook = [&](Tile way) {
        return terrain.is_solid(tile + way) && terrain.is_solid(tile + way + out) ? 0.2F : 0;
    };
    float const start = -0.5F - nook(Tile{} - along);
    float const first = -room(Tile{} - along);
    float const last = room(along);
    float const share = (0.5F + nook(along) - start) / real(lip.to_a_tile);
    Dice dice{{tile.x * 3 + out.x, tile.y * 3 + out.y}, Purpose::rubble};
    for (int i = 0; i < lip.to_a_tile; ++i) {
        float const swell = real(dice.below(3) - 1);
        float const half = std::min(share * 0.54F + 0.1F + 0.08F * swell, (last - first) / 2);
        float const width = lip.width * (1 + 0.3F * swell);
        float const wanted = start + (real(i) + 0.5F) * share + dice.within(0.07F);
        float const shift = std::min(std::max(wanted, first + half), last - half);
        float const back = lip_setback + dice.between(0, 0.06F) + width;
        Vec const centre =
            middle_of(tile) + corner_of(along) * shift + corner_of(out) * (0.5F - back);
        bool const is_capped =
            side == Direction::up || noise(centre * 0.6F) > 1 - 2 * lip.overgrowth;
        float const colony = noise(centre * 0.4F + Vec{9.3F, 4.1F}) + dice.within(0.25F);
        int const cap = static_cast<int>(colony > 0.3F) + 2 * static_cast<int>(colony < -0.4F);
        lumps.paint(raster,
                    {centre,
                     {half, width},
                     dice.within(0.1F),
                     is_capped ? lip.cap.value_or(setting.habitat.caps[cap])
                               : lip.stone.value_or(setting.habitat.stone),
                     dice.below(Lumps::variants),
                     side},
                    is_capped ? setting.lip_caps[cap] : setting.bare_lip);
    }
}

} // namespace

void paint_lips(RasterTarget const& raster, Terrain const& terrain, MazeSetting const& setting,
                Lumps const& lumps) {
    // The tops come last, since what grows there hangs over the corners.
    for (Direction const side :
         {Direction::down, Direction::left, Direction::right, Direction::up}) {
        raster.each_tile(1, [&](Tile tile) {
            if (terrain.is_solid(tile) && is_lane(terrain[tile + offset(side)]) &&
                !terrain.is_open_deck(tile))
                paint_lip(raster, terrain, setting, lumps, tile, side);
        });
    }
}

} // namespace ghostreef::scenery
