#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/platform/button.hpp"
#include "ghostreef/view/render/stage.hpp"

namespace ghostreef {

// The pages of How to play. Every figure on them is read from the rules.

void draw_goal_page(Stage const& stage, Rules const& rules, std::int64_t age);
void draw_cast_page(Stage const& stage, Rules const& rules, std::int64_t age);
void draw_reef_page(Stage const& stage, Rules const& rules, std::int64_t age);
void draw_tiles_page(Stage const& stage, std::int64_t age);
void draw_dives_page(Stage const& stage, std::int64_t age);
void draw_two_page(Stage const& stage, Rules const& rules, std::int64_t age);
void draw_keys_page(Stage const& stage, Bindings const& bindings);

} // namespace ghostreef
