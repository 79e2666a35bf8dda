#include "widgets/dialog_box.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int dialog_padding = 22;
constexpr int dialog_title_height = 44;

} // namespace

Rect draw_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                     SidePicture const& picture, Size controls) {
    int const widest = picture.draw ? controls.width : 720;
    TextStyle style{ink::pearl, Align::centre, TextSize::body, widest};
    Size const whole = stage.paragraph_size(text, style);
    int const text_height = std::min(whole.height, stage_size.height - 160 - controls.height);
    int const title_width = std::min(stage.text_width(title, TextSize::large), widest);
    int const width =
        std::max({controls.width, title_width, text_height < whole.height ? widest : whole.width});

    int const above_controls = dialog_title_height + text_height + (text.empty() ? 0 : 14);
    int const height = above_controls + controls.height;
    int const beside = picture.draw ? picture.size.width + 2 * dialog_padding : 0;
    Rect const inside =
        centred_on({stage_middle, 274}, {beside + width, std::max(height, picture.size.height)});
    draw_plaque(stage, inside.inset(-dialog_padding));
    if (picture.draw) {
        picture.draw(stage, {inside.x, inside.centre().y - picture.size.height / 2});
        stage.fill({inside.x + beside - dialog_padding, inside.y, 1, inside.height}, ink::frame);
    }

    Rect const column{inside.x + beside, inside.centre().y - height / 2, width, height};
    int const middle = column.centre().x;
    bool const is_prose = stage.wrap(text, widest, style.size).size() > 3;
    if (is_prose) style.align = Align::left;
    stage.text(title, {middle, column.y + 14}, {ink::brass, Align::centre, TextSize::large, width});
    stage.paragraph_within(text, {is_prose ? column.x : middle, column.y + dialog_title_height},
                           style, text_height);
    return {middle - controls.width / 2, column.y + above_controls, controls.width,
            controls.height};
}

Rect draw_docked_box(Stage const& stage, Rect box, std::string const& title) {
    constexpr int margin = 6;
    draw_plaque(stage, box);
    stage.text(title, {box.centre().x, box.y + 28},
               {ink::brass, Align::centre, TextSize::large, box.width - 4 * margin});
    int const top = box.y + dialog_title_height + 2 * margin;
    return {box.x + margin, top, box.width - 2 * margin, box.bottom() - margin - top};
}

} // namespace ghostreef
