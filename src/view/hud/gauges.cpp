#include "hud/gauges.hpp"

#include "ghostreef/game/goal.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/sprites/serpent.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr int hull_icon = 31;

/// With less room for the title, the hulls and the pearls give up their names.
constexpr int least_title_room = 210;
constexpr int most_hull_icons = 4;
constexpr int hull_pitch = 29;
constexpr int air_tank_width = 70;

void draw_hull(Stage const& stage, State const& state, HullShape shape, int left) {
    Point const at{left + 15, hud_line};
    if (state.has_mate()) {
        // A crew loses both at once.
        stage.sprite(sprites::submarine_of(0, shape), at - Point{2, 6}, hull_icon * 3 / 4);
        stage.sprite(sprites::submarine_of(1), at + Point{2, 6}, hull_icon * 3 / 4);
    } else {
        stage.sprite(sprites::submarine_of(state.diver, shape), at, hull_icon);
    }
}

MeasuredGauge hull_count(Stage const& stage, State const& state) {
    return {stage, {"", fmt::format("× {}", state.lives)}};
}

void draw_counted_hulls(Stage const& stage, State const& state, HullShape shape, int left) {
    draw_hull(stage, state, shape, left);
    hull_count(stage, state).draw(left + hull_pitch + 6);
}

void draw_hulls(Stage const& stage, State const& state, HullShape shape, int left) {
    if (state.lives == 0 || state.lives > most_hull_icons) {
        draw_counted_hulls(stage, state, shape, left);
        return;
    }
    for (int i = 0; i < state.lives; ++i) draw_hull(stage, state, shape, left + i * hull_pitch);
}

/// What is left of a map's goal, over a bar unless `whole` is 0.
struct GoalGauge {
    static constexpr int icon_width = 24;

    MeasuredGauge words;
    int part = 0;
    int whole = 0;
    Color color = ink::weed;
    std::optional<Sprite> icon{}; ///< What is counted. It stands after the figure.

    [[nodiscard]] int width() const { return words.width() + (icon ? icon_width : 0); }
};

GoalGauge shaft_gauge(Stage const& stage, State const& state, Maze const& maze,
                      bool last_dot_pays) {
    Sprite const pearl = scaled(sprites::dot, 200);
    int const whole = goal_target(maze);
    if (state.goal_progress < whole) {
        return {{stage,
                 {tr("Shafts need"), std::to_string(whole - state.goal_progress)},
                 whole < 100 ? "00" : "000"},
                state.goal_progress,
                whole,
                ink::weed,
                pearl};
    }
    if (!last_dot_pays || state.dots_left == 0)
        return {{stage, {tr("Shaft"), tr_in("shaft", "open"), ink::glow}}, whole, whole};
    // Translators: before the number of pearls that are left until a bonus.
    return {{stage, {tr("Bonus needs"), std::to_string(state.dots_left), ink::brass}, "00"},
            maze.dots - whole - state.dots_left,
            maze.dots - whole,
            ink::brass,
            pearl};
}

GoalGauge prey_gauge(Stage const& stage, Prey prey) {
    // Translators: of a long ghost, before the number of its pieces that are left.
    std::string const phase = prey.phases > 1 ? tr("Phase {}/{}", prey.phase, prey.phases) : "";
    return {{stage, {phase, std::to_string(prey.pieces), ink::coral}, "00"},
            prey.pieces,
            prey.length,
            ink::coral,
            scaled(part_sprite({BodyPart::Kind::tail, {}, {.mirrored = true}}, ink::coral, 0,
                               GhostState::swimming),
                   62)};
}

GoalGauge goal_gauge(Stage const& stage, State const& state, Maze const& maze,
                     HudDetails const& details) {
    Goal const goal = maze.map.goal;
    if (goal.kind == Goal::Kind::dots)
        return {{stage, {tr("Pearls"), std::to_string(state.dots_left)}, "000"}};
    if (goal.kind == Goal::Kind::exit)
        return shaft_gauge(stage, state, maze, details.last_dot_pays);
    if (details.prey) return prey_gauge(stage, *details.prey);
    int const whole = goal_target(maze);
    int const done = std::min(state.goal_progress, whole);
    if (goal.kind == Goal::Kind::ghosts) {
        return {{stage,
                 {tr("Burst"), fmt::format("{}/{}", done, whole)},
                 fmt::format("{0}/{0}", whole)},
                done,
                whole};
    }
    return {{stage,
             {tr("Survive"), as_time(seconds_left(whole - done) * ticks_per_second)},
             as_time(whole)},
            done,
            whole};
}

void put_goal(Stage const& stage, GoalGauge const& goal, HudRow& row) {
    int const left = row.take_right(goal.width());
    goal.words.draw(left);
    if (goal.icon) stage.sprite(*goal.icon, {left + goal.width() - 11, hud_line - 1}, hud_icon);
    if (goal.whole > 0)
        draw_bar(stage, {left, hud_height - 5, goal.width(), 2}, goal.part, goal.whole, goal.color);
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

/// The depth, or a dive's time.
MeasuredGauge progress_gauge(Stage const& stage, State const& state,
                             std::optional<DiveClock> const& dive) {
    if (!dive) return {stage, {tr("Depth"), std::to_string(state.level)}};
    bool const is_late =
        dive->par_seconds > 0 && dive->ticks > std::int64_t{dive->par_seconds} * ticks_per_second;
    return {stage, {"", as_time(dive->ticks), is_late ? ink::copper : ink::pearl}};
}

} // namespace

void draw_bar(Stage const& stage, Rect bar, int part, int whole, Color color) {
    // In pixels, so that it moves as smoothly as the screen allows.
    Rect area = stage.to_pixels(bar);
    stage.canvas().fill(area, ink::selection);
    area.width = (area.width * std::clamp(part, 0, whole) + whole - 1) / whole;
    stage.canvas().fill(area, color);
}

Stage upper_hud_line(Stage const& stage) {
    return stage.moved({0, stage.area().y});
}

void put_gauges(Stage const& stage, State const& state, Maze const& maze,
                std::optional<DiveClock> const& dive, HudDetails const& details, HudRow& row) {
    Map const& map = maze.map;
    bool const has_lamp = !map.lamp.empty();
    Stage const upper = upper_hud_line(stage);
    GoalGauge const goal = goal_gauge(upper, state, maze, details);
    MeasuredGauge const hulls{upper, {tr("Hulls"), ""}};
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
                       (has_lamp ? lamp_width(details) + HudRow::gap : 0) +
                       static_cast<int>(details.passives.size()) * hud_line;
    bool const is_tight = row.room() - wanted < least_title_room;

    if (is_tight && map.goal.kind == Goal::Kind::dots) {
        put_count(upper, sprites::dot, 2 * hud_icon,
                  {upper, {"", std::to_string(state.dots_left)}, "000"}, row);
    } else {
        put_goal(upper, goal, row);
    }
    if (is_tight) {
        draw_counted_hulls(upper, state, details.shape,
                           row.take_right(hull_pitch + 6 + hull_count(stage, state).width()));
    } else {
        int const left = row.take_right(hulls_width);
        hulls.draw(left);
        draw_hulls(upper, state, details.shape, left + hulls.width());
    }
    if (stage.area().y < 0) row = HudRow{stage};
    stage.text(par, {row.right, hud_small_line}, {ink::soft, Align::right, TextSize::small});
    row.right -= par_width;
    row.put_right(progress);
    if (map.air > 0) put_air(stage, state, map, row);
    if (has_lamp) put_lamp(stage, state.life.lamp, details, row);
    if (state.keys_left > 0) {
        put_count(stage, Sprite{&sheets::of_tile(Cell::key)}, hud_icon + 8,
                  {stage, {"", std::to_string(state.keys_left), ink::brass}}, row);
    }
    put_passives(stage, details.passives, row);
}

} // namespace ghostreef
