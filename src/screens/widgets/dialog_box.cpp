#include "widgets/dialog_box.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int dialog_padding = 22;
constexpr int dialog_title_height = 44;

struct DialogLayout {
    Rect inside;
    Rect column; ///< The title, the text and the controls.
    int widest_text = 0;
    int text_height = 0;
};

DialogLayout lay_out_dialog(Stage const& stage, std::string const& title, std::string const& text,
                            SidePicture const& picture, Size controls) {
    constexpr Point centre{stage_middle, 274};
    int widest = picture.draw ? controls.width : 720;
    int highest = stage_size.height - 160 - controls.height;
    if (stage.adapts()) highest = std::max(highest, stage.is_upright() ? 480 : 120);
    if (stage.is_upright()) widest = std::max({controls.width, picture.size.width, 330});
    Size const whole = stage.paragraph_size(text, {.max_width = widest});
    int const text_height = std::min(whole.height, highest);
    int const title_width = std::min(stage.text_width(title, TextSize::large), widest);
    int const width =
        std::max({controls.width, title_width, text_height < whole.height ? widest : whole.width});
    int const height =
        dialog_title_height + text_height + (text.empty() ? 0 : 14) + controls.height;

    if (stage.is_upright()) {
        int const above = picture.draw ? picture.size.height + dialog_padding : 0;
        Rect const inside =
            centred_on(centre, {std::max(width, picture.size.width), above + height});
        return {
            inside, {centre.x - width / 2, inside.y + above, width, height}, widest, text_height};
    }
    int const beside = picture.draw ? picture.size.width + 2 * dialog_padding : 0;
    Rect const inside = centred_on(centre, {beside + width, std::max(height, picture.size.height)});
    return {inside,
            {inside.x + beside, inside.centre().y - height / 2, width, height},
            widest,
            text_height};
}

} // namespace

Stage framed_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                        SidePicture const& picture, Size controls) {
    constexpr int margin = 6;
    return stage.showing(lay_out_dialog(stage, title, text, picture, controls)
                             .inside.inset(-dialog_padding - margin));
}

Rect draw_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                     SidePicture const& picture, Size controls) {
    auto const [inside, column, widest, text_height] =
        lay_out_dialog(stage, title, text, picture, controls);
    draw_plaque(stage, inside.inset(-dialog_padding));
    if (picture.draw && stage.is_upright()) {
        picture.draw(stage, {inside.centre().x - picture.size.width / 2, inside.y});
        stage.fill({inside.x, column.y - dialog_padding / 3, inside.width, 1}, ink::frame);
    } else if (picture.draw) {
        picture.draw(stage, {inside.x, inside.centre().y - picture.size.height / 2});
        stage.fill({column.x - dialog_padding, inside.y, 1, inside.height}, ink::frame);
    }

    int const middle = column.centre().x;
    bool const is_prose = stage.wrap(text, widest, TextSize::body).size() > 3;
    stage.text(title, {middle, column.y + 14},
               {ink::brass, Align::centre, TextSize::large, column.width});
    stage.paragraph_within(
        text, {is_prose ? column.x : middle, column.y + dialog_title_height},
        {ink::pearl, is_prose ? Align::left : Align::centre, TextSize::body, widest}, text_height);
    return {middle - controls.width / 2, column.bottom() - controls.height, controls.width,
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
