#include "ghostreef/view/hud.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/view/widgets.hpp"
#include "ghostreef/words/tr.hpp"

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

void draw_hulls(Stage const& stage, State const& state, int left, int right) {
    int const hulls = state.lives;
    constexpr int most_icons = 4;
    constexpr int pitch = 29;
    int const x = draw_gauge_between(stage, {tr("Hulls"), hulls == 0 ? "0" : ""}, left, right) + 15;
    for (int i = 0; i < (hulls > most_icons ? 1 : hulls); ++i) {
        Point const at{x + i * pitch, hud_line};
        if (state.seating == Seating::crew) {
            // A crew loses both at once.
            stage.sprite(sprites::submarine_of(0), at - Point{2, 6}, hud_icon * 3 / 4);
            stage.sprite(sprites::submarine_of(1), at + Point{2, 6}, hud_icon * 3 / 4);
        } else {
            stage.sprite(sprites::submarine_of(state.diver), at, hud_icon);
        }
    }
    if (hulls > most_icons)
        stage.text(fmt::format("× {}", hulls), {x + 20, hud_line},
                   {ink::pearl, Align::left, TextSize::large});
}

void draw_bar(Stage const& stage, Rect bar, int part, int whole, Color color) {
    // In pixels, so that it moves as smoothly as the screen allows.
    Rect area = stage.to_pixels(bar);
    stage.canvas().fill(area, ink::selection);
    area.width = (area.width * std::clamp(part, 0, whole) + whole - 1) / whole;
    stage.canvas().fill(area, color);
}

void draw_goal(Stage const& stage, State const& state, Goal goal, int left) {
    if (goal.kind == Goal::Kind::dots) {
        draw_gauge_between(stage, {tr("Pearls"), std::to_string(state.dots_left)}, left,
                           stage_size.width);
        return;
    }
    bool const is_hunt = goal.kind == Goal::Kind::ghosts;
    int const whole = goal_target(goal);
    int const done = std::min(state.goal_progress, whole);
    Gauge const gauge =
        is_hunt ? Gauge{tr("Burst"), fmt::format("{}/{}", done, whole)}
                : Gauge{tr("Survive"), as_time(seconds_left(whole - done) * ticks_per_second)};
    left = std::min(left, stage_size.width - hud_edge / 2 - gauge_width(stage, gauge));
    draw_gauge_between(stage, gauge, left, stage_size.width);
    draw_bar(stage, {left, hud_height - 5, stage_size.width - hud_edge - left, 2}, done, whole,
             ink::weed);
}

// These three are laid from right to left, and return where the next one ends.

int draw_air(Stage const& stage, State const& state, Map const& map, int right) {
    int const left = right - 112;
    bool const is_low = air_is_low(state, map);
    bool const is_bright = is_low && !stage.canvas().comfort.reduced_flashing &&
                           state.life.air % ticks_per_second > ticks_per_second / 2;
    Color const rim = is_low ? ink::coral : ink::frame;
    Rect const tank{left + 26, hud_line - 6, 70, 16};
    stage.text(tr("Air"), {left, hud_line + 3},
               {is_low ? ink::coral : ink::soft, Align::left, TextSize::small});
    stage.panel(tank, is_bright ? ink::white : rim, ink::night);
    draw_bar(stage, tank.inset(4), state.life.air, map.air * ticks_per_second,
             is_low ? ink::coral : ink::glow);
    return left;
}

int draw_keys_left(Stage const& stage, int keys, int right) {
    int const left = right - (keys < 10 ? 60 : 84);
    stage.sprite(sprites::key, {left + 12, hud_line}, hud_icon + 8);
    stage.text(std::to_string(keys), {left + 30, hud_line},
               {ink::brass, Align::left, TextSize::large});
    return left;
}

int draw_dive_time(Stage const& stage, DiveClock const& dive, int right) {
    constexpr int par_width = 78;
    int const par_x = right - (dive.par_seconds > 0 ? par_width : 10);
    std::int64_t const par = std::int64_t{dive.par_seconds} * ticks_per_second;
    if (par > 0) {
        stage.text(tr("par {}", as_time(par)), {par_x, hud_line + 3},
                   {ink::soft, Align::left, TextSize::small});
    }
    stage.text(
        as_time(dive.ticks), {par_x - 7, hud_line},
        {par > 0 && dive.ticks > par ? ink::copper : ink::pearl, Align::right, TextSize::large});
    return par_x - (dive.ticks < 600 * ticks_per_second ? 72 : 86);
}

void draw_title(Stage const& stage, std::string const& name, std::string const& caption, int left,
                int right) {
    if (caption.empty()) {
        stage.text(name, {left, hud_line + 2},
                   {ink::pearl, Align::left, TextSize::body, right - left});
        return;
    }
    stage.text(name, {left, hud_line - 8},
               {ink::pearl, Align::left, TextSize::small, right - left});
    stage.text(caption, {left, hud_line + 8},
               {ink::glow, Align::left, TextSize::small, right - left});
}

/// Each seat's score, after the submarine or the helm that it has in this half, and then the half's
/// clock. Returns where they end.
int draw_hunt_gauges(Stage const& stage, State const& state) {
    constexpr int width = 112;
    constexpr int clock_x = hud_edge + most_seats * width;
    for (int seat = 0; seat < most_seats; ++seat) {
        int const left = hud_edge + seat * width;
        Sprite const helm = scaled({&sheets::helm, 0, {}, seat_color(seat)}, 70);
        stage.sprite(seat == state.diver ? sprites::submarine_of(seat) : helm,
                     {left + 10, hud_line}, hud_icon);
        draw_gauge_between(stage, {"", grouped(hunt_scores(state)[seat]), seat_color(seat)},
                           left + 29, left + width);
    }
    Ticks const left = time_left_in_half(state);
    draw_gauge_between(stage,
                       {"", as_time(seconds_left(left) * ticks_per_second),
                        left > last_of_half ? ink::pearl : ink::coral},
                       clock_x, stage_size.width);
    return clock_x + 58;
}

std::string state_of_hunt(State const& state, bool in_short) {
    if (state.diver == 0) return in_short ? tr("First half") : tr("First half: player 1 dives");
    if (hunt_winner(state) == 1)
        return in_short ? tr("Ahead") : tr("Second half: player 2 is ahead");
    std::string const score = grouped(state.first_half_score);
    return in_short ? tr("Beat {}", score) : tr("Second half: {} to beat", score);
}

/// Those of the gauge and the caption that there are.
std::string as_one_line(Gauge const& gauge, std::string const& caption) {
    std::string const line = gauge.name.empty() ? gauge.value : gauge.name + ' ' + gauge.value;
    return line + (line.empty() || caption.empty() ? "" : "   ") + caption;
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

void draw_hud(Stage const& stage, State const& state, Map const& map, Gauge const& standing,
              std::string const& caption, std::optional<DiveClock> const& dive) {
    // Each has a fixed place, so that nothing shifts as the figures grow.
    constexpr int standing_x = 176;
    constexpr int depth_x = 564;
    constexpr int hulls_x = 668;
    constexpr int goal_x = 842;
    draw_hud_band(stage);
    draw_hulls(stage, state, hulls_x, goal_x);
    draw_goal(stage, state, map.goal, goal_x);

    int right = dive ? draw_dive_time(stage, *dive, hulls_x) : depth_x;
    if (map.air > 0) right = draw_air(stage, state, map, right);
    if (state.keys_left > 0) right = draw_keys_left(stage, state.keys_left, right);
    if (!dive)
        draw_gauge_between(stage, {tr("Depth"), std::to_string(state.level)}, depth_x, hulls_x);
    if (state.seating == Seating::hunt) {
        draw_title(stage, state_of_hunt(state, right < depth_x), as_one_line(standing, caption),
                   draw_hunt_gauges(stage, state), right - 8);
        return;
    }
    draw_gauge_between(stage, {tr("Score"), grouped(state.score), ink::brass}, hud_edge,
                       standing_x);
    if (dive) {
        draw_title(stage, dive->name, caption, standing_x, right - 8);
        return;
    }
    // Beside air and keys there may be room for only one of the two, and the caption is the news.
    bool const is_crowded =
        right < depth_x && !caption.empty() &&
        gauge_width(stage, standing) + stage.text_width(caption, TextSize::small) >
            right - 36 - standing_x;
    int const taken =
        is_crowded ? standing_x : draw_gauge_between(stage, standing, standing_x, right);
    stage.text(caption, {right - 24, hud_line + 3},
               {ink::glow, Align::right, TextSize::small, right - 36 - taken});
}

bool air_is_low(State const& state, Map const& map) {
    return map.air > 0 && state.life.air <= low_air;
}

void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle) {
    constexpr int par_x = 130;
    draw_hud_band(stage);
    draw_gauge(stage,
               {tr("Steps"), std::to_string(puzzle.steps()),
                puzzle.steps() > puzzle.par() ? ink::copper : ink::pearl},
               Align::left);
    draw_gauge_between(stage, {tr("Par"), std::to_string(puzzle.par())}, par_x, stage_middle);
    draw_gauge(stage, {"", tr_data(puzzle.maze().map.name), ink::glow}, Align::centre);
    draw_mine_clock(stage, puzzle);
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3)
        digits.insert(at, tr_in("thousands separator", ","));
    return digits;
}

std::string as_time(std::int64_t ticks) {
    std::int64_t const seconds = ticks / ticks_per_second;
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

} // namespace ghostreef
