#pragma once

#include "ghostreef/lab/observation.hpp"

namespace ghostreef {

inline constexpr int picture_tile = 16; ///< In pixels. Video encoders like multiples of it.

/// A plain picture of the whole frame: red, green and blue, row by row.
void write_picture(TurnGame const& game, Frame frame, std::uint8_t* out);

} // namespace ghostreef
