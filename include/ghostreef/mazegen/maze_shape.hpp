#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ghostreef {

/// What the generator builds: a mirrored maze of 28 x 31 tiles, or a reef of 39 x 21.
enum class MazeShape : std::uint8_t { tall, reef };

inline constexpr std::array<std::string_view, 2> maze_shape_names{"tall", "reef"};

} // namespace ghostreef
