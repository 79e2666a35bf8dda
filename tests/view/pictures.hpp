#pragma once

#include "ghostreef/view/render/image.hpp"

#include <vector>

namespace ghostreef {

inline Rect whole_of(Image const& image) {
    return {0, 0, image.size.width, image.size.height};
}

inline std::vector<Color> colors_in(Image const& image, Rect area) {
    area = intersection(area, whole_of(image));
    std::vector<Color> colors;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            auto const part = [&](unsigned shift) {
                return static_cast<std::uint8_t>(image[{x, y}] >> shift);
            };
            colors.push_back({part(16), part(8), part(0), part(24)});
        }
    }
    return colors;
}

inline Color average(Image const& image, Rect area) {
    std::vector<Color> const colors = colors_in(image, area);
    auto const mean = [&](std::uint8_t Color::* part) {
        std::size_t sum = 0;
        for (Color const color : colors) sum += color.*part;
        return static_cast<std::uint8_t>(sum / colors.size());
    };
    return {mean(&Color::red), mean(&Color::green), mean(&Color::blue)};
}

inline int brightness(Color color) {
    return (3 * color.red + 6 * color.green + color.blue) / 10;
}

/// Water has next to no red, and rock, coral and timber all have some.
inline bool is_water(Color color) {
    return color.green > color.red * 2 && color.blue > color.red * 2;
}

} // namespace ghostreef
