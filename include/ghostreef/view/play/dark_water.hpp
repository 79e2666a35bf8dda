#pragma once

#include "ghostreef/game/state.hpp"
#include "ghostreef/view/render/camera.hpp"

namespace ghostreef {

/// The dark of a map with a `light` key, at one moment.
struct Darkness {
    static constexpr int full = 255;

    Position lamp;
    int reach = 0; ///< In tiles.
    int depth = 0; ///< From 0, in clear water, to `full`.
    std::optional<Position> second_lamp{};

    /// How dark it is at a place, from 0 to `depth`.
    [[nodiscard]] int shades(Position position) const;

    /// How much of a ghost is lost there, from 0 to `full`. Nothing is while the dark is lifted.
    [[nodiscard]] int hides(Position position) const;

    /// Over the camera's whole window, to which it leaves the canvas clipped.
    void draw(Canvas& canvas, Camera const& camera) const;
};

/// The depth that the dark tends to. It is half lifted before a dive, so that the way can be
/// learnt, and by a flare. It is gone from a maze that is cleared.
int settled_depth(State const& state);

} // namespace ghostreef
