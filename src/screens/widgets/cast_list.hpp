#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

/// The stage on which each of these explanations fits such an area, so that all have one size.
Stage fitted_to_explain(Stage const& stage, Size area, std::span<std::string const> texts);

/// A name over a few lines, cut to fit `area`. `note` stands after the name. Returns the middle of
/// the room that it leaves for a picture.
Point draw_explanation(Stage const& stage, Rect area, std::string const& name, Color color,
                       std::string const& text, std::string const& note = "");

/// The same for a ghost's figure, name and habit.
void draw_introduction(Stage const& stage, std::span<Character const> cast, int role, Rect area,
                       std::int64_t age, std::string const& note = "");

/// The whole cast side by side, with their names. Those that are not `present` are dim.
void draw_cast_row(Stage const& stage, std::span<Character const> cast,
                   std::span<Role const> present, Rect area);

} // namespace ghostreef
