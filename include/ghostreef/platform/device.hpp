#pragma once

#include <cstdint>

namespace ghostreef {

/// What one player steers with. A keyboard is two: each direction's first key, by default the
/// arrows, and its second, by default WASD. A pad is its number, which is new each time that it is
/// plugged in.
// NOLINTNEXTLINE(performance-enum-size): it also holds the numbers of pads.
enum class Device : std::int32_t {
    touch = -4,
    none = -3,
    first_keys = -2,
    second_keys = -1,
    first_pad = 0
};

constexpr bool is_pad(Device device) {
    return device >= Device::first_pad;
}

} // namespace ghostreef
