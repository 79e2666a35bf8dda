#include "widgets/dialog_box.hpp"

#include "ghostreef/view/widgets.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int dialog_padding = 22;
constexpr int dialog_title_height = 44;

} // namespace

Rect draw_dialog_box(Stage const& stage, std::string const& title, std::string const& text,
                     Aside const& aside, Size controls) {
    int const widest = aside.draw ? controls.width : 720;
    int const line = Stage::line_height(TextSize::body);
    int const most_lines = (stage_size.height - 160 - controls.height) / line;
    std::vector<std::string> const lines = stage.wrap(text, widest, TextSize::body);
    int const shown = std::min(static_cast<int>(lines.size()), most_lines);
    int width = std::max(controls.width, stage.text_width(title, TextSize::large));
    for (int i = 0; i < shown; ++i)
        width = std::max(width, stage.text_width(lines[i], TextSize::body));

    int const above_controls = dialog_title_height + shown * line + (shown > 0 ? 14 : 0);
    int const height = above_controls + controls.height;
    int const beside = aside.draw ? aside.size.width + 2 * dialog_padding : 0;
    Rect const inside =
        centred_on({stage_middle, 274}, {beside + width, std::max(height, aside.size.height)});
    draw_plaque(stage, inside.inset(-dialog_padding));
    if (aside.draw) {
        aside.draw(stage, {inside.x, inside.centre().y - aside.size.height / 2});
        stage.fill({inside.x + beside - dialog_padding, inside.y, 1, inside.height}, ink::frame);
    }

    Rect const column{inside.x + beside, inside.centre().y - height / 2, width, height};
    int const middle = column.centre().x;
    bool const is_prose = shown > 3;
    stage.text(title, {middle, column.y + 14}, {ink::brass, Align::centre, TextSize::large});
    stage.paragraph(text, {is_prose ? column.x : middle, column.y + dialog_title_height + line / 2},
                    {ink::pearl, is_prose ? Align::left : Align::centre, TextSize::body, widest},
                    most_lines);
    return {middle - controls.width / 2, column.y + above_controls, controls.width,
            controls.height};
}

Rect draw_docked_box(Stage const& stage, Rect box, std::string const& title) {
    constexpr int margin = 6;
    draw_plaque(stage, box);
    stage.text(title, {box.centre().x, box.y + 28}, {ink::brass, Align::centre, TextSize::large});
    int const top = box.y + dialog_title_height + 2 * margin;
    return {box.x + margin, top, box.width - 2 * margin, box.bottom() - margin - top};
}

} // namespace ghostreef
