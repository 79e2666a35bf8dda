#pragma once

#include "ghostreef/view/hud/hud.hpp"

#include <optional>
#include <span>
#include <string>
#include <utility>

namespace ghostreef {

inline constexpr int hud_line = hud_height / 2;
inline constexpr int hud_small_line = hud_line + 3; ///< Smaller letters stand on the same line.
inline constexpr int hud_icon = 36;

/// A gauge with room for its widest usual value, so that nothing shifts as its figures grow.
class MeasuredGauge {
public:
    MeasuredGauge(Stage const& stage, Gauge gauge, std::string const& widest = "")
        : stage_(stage), gauge_(std::move(gauge)),
          name_width_(gauge_.name.empty() ? 0 : stage.text_width(gauge_.name, TextSize::small) + 7),
          value_width_(stage.text_width(gauge_.value.size() < widest.size() ? widest : gauge_.value,
                                        TextSize::large)) {}

    [[nodiscard]] int width() const { return name_width_ + value_width_; }

    /// In less room than its width, the value is made smaller.
    void draw(int left, int room = stage_size.width) const {
        stage_.text(gauge_.name, {left, hud_small_line}, {ink::soft, Align::left, TextSize::small});
        stage_.text(gauge_.value, {left + name_width_, hud_line},
                    {gauge_.color, Align::left, TextSize::large, room - name_width_});
    }

private:
    Stage const& stage_;
    Gauge gauge_;
    int name_width_;
    int value_width_;
};

/// What is still free of the band. It is given out from both ends.
struct HudRow {
    static constexpr int edge = 14;
    static constexpr int gap = 18;

    explicit HudRow(Stage const& stage)
        : left(stage.area().x + edge), right(stage.area().right() - edge) {}

    int left;
    int right;

    [[nodiscard]] int room() const { return right - left; }

    // Both return where the piece begins.
    int take_left(int width) { return std::exchange(left, left + width + gap); }
    int take_right(int width) { return (right -= width + gap) + gap; }

    void put_left(MeasuredGauge const& gauge) { gauge.draw(take_left(gauge.width())); }
    void put_right(MeasuredGauge const& gauge) { gauge.draw(take_right(gauge.width())); }
};

void draw_bar(Stage const& stage, Rect bar, int part, int whole, Color color);

/// The tool, what points are multiplied by, and a cell for each step of the charge.
void put_lamp(Stage const& stage, Lamp const& lamp, HudDetails const& details, HudRow& row);
int lamp_width(HudDetails const& details);

void put_passives(Stage const& stage, std::span<ShownFitting const> passives, HudRow& row);

/// Where the first gauges stand: on a line of their own above the rest, if the stage has one.
Stage upper_hud_line(Stage const& stage);

/// All that stands to the right of the title, from right to left. `row` begins on the upper line,
/// and ends on the title's.
void put_gauges(Stage const& stage, State const& state, Maze const& maze,
                std::optional<DiveClock> const& dive, HudDetails const& details, HudRow& row);

} // namespace ghostreef
