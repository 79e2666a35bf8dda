#pragma once

#include "scenery/raster/raster_target.hpp"

#include <map>
#include <mutex>
#include <optional>

namespace ghostreef::scenery {

enum class LumpKind : std::uint8_t {
    stone, ///< Chiselled, with a flat face and lit facets.
    // Domes of coral.
    knobbly,
    brain,
    polyps,
    // Other domes.
    cobble,
    moss,
    druse, ///< A crust of small crystals.
    // Other rocks.
    shard,     ///< A stone that is all facets.
    sandstone, ///< Worn in layers.
    basalt,    ///< Upright columns.
    // Only for lips.
    dune, ///< Rippled sand.
    beam, ///< A length of timber, with a bolt near each end.
};

struct Lump {
    Vec centre;
    Vec radius;
    float light = 0; ///< Added to what its own shape catches.
    LumpKind kind = LumpKind::stone;
    int variant = 0;
    /// On the lip of a wall, the side that the lane is on. The lump is turned to face that way,
    /// with `radius.x` along the lane, and catches the light there.
    std::optional<Direction> lip{};
};

/// Paints lumps, each with the shadow that it throws. A reef has thousands, so they come in a few
/// sizes and variants, and the relief of each is worked out only once.
class Lumps {
public:
    static constexpr int variants = 2;

    /// All rasters must have the same scale. Several threads may paint at once.
    void paint(RasterTarget const& raster, Lump const& lump, Ramp const& ramp) const;

private:
    /// `size` is the radius in steps.
    Stamp const& stamp(RasterTarget const& raster, Lump const& lump, Tile size) const;

    mutable std::mutex mutex_;
    mutable std::map<int, Stamp> stamps_;
};

} // namespace ghostreef::scenery
