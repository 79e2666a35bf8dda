#include "hud/gauges.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int tool_cell = 30;
constexpr int lamp_step_width = 20;
constexpr int charge_width = 34 + Lamp::steps * (lamp_step_width + 3);

/// One that has just acted stands on a lit plate, and swells unless nothing may pulse.
void draw_fitting(Stage const& stage, ShownFitting fitting, Point centre, int cell) {
    Canvas& canvas = stage.canvas();
    int swelling = 0;
    if (fitting.pulse > 0) {
        stage.panel(centred_on(centre, {cell + 2, cell + 2}), ink::brass, ink::frame);
        if (canvas.display_options.has_jolts()) swelling = 2 * (4 * fitting.pulse / pulse_time);
    }
    // Each size is cut from the sheet anew, so that must stay loaded.
    canvas.prepare_sheet(sheets::emblems, stage.to_pixels(cell));
    canvas.sprite(sprites::emblem(fitting.look), stage.to_pixels(centre),
                  stage.to_pixels(cell + swelling),
                  fitting.is_ready || fitting.pulse > 0 ? 255 : 90);
}

} // namespace

int lamp_width(HudDetails const& details) {
    return charge_width + (details.tool ? tool_cell + 6 : 0);
}

void put_lamp(Stage const& stage, Lamp const& lamp, HudDetails const& details, HudRow& row) {
    int const start = row.take_right(lamp_width(details));
    if (details.tool)
        draw_fitting(stage, *details.tool, {start + tool_cell / 2, hud_line}, tool_cell);
    int const left = start + lamp_width(details) - charge_width;
    stage.text(fmt::format("×{}", lamp.multiplier()), {left, hud_line},
               {lamp.step() > 0 ? ink::brass : ink::faint, Align::left, TextSize::large, 32});
    for (int step = 0; step < Lamp::steps; ++step) {
        draw_bar(stage,
                 {left + 37 + step * (lamp_step_width + 3), hud_line - 5, lamp_step_width, 12},
                 lamp.charge - step * Lamp::step_size, Lamp::step_size,
                 step < lamp.step() ? ink::brass : ink::faint);
    }
}

void put_passives(Stage const& stage, std::span<ShownFitting const> passives, HudRow& row) {
    constexpr int title_room = 120;
    constexpr int largest_pitch = 26;
    constexpr int small_pitch = hud_height / 2;
    if (passives.empty()) return;
    row.right += HudRow::gap / 2;
    auto const count = static_cast<int>(passives.size());
    // They grow smaller, then take two lines, then the title's room, and at last overlap.
    int const line_pitch = std::min((row.room() - title_room - HudRow::gap) / count, largest_pitch);
    int const lines = line_pitch >= small_pitch || count == 1 ? 1 : 2;
    int const columns = (count + lines - 1) / lines;
    int const cell = std::max(line_pitch, small_pitch) - 1;
    int const pitch = std::clamp(row.room() / columns, 1, cell + 1);
    int const left = row.take_right(columns * pitch) + pitch / 2;
    for (bool const is_lit : {false, true}) {
        for (int index = 0; index < count; ++index) {
            if ((passives[index].pulse > 0) != is_lit) continue;
            draw_fitting(stage, passives[index],
                         {left + index / lines * pitch,
                          hud_height * (2 * (index % lines) + 1) / (2 * lines)},
                         cell);
        }
    }
}

} // namespace ghostreef
