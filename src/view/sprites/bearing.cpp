#include "ghostreef/view/sprites/bearing.hpp"

#include <algorithm>
#include <cmath>

namespace ghostreef {

Bearing Bearing::settled(Direction heading) const {
    Tile const step = offset(heading);
    if (is_horizontal(heading)) return {static_cast<float>(step.x), 0};
    return {faces_left() ? -1.0F : 1.0F, static_cast<float>(step.y)};
}

void Bearing::follow(Direction heading) {
    constexpr float side_rate = 0.24F;
    constexpr float pitch_rate = 0.17F;
    Bearing const goal = settled(heading);
    side = std::clamp(goal.side, side - side_rate, side + side_rate);
    pitch = std::clamp(goal.pitch, pitch - pitch_rate, pitch + pitch_rate);
}

int Bearing::tilt(int steepest, int steps) const {
    return static_cast<int>(std::lround(pitch * static_cast<float>(steps))) * steepest / steps;
}

} // namespace ghostreef
