#include "ghostreef/platform/swipe.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef {
namespace {

Button nearest_way(Point moved) {
    if (std::abs(moved.x) >= std::abs(moved.y)) return moved.x < 0 ? Button::left : Button::right;
    return moved.y < 0 ? Button::up : Button::down;
}

int distance_along(Button way, Point moved) {
    switch (way) {
    case Button::up: return -moved.y;
    case Button::left: return -moved.x;
    case Button::down: return moved.y;
    default: return moved.x;
    }
}

} // namespace

bool Swipe::move_to(Point place) {
    Point const moved = place - anchor_;
    int const longer = std::max(std::abs(moved.x), std::abs(moved.y));
    int const shorter = std::min(std::abs(moved.x), std::abs(moved.y));
    if (way_ == Button::none) {
        // A diagonal start gets twice the distance to show which way it leans.
        if (longer < first_distance * (2 * longer >= 3 * shorter ? 1 : 2)) return false;
    } else {
        // A turn goes at least twice as far aside as onwards, so a slant or a wobble is none.
        int const onwards = distance_along(way_, moved);
        if (2 * onwards > std::max(longer, turn_distance)) {
            anchor_ = place;
            return false;
        }
        if (longer < turn_distance) return false;
    }
    anchor_ = place;
    way_ = nearest_way(moved);
    return true;
}

} // namespace ghostreef
