#pragma once

#include "ghostreef/game/rules.hpp"

#include <cstddef>
#include <functional>
#include <map>
#include <string>

namespace ghostreef {

inline constexpr int max_picture_side = 256;
inline constexpr std::size_t max_picture_bytes = std::size_t{1} << 20U;

/// Gives the bytes of a picture by the name that a rules file has for it, or throws a `UserError`.
using PictureFinder = std::function<std::string(std::string const& name)>;

/// The PNG files of the cast, by those names.
std::map<std::string, std::string> pictures_of(Rules const& rules);

} // namespace ghostreef
