#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ghostreef {

/// What the generator builds: a mirrored maze of 28 x 31 tiles, a reef of 39 x 21, or a small one
/// of 33 x 18.
enum class MazeShape : std::uint8_t { tall, reef, small };

inline constexpr std::array<std::string_view, 3> maze_shape_names{"tall", "reef", "small"};

} // namespace ghostreef
