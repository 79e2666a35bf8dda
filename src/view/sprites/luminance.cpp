#include "ghostreef/view/sprites/luminance.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace ghostreef {

double relative_luminance(Color color) {
    static std::array<double, 256> const linear = [] {
        std::array<double, 256> levels{};
        for (int level = 0; level < 256; ++level) {
            double const part = level / 255.0;
            levels[level] = part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        }
        return levels;
    }();
    return 0.2126 * linear[color.red] + 0.7152 * linear[color.green] + 0.0722 * linear[color.blue];
}

Color with_luminance_between(Color color, double least, double most) {
    while (relative_luminance(color) > most) color = mix(color, ink::black, 0.02F);
    while (relative_luminance(color) < least) {
        // White washes a colour out, so it is added only once a channel is full.
        int const peak = std::max({color.red, color.green, color.blue});
        if (peak == 0 || peak == 255) {
            color = mix(color, ink::white, 0.03F);
            continue;
        }
        auto const raised = [peak](int part) {
            return static_cast<std::uint8_t>((part * std::min(peak + 8, 255) + peak / 2) / peak);
        };
        color = {raised(color.red), raised(color.green), raised(color.blue), color.alpha};
    }
    return color;
}

} // namespace ghostreef
