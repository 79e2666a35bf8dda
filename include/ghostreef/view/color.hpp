#pragma once

#include "ghostreef/maze/map.hpp"

#include <cstdint>

namespace ghostreef {

struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    [[nodiscard]] constexpr Color with_alpha(int value) const {
        return {red, green, blue, static_cast<std::uint8_t>(value)};
    }

    [[nodiscard]] constexpr std::uint32_t argb() const {
        return std::uint32_t{alpha} << 24U | std::uint32_t{red} << 16U |
               std::uint32_t{green} << 8U | blue;
    }

    friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color opaque(Rgb rgb) {
    return {rgb.red, rgb.green, rgb.blue};
}

/// `from` at 0 and `to` at 1.
constexpr Color mix(Color from, Color to, float amount) {
    auto const channel = [amount](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * amount));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

namespace ink {

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};
inline constexpr Color plain{232, 234, 246};
inline constexpr Color soft{150, 158, 200};
inline constexpr Color faint{62, 66, 104};
inline constexpr Color yellow{255, 232, 26};
inline constexpr Color cyan{70, 226, 245};
inline constexpr Color red{255, 92, 92};
inline constexpr Color amber{255, 176, 58};
inline constexpr Color green{96, 230, 120};
inline constexpr Color dot{255, 230, 196};
inline constexpr Color door{255, 176, 222};
inline constexpr Color frame{72, 84, 255};
inline constexpr Color panel{8, 9, 30};
inline constexpr Color selection{28, 32, 96};

} // namespace ink

} // namespace ghostreef
