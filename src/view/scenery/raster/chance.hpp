#pragma once

#include "scenery/raster/vec.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace ghostreef::scenery {

constexpr std::uint32_t scrambled(std::uint32_t bits) {
    bits = (bits ^ bits >> 16U) * 0x7FEB352DU;
    bits = (bits ^ bits >> 15U) * 0x846CA68BU;
    return bits ^ bits >> 16U;
}

constexpr std::size_t combined(std::size_t hash, int value) {
    return hash * 1'000'003 + static_cast<std::size_t>(value);
}

/// Keeps apart the throws that are made for one tile.
enum class Purpose : std::uint8_t { noise, rubble, boulder, coral, growth, kelp, wreck, ambience };

/// Numbers that look random but follow from a tile, so that a map always looks the same.
/// Throw once a statement, or within braces: compilers differ in the order of arguments.
class Dice {
public:
    constexpr Dice(Tile tile, Purpose purpose)
        : state_(scrambled(static_cast<std::uint32_t>(tile.x + tile.y * 4099) * 8U +
                           static_cast<std::uint32_t>(purpose))) {}

    constexpr float between(float low, float high) {
        state_ += 0x9E3779B9U;
        return blend(low, high, static_cast<float>(scrambled(state_) >> 8U) / (1U << 24U));
    }
    constexpr float within(float reach) { return between(-reach, reach); }
    constexpr bool chance(float share) { return between(0, 1) < share; }
    constexpr int below(int count) { return std::min(whole(between(0, real(count))), count - 1); }

    template <class Item>
    constexpr Item const& one_of(std::span<Item const> items) {
        return items[below(static_cast<int>(items.size()))];
    }

    /// Dice for a part that may be skipped, which must not change the throws after it.
    constexpr Dice split() { return {{below(4096), below(4096)}, Purpose::noise}; }

private:
    std::uint32_t state_;
};

inline constexpr int noise_period = 32;

inline constexpr auto noise_lattice = [] {
    std::array<float, std::size_t{noise_period} * noise_period> values{};
    Dice dice{{}, Purpose::noise};
    for (float& value : values) value = dice.within(1);
    return values;
}();

/// Smooth hills and hollows from -1 to 1, about one unit wide.
inline float noise(Vec place) {
    Tile const cell = tile_of(place);
    auto const at = [cell](int dx, int dy) {
        constexpr int mask = noise_period - 1;
        return noise_lattice[((cell.y + dy) & mask) * noise_period + ((cell.x + dx) & mask)];
    };
    Vec const part = place - corner_of(cell);
    float const across = part.x * part.x * (3 - 2 * part.x);
    return blend(blend(at(0, 0), at(1, 0), across), blend(at(0, 1), at(1, 1), across),
                 part.y * part.y * (3 - 2 * part.y));
}

} // namespace ghostreef::scenery
