#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/view/stage.hpp"

#include <span>

namespace ghostreef {

/// A ghost's figure, name and habit, cut to fit `area`. `note` stands after the name.
void draw_introduction(Stage const& stage, std::span<Character const> cast, int role, Rect area,
                       std::int64_t age, std::string const& note = "");

/// The whole cast side by side, with their names. Those that are not `present` are dim.
void draw_cast_row(Stage const& stage, std::span<Character const> cast,
                   std::span<Role const> present, Rect area);

} // namespace ghostreef
