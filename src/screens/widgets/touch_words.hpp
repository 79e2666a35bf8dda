#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <string>
#include <string_view>

namespace ghostreef {

/// Stands for the name of the lamp's key while a finger plays. It is never shown.
inline constexpr std::string_view tap_as_key = "(tap)";

/// Translated. For a finger, the shipped notes that speak of keys are put in other words.
std::string note_on(Stage const& stage, Map const& map);

} // namespace ghostreef
