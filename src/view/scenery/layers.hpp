#pragma once

#include "scenery/habitat.hpp"

// The layers that a picture of the sea is made of, from the back to the front.

namespace ghostreef::scenery {

/// The rows, in tiles, between which the water goes from the colour of its surface to that of its
/// floor.
struct Depths {
    float surface = 0;
    float floor = 1;
};

/// From the top of these pixels to their foot.
inline Depths depths_of(Rect range, int tile_pixels) {
    return {real(range.y) / real(tile_pixels), real(range.bottom()) / real(tile_pixels)};
}

/// Covers the whole picture with water, shafts of light and what stands in the distance.
void paint_water(RasterTarget const& raster, Depths depths, Sea const& sea);

/// The net of light that waves throw on shallow water and its rock. Lanes have none.
void paint_dapples(RasterTarget const& raster, Terrain const& terrain, Sea const& sea);

/// Plain, dark water in the lanes, and on under the edges of the walls beside them.
void paint_lanes(RasterTarget const& raster, Terrain const& terrain, Depths depths,
                 Ramp const& water);

/// A few strands on each tile of kelp. `light` is from 0, in a maze, to 1.
void paint_kelp(RasterTarget const& raster, Terrain const& terrain, float light = 0);

/// Every solid tile as a heap of stones, with coral or its like where the light falls, and growths
/// on that.
void paint_reef(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps);

/// A row of lighter lumps along every wall that has a lane beside it.
void paint_lips(RasterTarget const& raster, Terrain const& terrain, MazeSetting const& setting,
                Lumps const& lumps);

/// The ship's side, broken open on its hold. It fills a house of any shape.
void paint_wreck(RasterTarget const& raster, Terrain const& terrain, Wreck const& wreck);

/// Stones and coral over the wreck's keel and ends, once it is painted.
void bury_wreck(RasterTarget const& raster, Terrain const& terrain, Setting const& setting,
                Lumps const& lumps);

/// A grating on each door tile, also where there is no house behind it.
void paint_hatches(RasterTarget const& raster, Terrain const& terrain);

/// Where a lane wraps, it runs into the dark past a pair of glowing arrowheads.
void paint_mouths(RasterTarget const& raster, Terrain const& terrain);

/// Walls, the wreck, its hatch, kelp and the mouths of tunnels in the high-contrast look. Each has
/// a pattern of its own, so that none is known by its colour alone. The water is left as it is.
void paint_flat(RasterTarget const& raster, Terrain const& terrain);

// The coverings of a `Habitat` run on from one wall tile to the next, over its stones.

/// An old ship's side: planks, gaps that show its ribs, and rusty plates. The palette's caps are
/// its wood, rust and iron.
void paint_hulk(RasterTarget const& raster, Terrain const& terrain, Tile tile,
                Palette const& palette);

/// Rippled sand, where the open sea lies above the tile.
void paint_drift(RasterTarget const& raster, Terrain const& terrain, Tile tile,
                 Palette const& palette);

// What several layers share.

/// Which of the three caps grows at a place. Neighbours are mostly of one kind.
inline int colony_at(Vec place, Dice& dice) {
    float const colony = noise(place * 0.4F + Vec{9.3F, 4.1F}) + dice.within(0.25F);
    return static_cast<int>(colony > 0.3F) + 2 * static_cast<int>(colony < -0.4F);
}

inline constexpr float plank_width = 0.34F;

/// The light on planking: each plank has its own tone, its grain, and a dark seam around it.
/// `strake` counts the planks from the top.
float plank_light(RasterTarget const& raster, float x, float strake);

/// Calls `visit(Tile, Direction)` for each way out of the map, within `reach` of the picture.
template <class Visit>
void each_mouth(RasterTarget const& raster, Terrain const& terrain, int reach, Visit const& visit) {
    raster.each_tile(reach, [&](Tile tile) {
        if (!terrain.is_on_map(tile) || terrain.is_solid(tile)) return;
        for (Direction const side : all_directions) {
            if (terrain[tile + offset(side)] == Ground::cave) visit(tile, side);
        }
    });
}

} // namespace ghostreef::scenery
