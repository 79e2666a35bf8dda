#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ghostreef {

std::string to_base64(std::string_view bytes);

/// None if it lacks its padding, or has any other character.
std::optional<std::string> from_base64(std::string_view text);

} // namespace ghostreef
