#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>

namespace ghostreef {

/// In an upright window, one column.
Stage title_stage(Stage const& whole);

/// Where the parts of the title screen stand.
struct TitleLayout {
    TitleLayout(Stage const& stage, int items);

    Rect logo{346, 30, 560, 140};
    Rect help{346, 174, 580, 58};
    Rect list;
    int row_height;
};

/// The title's scene, at the foot of the window.
void draw_title_sea_bed(Stage const& stage, std::span<Character const> cast, double ticks);

} // namespace ghostreef
