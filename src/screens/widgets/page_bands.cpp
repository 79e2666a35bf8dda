#include "widgets/page_bands.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <vector>

namespace ghostreef {
namespace {

constexpr Rect above_bands{page_area.x - 6, 8, 480, page_area.y - 8};

std::vector<Rect> parts_of(std::span<PageBand const> bands) {
    constexpr Rect inside = page_area.inset(10);
    std::vector parts{above_bands};
    for (int top = page_area.y; PageBand const band : bands) {
        int const width = band.columns == 1 ? above_bands.width : inside.width / band.columns;
        int const left = stage_middle - width * band.columns / 2;
        for (int column = 0; column < band.columns; ++column)
            parts.push_back({left + column * width, top, width, band.bottom - top});
        top = band.bottom;
    }
    return parts;
}

} // namespace

int band_width(Stage const& stage) {
    return (stage.is_upright() ? above_bands.width : page_area.width) - 40;
}

Stage stacked_bands(Stage const& whole, std::span<PageBand const> bands) {
    return bands.empty() ? whole : whole.stacking(parts_of(bands));
}

void draw_banded_pane(Stage const& stage, std::span<PageBand const> bands) {
    if (!stage.is_upright() || bands.empty()) {
        draw_pane(stage, page_area);
        return;
    }
    // Its corner lies in the heading's part, and it reaches down behind all the others.
    Rect pane{page_area.x, page_area.y - 2, above_bands.width - 12, -above_bands.height};
    for (Rect const part : parts_of(bands)) pane.height += part.height;
    draw_pane(stage, pane);
}

} // namespace ghostreef
