#pragma once

#include <cstdint>

namespace ghostreef {

inline constexpr std::uint32_t alpha_bits = 0xFF000000U;

/// The pixel `from` at 0 and `to` at 256. Two channels share each multiplication.
constexpr std::uint32_t mix_argb(std::uint32_t from, std::uint32_t to, std::uint32_t amount) {
    constexpr std::uint32_t pair = 0x00FF00FFU;
    std::uint32_t const rest = 256 - amount;
    return (((from & pair) * rest + (to & pair) * amount) >> 8U & pair) |
           (((from >> 8U & pair) * rest + (to >> 8U & pair) * amount) & ~pair);
}

} // namespace ghostreef
