#pragma once

#include "ghostreef/view/render/canvas.hpp"

#include <span>
#include <string>
#include <vector>

namespace ghostreef {

/// Names each text of a frame that is cut short, leaves the window or its panel, or runs into
/// another.
std::vector<std::string> overflows_in(std::span<Drawn const> frame, Size window);

/// The words of a frame in the pseudo-language that are still English.
std::vector<std::string> english_in(std::span<Drawn const> frame);

} // namespace ghostreef
