#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>

namespace ghostreef {

/// What a reef's shafts offer, spelled out: the two in the sea bed side by side, and under them the
/// line to the surface, if there is one. A very narrow board has them all under one another.
class OfferBoard {
public:
    OfferBoard(Level const& level, int width);

    /// 0 in the lair.
    [[nodiscard]] int height() const;
    void draw(Stage const& stage, Point corner, std::int64_t haul) const;

private:
    [[nodiscard]] int shaft_height() const;
    void draw_shaft(Stage const& stage, int side, Rect area) const;
    void draw_surface(Stage const& stage, Rect area, std::int64_t haul) const;

    Level const& level_;
    int width_;
    bool is_narrow_;
    bool is_stacked_;
    std::vector<ShaftOffer const*> shafts_; ///< From the left.
    ShaftOffer const* surface_ = nullptr;
};

} // namespace ghostreef
