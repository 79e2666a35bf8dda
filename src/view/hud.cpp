#include "ghostreef/view/hud.hpp"

#include "ghostreef/view/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int hud_edge = 14;
constexpr int hud_line = hud_height / 2;
constexpr int hud_icon = 36;

int name_width(Stage const& stage, Gauge const& gauge) {
    return gauge.name.empty() ? 0 : stage.text_width(gauge.name, TextSize::small) + 7;
}

int gauge_width(Stage const& stage, Gauge const& gauge) {
    return name_width(stage, gauge) + stage.text_width(gauge.value, TextSize::large);
}

/// Returns where it ends.
int draw_gauge_between(Stage const& stage, Gauge const& gauge, int left, int right) {
    // A little lower, the smaller letters stand on the same line.
    stage.text(gauge.name, {left, hud_line + 3}, {ink::soft, Align::left, TextSize::small});
    int const x = left + name_width(stage, gauge);
    stage.text(gauge.value, {x, hud_line}, {gauge.color, Align::left, TextSize::large, right - x});
    return left + gauge_width(stage, gauge);
}

void draw_hulls(Stage const& stage, int hulls, int left, int right) {
    constexpr int most_icons = 4;
    constexpr int pitch = 29;
    int const x = draw_gauge_between(stage, {"Hulls", hulls == 0 ? "0" : ""}, left, right) + 15;
    for (int i = 0; i < (hulls > most_icons ? 1 : hulls); ++i)
        stage.sprite(sprites::submarine, {x + i * pitch, hud_line}, hud_icon);
    if (hulls > most_icons)
        stage.text(fmt::format("× {}", hulls), {x + 20, hud_line},
                   {ink::pearl, Align::left, TextSize::large});
}

/// A light for each step that is left.
void draw_mine_clock(Stage const& stage, Puzzle const& puzzle) {
    constexpr Rect lights{690, hud_line - 4, 220, 8};
    auto const x_at = [&](int steps) {
        return lights.x + lights.width * steps / puzzle.full_fuse();
    };
    int const gap = puzzle.full_fuse() <= 30 ? 3 : 0;
    Color const lit = puzzle.fuse() <= 2 ? ink::coral : ink::brass;
    for (int step = 0; step < puzzle.full_fuse(); ++step) {
        stage.fill({x_at(step), lights.y, x_at(step + 1) - x_at(step) - gap, lights.height},
                   step < puzzle.fuse() ? lit : ink::selection);
    }
    stage.sprite(sprites::mine, {lights.x - 20, hud_line}, hud_icon);
    stage.text(std::to_string(puzzle.fuse()), {stage_size.width - hud_edge, hud_line},
               {lit, Align::right, TextSize::large});
}

} // namespace

int field_bottom(Maze const& maze) {
    bool const hints_fit_on_wall =
        maze.height() * key_hints_height <= stage_size.height - hud_height;
    return stage_size.height - (hints_fit_on_wall ? 0 : key_hints_height);
}

void draw_hud_band(Stage const& stage) {
    stage.canvas().fill(stage.band(0, hud_height), ink::night.with_alpha(215));
}

void draw_gauge(Stage const& stage, Gauge const& gauge, Align place) {
    int const width = std::min(gauge_width(stage, gauge), 340);
    int const left =
        hud_edge + static_cast<int>(place) * (stage_size.width - 2 * hud_edge - width) / 2;
    draw_gauge_between(stage, gauge, left, left + width);
}

void draw_hud(Stage const& stage, State const& state, Gauge const& standing,
              std::string const& caption) {
    // Each has a fixed place, so that nothing shifts as the figures grow.
    constexpr int standing_x = 176;
    constexpr int depth_x = 564;
    constexpr int hulls_x = 668;
    constexpr int pearls_x = 842;
    draw_hud_band(stage);
    draw_gauge_between(stage, {"Score", grouped(state.score), ink::brass}, hud_edge, standing_x);
    int const taken = draw_gauge_between(stage, standing, standing_x, depth_x);
    stage.text(caption, {depth_x - 24, hud_line + 3},
               {ink::glow, Align::right, TextSize::small, depth_x - 36 - taken});
    draw_gauge_between(stage, {"Depth", std::to_string(state.level)}, depth_x, hulls_x);
    draw_hulls(stage, state.lives, hulls_x, pearls_x);
    draw_gauge_between(stage, {"Pearls", std::to_string(state.dots_left)}, pearls_x,
                       stage_size.width);
}

void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle) {
    constexpr int par_x = 130;
    draw_hud_band(stage);
    draw_gauge(stage,
               {"Steps", std::to_string(puzzle.steps()),
                puzzle.steps() > puzzle.par() ? ink::copper : ink::pearl},
               Align::left);
    draw_gauge_between(stage, {"Par", std::to_string(puzzle.par())}, par_x, stage_middle);
    draw_gauge(stage, {"", puzzle.maze().map.name, ink::glow}, Align::centre);
    draw_mine_clock(stage, puzzle);
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, 1, ',');
    return digits;
}

std::string as_time(std::int64_t ticks) {
    std::int64_t const seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace ghostreef
