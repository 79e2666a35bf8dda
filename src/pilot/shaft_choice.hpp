#pragma once

#include "ghostreef/game/level.hpp"

#include <algorithm>

namespace ghostreef {

/// How much a pilot wants what a shaft offers. It never surfaces.
inline int appeal_of(ShaftOffer const* offer) {
    if (offer == nullptr) return 1;
    switch (offer->kind) {
    case Reward::hull: return 3;
    case Reward::passive: return 2;
    case Reward::tool:
    case Reward::riches: return 1;
    case Reward::surface: break;
    }
    return 0;
}

inline bool is_among_best_shafts(Level const& level, Tile shaft) {
    // Only the first few can offer anything, and a map may have thousands.
    std::span const shafts{level.maze().shafts};
    return std::ranges::none_of(
        shafts.first(std::min(shafts.size(), ShaftOffers{}.shafts.size())), [&](Tile other) {
            return appeal_of(level.offer_at(other)) > appeal_of(level.offer_at(shaft));
        });
}

} // namespace ghostreef
