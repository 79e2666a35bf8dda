#include "hud/hud_row.hpp"

#include <algorithm>

namespace ghostreef {

MeasuredGauge::MeasuredGauge(Stage const& stage, Gauge gauge, std::string const& widest)
    : stage_(stage), gauge_(std::move(gauge)),
      name_width_(gauge_.name.empty() ? 0 : stage.text_width(gauge_.name, TextSize::small) + 7),
      value_width_(stage.text_width(gauge_.value.size() < widest.size() ? widest : gauge_.value,
                                    TextSize::large)) {}

void MeasuredGauge::draw(int left, int room) const {
    stage_.text(gauge_.name, {left, hud_small_line}, {ink::soft, Align::left, TextSize::small});
    stage_.text(gauge_.value, {left + name_width_, hud_line},
                {gauge_.color, Align::left, TextSize::large, room - name_width_});
}

void draw_hud_band(Stage const& stage) {
    Rect const band = stage.band(0, hud_height);
    bool const is_bold = stage.canvas().display_options.high_contrast;
    stage.canvas().fill(band, is_bold ? ink::abyss : ink::night.with_alpha(215));
}

void draw_gauge(Stage const& stage, Gauge const& gauge, Align place) {
    MeasuredGauge const measured{stage, gauge};
    HudRow const row;
    int const width = std::min(measured.width(), 340);
    measured.draw(row.left + static_cast<int>(place) * (row.room() - width) / 2, width);
}

} // namespace ghostreef
