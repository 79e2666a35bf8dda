#pragma once

#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

inline constexpr Ticks banner_time = 170;

/// A long ghost's name and the call of its phase, from 0. It hangs from the band over the maze, and
/// is about as high as an outer wall, so that the lanes stay in sight.
void draw_phase_banner(Stage const& stage, std::span<Character const> cast, int role, int phase,
                       Ticks age);

} // namespace ghostreef
