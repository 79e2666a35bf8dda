#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/view/render/stage.hpp"
#include "widgets/page_bands.hpp"

#include <cstdint>
#include <string>

namespace ghostreef {

/// All that a first run needs to know, as a card.
void draw_descent_lesson(Stage const& stage, Rules const& rules, Fitting const& tool, Point centre,
                         std::string const& lamp_key, std::int64_t age);

/// The pages of How to play: that lesson, the tools and the hazards, and the passives.
int descent_help_pages(Rules const& rules);
std::vector<PageBand> descent_help_bands(Rules const& rules, int page);
void draw_descent_help(Stage const& stage, Rules const& rules, int page,
                       std::string const& lamp_key, std::int64_t age);

} // namespace ghostreef
