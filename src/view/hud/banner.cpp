#include "ghostreef/view/hud/banner.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>

namespace ghostreef {

void draw_phase_banner(Stage const& stage, std::span<Character const> cast, int role, int phase,
                       Ticks age) {
    constexpr int height = 31;
    constexpr int end_width = 58;
    constexpr int gap = 16;
    Canvas& canvas = stage.canvas();
    Character const& character = cast[role];
    Color const color = color_of(cast, role, canvas.display_options);
    std::string const name = tr_data(character.name);
    std::string const call = phase > 0 && phase <= std::ssize(character.calls)
                                 ? tr_data(character.calls[phase - 1])
                                 : "";
    int const name_width = std::min(stage.text_width(name, TextSize::large), 240);
    int const call_width = std::min({stage.text_width(call, TextSize::large), 560,
                                     stage.area().width - name_width - gap - 2 * end_width});
    int const width = name_width + (call.empty() ? 0 : gap + call_width) + 2 * end_width;

    // It slides out from under the band, and back.
    int const hidden =
        canvas.display_options.idle(std::max(height - 4 * std::min(age + 1, banner_time - age), 0));
    Rect const area{stage_middle - width / 2, hud_height - hidden, width, height};
    int const line = area.centre().y;
    canvas.clip(stage.band(hud_height, stage.area().bottom()));
    stage.panel(area, color,
                mix(ink::abyss, color, canvas.display_options.high_contrast ? 0 : 0.14F));
    stage.text(name, {area.x + end_width, line}, {color, Align::left, TextSize::large, name_width});
    stage.text(call, {area.right() - end_width, line},
               {ink::pearl, Align::right, TextSize::large, call_width});
    GhostState const state = phase > 0 ? GhostState::roused : GhostState::swimming;
    int const cell = has_great_head(character) ? 28 : 36;
    stage.sprite(ghost_sprite(character, color, Direction::right, 0, state),
                 {area.x + end_width / 2, line}, cell);
    stage.sprite(ghost_sprite(character, color, Direction::left, 0, state),
                 {area.right() - end_width / 2, line}, cell);
    canvas.clip(std::nullopt);
}

} // namespace ghostreef
