#pragma once

#include "ghostreef/maze/model/tile.hpp"

namespace ghostreef {

/// Which way a figure points. The game's headings change at once; this swings round to them.
struct Bearing {
    float side = 1;  ///< From -1, facing left, through head on to 1.
    float pitch = 0; ///< From -1, climbing, to 1.

    /// At rest on a heading. Going up or down, it keeps the side that it faced.
    [[nodiscard]] Bearing settled(Direction heading) const;

    /// One tick's swing towards a heading.
    void follow(Direction heading);

    [[nodiscard]] bool faces_left() const { return side < 0; }

    /// In degrees. It has only a few `steps` up to `steepest`, since each is a picture to keep.
    [[nodiscard]] int tilt(int steepest, int steps) const;
};

} // namespace ghostreef
