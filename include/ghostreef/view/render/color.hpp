#pragma once

#include "ghostreef/maze/model/map.hpp"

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

constexpr Color color_of_pixel(std::uint32_t argb) {
    auto const part = [argb](unsigned shift) { return static_cast<std::uint8_t>(argb >> shift); };
    return {part(16), part(8), part(0), part(24)};
}

/// `from` at 0 and `to` at 1.
constexpr Color mix(Color from, Color to, float amount) {
    auto const channel = [amount](int a, int b) {
        return static_cast<std::uint8_t>(a + static_cast<int>(static_cast<float>(b - a) * amount));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

inline constexpr std::uint32_t alpha_bits = 0xFF000000U;

/// The pixel `from` at 0 and `to` at 256. Two channels share each multiplication.
constexpr std::uint32_t mix_argb(std::uint32_t from, std::uint32_t to, std::uint32_t amount) {
    constexpr std::uint32_t pair = 0x00FF00FFU;
    std::uint32_t const rest = 256 - amount;
    return (((from & pair) * rest + (to & pair) * amount) >> 8U & pair) |
           (((from >> 8U & pair) * rest + (to >> 8U & pair) * amount) & ~pair);
}

/// The sea at night.
namespace ink {

inline constexpr Color black{0, 0, 0};
inline constexpr Color white{255, 255, 255};

// Water, from the deepest up.
inline constexpr Color abyss{1, 5, 8}; ///< All the water of the high-contrast look.
inline constexpr Color night{3, 16, 21};
inline constexpr Color panel{7, 33, 41};
inline constexpr Color selection{17, 68, 77};
inline constexpr Color frame{38, 104, 112};
inline constexpr Color faint{84, 132, 136};
inline constexpr Color soft{152, 198, 196};

inline constexpr Color pearl{246, 240, 226}; ///< Plain text.
inline constexpr Color copper{236, 150, 88}; ///< The player, what is chosen, warnings.
inline constexpr Color brass{255, 212, 128}; ///< Rewards.
inline constexpr Color coral{255, 122, 112}; ///< Danger and errors.
inline constexpr Color glow{112, 232, 218};  ///< Keys and hints.
inline constexpr Color weed{150, 226, 134};  ///< All is well.
inline constexpr Color azure{84, 168, 255};  ///< The second player.

} // namespace ink

constexpr Color seat_color(int seat) {
    return seat == 0 ? ink::copper : ink::azure;
}

/// The same hue, as light as the high-contrast look needs it.
constexpr Color brightened(Color color) {
    while (2 * color.red + 7 * color.green + color.blue < 1500)
        color = mix(color, ink::white, 0.1F);
    return color;
}

/// The same hue, but light enough to be read on dark water.
constexpr Color legible(Color color) {
    bool const is_dark = 3 * color.red + 6 * color.green + color.blue < 1200;
    return is_dark ? mix(color, ink::white, 0.5F) : color;
}

} // namespace ghostreef
