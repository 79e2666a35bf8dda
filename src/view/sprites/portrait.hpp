#pragma once

#include "sprites/cutout.hpp"

namespace ghostreef {

/// A maker's own picture of a ghost, ready to be posed. Whatever its size and margins, it comes out
/// as large as other ghosts.
class Portrait {
public:
    explicit Portrait(GhostPicture const& picture);

    /// Without the sprite's frame, but small enough to fit in it. A tint replaces all its colours.
    [[nodiscard]] Cutout paint(Sprite const& sprite, float tile) const;

private:
    Master master_;
    int master_tile_;
};

} // namespace ghostreef
