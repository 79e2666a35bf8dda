#pragma once

#include "ghostreef/platform/button.hpp"
#include "ghostreef/platform/geometry.hpp"

namespace ghostreef {

/// Which way one finger's stroke is going. Places are in points, which are a browser's CSS pixels.
class Swipe {
public:
    /// A finger that stays nearer than this to where it came down makes a tap.
    static constexpr int first_distance = 12;
    static constexpr int turn_distance = 16;

    explicit Swipe(Point start) : anchor_(start) {}

    /// Returns whether the stroke has taken a new way.
    bool move_to(Point place);

    /// None until it has gone far enough.
    [[nodiscard]] Button way() const { return way_; }

private:
    Point anchor_; ///< Where it was last seen to go its way.
    Button way_ = Button::none;
};

} // namespace ghostreef
