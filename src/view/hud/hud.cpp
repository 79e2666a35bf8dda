#include "ghostreef/view/hud/hud.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

constexpr int hud_line = hud_height / 2;
constexpr int hud_small_line = hud_line + 3; ///< Smaller letters stand on the same line.
constexpr int hud_icon = 36;
constexpr int hull_icon = 31;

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

    int left = edge;
    int right = stage_size.width - edge;

    [[nodiscard]] int room() const { return right - left; }

    // Both return where the piece begins.
    int take_left(int width) { return std::exchange(left, left + width + gap); }
    int take_right(int width) { return (right -= width + gap) + gap; }

    void put_left(MeasuredGauge const& gauge) { gauge.draw(take_left(gauge.width())); }
    void put_right(MeasuredGauge const& gauge) { gauge.draw(take_right(gauge.width())); }
};

/// With less room for the title, the hulls and the pearls give up their names.
constexpr int least_title_room = 210;
constexpr int most_hull_icons = 4;
constexpr int hull_pitch = 29;
constexpr int air_tank_width = 70;

void draw_hull(Stage const& stage, State const& state, int left) {
    Point const at{left + 15, hud_line};
    if (state.has_mate()) {
        // A crew loses both at once.
        stage.sprite(sprites::submarine_of(0), at - Point{2, 6}, hull_icon * 3 / 4);
        stage.sprite(sprites::submarine_of(1), at + Point{2, 6}, hull_icon * 3 / 4);
    } else {
        stage.sprite(sprites::submarine_of(state.diver), at, hull_icon);
    }
}

MeasuredGauge hull_count(Stage const& stage, State const& state) {
    return {stage, {"", fmt::format("× {}", state.lives)}};
}

void draw_counted_hulls(Stage const& stage, State const& state, int left) {
    draw_hull(stage, state, left);
    hull_count(stage, state).draw(left + hull_pitch + 6);
}

void draw_hulls(Stage const& stage, State const& state, int left) {
    if (state.lives == 0 || state.lives > most_hull_icons) {
        draw_counted_hulls(stage, state, left);
        return;
    }
    for (int i = 0; i < state.lives; ++i) draw_hull(stage, state, left + i * hull_pitch);
}

void draw_bar(Stage const& stage, Rect bar, int part, int whole, Color color) {
    // In pixels, so that it moves as smoothly as the screen allows.
    Rect area = stage.to_pixels(bar);
    stage.canvas().fill(area, ink::selection);
    area.width = (area.width * std::clamp(part, 0, whole) + whole - 1) / whole;
    stage.canvas().fill(area, color);
}

MeasuredGauge goal_gauge(Stage const& stage, State const& state, Maze const& maze) {
    Goal const goal = maze.map.goal;
    if (goal.kind == Goal::Kind::dots)
        return {stage, {tr("Pearls"), std::to_string(state.dots_left)}, "000"};
    int const whole = goal_target(maze);
    int const done = std::min(state.goal_progress, whole);
    if (goal.kind == Goal::Kind::exit) {
        if (done == whole) return {stage, {tr("Shaft"), tr_in("shaft", "open"), ink::glow}};
        return {stage, {tr("Shaft in"), std::to_string(whole - done)}, "000"};
    }
    if (goal.kind == Goal::Kind::ghosts) {
        return {
            stage, {tr("Burst"), fmt::format("{}/{}", done, whole)}, fmt::format("{0}/{0}", whole)};
    }
    return {stage,
            {tr("Survive"), as_time(seconds_left(whole - done) * ticks_per_second)},
            as_time(whole)};
}

void put_goal(Stage const& stage, State const& state, Maze const& maze, MeasuredGauge const& gauge,
              HudRow& row) {
    int const left = row.take_right(gauge.width());
    gauge.draw(left);
    if (goal_target(maze) == 0) return;
    draw_bar(stage, {left, hud_height - 5, gauge.width(), 2}, state.goal_progress,
             goal_target(maze), ink::weed);
}

void put_count(Stage const& stage, Sprite const& icon, int cell, MeasuredGauge const& count,
               HudRow& row) {
    constexpr int icon_width = 30;
    int const left = row.take_right(icon_width + count.width());
    stage.sprite(icon, {left + 12, hud_line}, cell);
    count.draw(left + icon_width);
}

int air_width(Stage const& stage) {
    return stage.text_width(tr("Air"), TextSize::small) + 7 + air_tank_width;
}

void put_air(Stage const& stage, State const& state, Map const& map, HudRow& row) {
    Rect const tank{row.right - air_tank_width, hud_line - 6, air_tank_width, 16};
    bool const is_low = air_is_low(state, map);
    bool const is_bright = is_low && !stage.canvas().display_options.reduced_flashing &&
                           state.life.air % ticks_per_second > ticks_per_second / 2;
    Color const rim = is_low ? ink::coral : ink::frame;
    stage.text(tr("Air"), {row.take_right(air_width(stage)), hud_small_line},
               {is_low ? ink::coral : ink::soft, Align::left, TextSize::small});
    stage.panel(tank, is_bright ? ink::white : rim, ink::night);
    draw_bar(stage, tank.inset(4), state.life.air, map.air * ticks_per_second,
             is_low ? ink::coral : ink::glow);
}

constexpr int lamp_step_width = 20;
constexpr int lamp_width = 34 + Lamp::steps * (lamp_step_width + 3);

/// What points are multiplied by, and a cell for each step of the charge.
void put_lamp(Stage const& stage, Lamp const& lamp, HudRow& row) {
    int const left = row.take_right(lamp_width);
    stage.text(fmt::format("×{}", lamp.multiplier()), {left, hud_line},
               {lamp.step() > 0 ? ink::brass : ink::faint, Align::left, TextSize::large, 32});
    for (int step = 0; step < Lamp::steps; ++step) {
        draw_bar(stage,
                 {left + 37 + step * (lamp_step_width + 3), hud_line - 5, lamp_step_width, 12},
                 lamp.charge - step * Lamp::step_size, Lamp::step_size,
                 step < lamp.step() ? ink::brass : ink::faint);
    }
}

/// The depth, or a dive's time.
MeasuredGauge progress_gauge(Stage const& stage, State const& state,
                             std::optional<DiveClock> const& dive) {
    if (!dive) return {stage, {tr("Depth"), std::to_string(state.level)}};
    bool const is_late =
        dive->par_seconds > 0 && dive->ticks > std::int64_t{dive->par_seconds} * ticks_per_second;
    return {stage, {"", as_time(dive->ticks), is_late ? ink::copper : ink::pearl}};
}

/// All that stands to the right of the title, from right to left.
void put_gauges(Stage const& stage, State const& state, Maze const& maze,
                std::optional<DiveClock> const& dive, HudRow& row) {
    Map const& map = maze.map;
    bool const has_lamp = map.lamp != LampTool::none;
    MeasuredGauge const goal = goal_gauge(stage, state, maze);
    MeasuredGauge const hulls{stage, {tr("Hulls"), ""}};
    MeasuredGauge const progress = progress_gauge(stage, state, dive);
    std::string const par =
        dive && dive->par_seconds > 0
            ? tr("par {}", as_time(std::int64_t{dive->par_seconds} * ticks_per_second))
            : "";
    int const par_width = par.empty() ? 0 : 7 + stage.text_width(par, TextSize::small);
    int const hulls_width = hulls.width() + most_hull_icons * hull_pitch;

    // The keys are left out of this, or the band would change as the last one is taken.
    int const wanted = goal.width() + hulls_width + progress.width() + par_width + 3 * HudRow::gap +
                       (map.air > 0 ? air_width(stage) + HudRow::gap : 0) +
                       (has_lamp ? lamp_width + HudRow::gap : 0);
    bool const is_tight = row.room() - wanted < least_title_room;

    if (is_tight && map.goal.kind == Goal::Kind::dots) {
        put_count(stage, sprites::dot, 2 * hud_icon,
                  {stage, {"", std::to_string(state.dots_left)}, "000"}, row);
    } else {
        put_goal(stage, state, maze, goal, row);
    }
    if (is_tight) {
        draw_counted_hulls(stage, state,
                           row.take_right(hull_pitch + 6 + hull_count(stage, state).width()));
    } else {
        int const left = row.take_right(hulls_width);
        hulls.draw(left);
        draw_hulls(stage, state, left + hulls.width());
    }
    stage.text(par, {row.right, hud_small_line}, {ink::soft, Align::right, TextSize::small});
    row.right -= par_width;
    row.put_right(progress);
    if (map.air > 0) put_air(stage, state, map, row);
    if (has_lamp) put_lamp(stage, state.life.lamp, row);
    if (state.keys_left > 0) {
        put_count(stage, Sprite{&sheets::of_tile(Cell::key)}, hud_icon + 8,
                  {stage, {"", std::to_string(state.keys_left), ink::brass}}, row);
    }
}

/// In what is left of the band. Two lines have room only at the standard size.
void draw_title(Stage const& stage, std::string const& name, Color color,
                std::string const& caption, HudRow row) {
    if (caption.empty() || name.empty()) {
        stage.text(name + caption, {row.left, hud_line + 2},
                   {name.empty() ? ink::glow : color, Align::left, TextSize::body, row.room()});
        return;
    }
    bool const is_large = stage.canvas().display_options.large_text;
    if (is_large && stage.text_width(name, TextSize::small) +
                            stage.text_width(caption, TextSize::small) + HudRow::gap <=
                        row.room()) {
        stage.text(name, {row.left, hud_small_line}, {color, Align::left, TextSize::small});
        stage.text(caption, {row.right, hud_small_line},
                   {ink::glow, Align::right, TextSize::small});
        return;
    }
    TextStyle style{
        .color = color, .size = TextSize::small, .max_width = row.room(), .may_grow = false};
    stage.text(name, {row.left, hud_line - 8}, style);
    style.color = ink::glow;
    stage.text(caption, {row.left, hud_line + 8}, style);
}

/// Each seat's score, after the submarine or the helm that it has in this half, and then the half's
/// clock.
void put_hunt_gauges(Stage const& stage, State const& state, HudRow& row) {
    constexpr int icon_width = 29;
    for (int seat = 0; seat < most_seats; ++seat) {
        MeasuredGauge const score{
            stage, {"", grouped(hunt_scores(state)[seat]), seat_color(seat)}, "0,000"};
        int const left = row.take_left(icon_width + score.width());
        Sprite const wheel = scaled({&sheets::helm, 0, {}, seat_color(seat)}, 70);
        stage.sprite(seat == state.diver ? sprites::submarine_of(seat) : wheel,
                     {left + 10, hud_line}, hud_icon);
        score.draw(left + icon_width);
    }
    Ticks const left = time_left_in_half(state);
    row.put_left({stage,
                  {"", as_time(seconds_left(left) * ticks_per_second),
                   left > last_of_half ? ink::pearl : ink::coral}});
}

std::string state_of_hunt(State const& state, bool in_short) {
    if (state.diver == 0) return in_short ? tr("First half") : tr("First half: player 1 dives");
    if (hunt_winner(state) == 1)
        return in_short ? tr("Ahead") : tr("Second half: player 2 is ahead");
    std::string const score = grouped(state.first_half_score);
    return in_short ? tr("Beat {}", score) : tr("Second half: {} to beat", score);
}

/// The longest that has room. The scores and the clock beside it say the same.
std::string state_of_hunt_within(Stage const& stage, State const& state, int room) {
    for (bool const in_short : {false, true}) {
        std::string words = state_of_hunt(state, in_short);
        if (stage.text_width(words, TextSize::small) <= room) return words;
    }
    return "";
}

/// Those of the gauge and the caption that there are.
std::string as_one_line(Gauge const& gauge, std::string const& caption) {
    std::string const line = gauge.name.empty() ? gauge.value : gauge.name + ' ' + gauge.value;
    return line + (line.empty() || caption.empty() ? "" : "   ") + caption;
}

/// A light for each step that is left.
void draw_mine_clock(Stage const& stage, Puzzle const& puzzle, HudRow& row) {
    constexpr int width = 210;
    constexpr int mine = 34;
    Color const lit = fuse_is_short(puzzle) ? ink::coral : ink::brass;
    row.put_right({stage, {"", std::to_string(puzzle.fuse()), lit}, "00"});
    int const left = row.take_right(mine + width) + mine;
    auto const x_at = [&](int steps) { return left + width * steps / puzzle.full_fuse(); };
    int const gap = puzzle.full_fuse() <= 30 ? 3 : 0;
    for (int step = 0; step < puzzle.full_fuse(); ++step) {
        stage.fill({x_at(step), hud_line - 4, x_at(step + 1) - x_at(step) - gap, 8},
                   step < puzzle.fuse() ? lit : ink::selection);
    }
    stage.sprite(sprites::mine, {left - 20, hud_line}, hud_icon);
}

} // namespace

int field_bottom(Maze const& maze) {
    bool const ends_in_wall = maze.walkable.empty() || maze.walkable.back().y < maze.height() - 1;
    bool const hints_fit_on_wall =
        ends_in_wall && maze.height() * key_hints_height <= stage_size.height - hud_height;
    return stage_size.height - (hints_fit_on_wall ? 0 : key_hints_height);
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

void draw_hud(Stage const& stage, State const& state, Maze const& maze, Gauge const& standing,
              std::string const& caption, std::optional<DiveClock> const& dive) {
    draw_hud_band(stage);
    HudRow row;
    if (state.has_hunter()) {
        put_hunt_gauges(stage, state, row);
        put_gauges(stage, state, maze, dive, row);
        draw_title(stage, state_of_hunt_within(stage, state, row.room()), ink::pearl,
                   as_one_line(standing, caption), row);
        return;
    }
    row.put_left({stage, {tr("Score"), grouped(state.score), ink::brass}, "00,000"});
    put_gauges(stage, state, maze, dive, row);
    if (dive) {
        draw_title(stage, dive->name, ink::pearl, caption, row);
        return;
    }
    MeasuredGauge const measured{stage, standing};
    int const caption_width =
        caption.empty() ? 0 : stage.text_width(caption, TextSize::small) + HudRow::gap;
    if (measured.width() + caption_width > row.room()) {
        draw_title(stage, as_one_line(standing, ""), standing.color, caption, row);
        return;
    }
    measured.draw(row.left);
    stage.text(caption, {row.right, hud_small_line}, {ink::glow, Align::right, TextSize::small});
}

void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle) {
    draw_hud_band(stage);
    HudRow row;
    row.put_left({stage,
                  {tr("Steps"), std::to_string(puzzle.steps()),
                   puzzle.steps() > puzzle.par() ? ink::copper : ink::pearl},
                  "000"});
    row.put_left({stage, {tr("Par"), std::to_string(puzzle.par())}});
    draw_mine_clock(stage, puzzle, row);
    stage.text(tr_data(puzzle.maze().map.name), {(row.left + row.right) / 2, hud_line},
               {ink::glow, Align::centre, TextSize::large, row.room()});
}

bool air_is_low(State const& state, Map const& map) {
    return map.air > 0 && state.life.air <= low_air;
}

} // namespace ghostreef
