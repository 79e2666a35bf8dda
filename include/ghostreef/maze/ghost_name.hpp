#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ghostreef {

enum class GhostName : std::uint8_t { blinky, pinky, inky, clyde, greendy, friendy };

inline constexpr int max_ghosts = 6;
inline constexpr std::array<GhostName, max_ghosts> all_ghosts{
    GhostName::blinky, GhostName::pinky,   GhostName::inky,
    GhostName::clyde,  GhostName::greendy, GhostName::friendy};
inline constexpr std::array<std::string_view, max_ghosts> ghost_names{
    "blinky", "pinky", "inky", "clyde", "greendy", "friendy"};

constexpr int index_of(GhostName name) {
    return static_cast<int>(name);
}

constexpr std::string_view name_of(GhostName name) {
    return ghost_names[index_of(name)];
}

} // namespace ghostreef
