#include "ghostreef/view/hud.hpp"

#include "ghostreef/view/figures.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int edge = 10;
constexpr int icon = 22;
constexpr int icon_row = 554;
constexpr int icon_pitch = 19;

void draw_spare_lives(Stage const& stage, State const& state) {
    constexpr int most_icons = 5;
    bool const one_in_play = state.phase != Phase::dying && state.phase != Phase::game_over;
    int const spare = state.lives - (one_in_play ? 1 : 0);
    for (int i = 0; i < (spare > most_icons ? 1 : spare); ++i) {
        stage.sprite(chomping({}), {edge + 8 + i * icon_pitch, icon_row}, icon);
    }
    if (spare > most_icons)
        stage.text(fmt::format("×{}", spare), {edge + 20, icon_row}, {ink::yellow});
}

/// The bonus of this level and of those just before it, from the right.
void draw_bonus_row(Stage const& stage, Level const& level) {
    int const count = std::min(level.number(), 6);
    for (int i = 0; i < count; ++i) {
        Bonus const bonus = level.rules().difficulty(level.number() - (count - 1 - i)).bonus;
        stage.sprite(sprites::bonus(bonus),
                     {stage_size.width - edge - 8 - i * icon_pitch, icon_row}, icon);
    }
}

} // namespace

void draw_gauge(Stage const& stage, Gauge const& gauge, Align place) {
    int const x = edge + static_cast<int>(place) * (stage_middle - edge);
    int const room = place == Align::centre ? 170 : 125;
    bool const fits = stage.text_width(gauge.value, TextSize::body) <= room;
    stage.text(gauge.name, {x, 14}, {ink::soft, place, TextSize::body, room});
    stage.text(gauge.value, {x, 35},
               {gauge.color, place, fits ? TextSize::body : TextSize::small, room});
}

void draw_hud(Stage const& stage, State const& state, Level const& level, Gauge const& middle,
              std::string const& caption) {
    draw_gauge(stage, {"SCORE", grouped(state.score)}, Align::left);
    draw_gauge(stage, middle, Align::centre);
    draw_gauge(stage, {"LEVEL", grouped(state.level)}, Align::right);
    draw_spare_lives(stage, state);
    draw_bonus_row(stage, level);
    bool const fits = stage.text_width(caption, TextSize::body) <= 200;
    stage.text(caption, {stage_middle, icon_row - 3},
               {ink::cyan, Align::centre, fits ? TextSize::body : TextSize::small, 200});
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

} // namespace ghostreef
