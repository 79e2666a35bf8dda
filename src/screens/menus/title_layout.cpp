#include "menus/title_layout.hpp"

#include "ghostreef/view/scenes/title_scene.hpp"
#include "widgets/menu.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr Rect title_column{0, 0, 400, 660};
constexpr int most_title_rows = 7;

} // namespace

Stage title_stage(Stage const& whole) {
    return whole.filling(title_column);
}

TitleLayout::TitleLayout(Stage const& stage, int items) : row_height(Menu::row_height) {
    int const rows = std::min(items, most_title_rows);
    if (stage.is_upright()) {
        row_height = 48;
        logo = {60, 64, 280, 70};
        list = {32, 196, title_column.width - 64, rows * row_height};
        help = {20, list.bottom() + 22, title_column.width - 40, 72};
        return;
    }
    // Above it is the room for the button that goes back, and for the section's name.
    if (stage.is_touched()) row_height = std::min(392 / rows, 62);
    list = centred_on({176, stage.is_touched() ? 322 : 264}, {288, rows * row_height});
}

void draw_title_sea_bed(Stage const& stage, std::span<Character const> cast, double ticks) {
    Rect scene{320, 0, 612, 280};
    if (!stage.is_upright()) {
        // The backdrop's sea bed is at the foot of the window, which may be below the stage.
        scene.y = stage.from_pixels({0, stage.canvas().size().height * 25 / 27}).y - scene.height;
        draw_title_scene(stage, cast, scene, ticks);
        return;
    }
    // It gets what the longest list and its help leave, if that is enough.
    constexpr int top = 606;
    constexpr int least_height = 110;
    Rect const room{0, top, title_column.width, stage.area().bottom() - top};
    if (room.height < least_height) return;
    Stage const below{stage.canvas(), {stage.to_pixels(room), stage.viewport().density}};
    draw_title_scene(below.showing(scene), cast, scene, ticks);
}

} // namespace ghostreef
