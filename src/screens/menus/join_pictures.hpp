#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

// The pictures of the join screen.

inline constexpr int porthole_radius = 96;

/// A round window on the sea, with its rim in the seat's colour. An empty seat's is dark.
void draw_porthole(Stage const& stage, Point centre, int seat, bool lit);

/// Side by side: a cross of keys for each set, or a pad.
void draw_devices(Stage const& stage, Bindings const& bindings, std::span<Device const> devices,
                  Point centre);

} // namespace ghostreef
