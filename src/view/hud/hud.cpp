#include "ghostreef/view/hud/hud.hpp"

#include "ghostreef/game/hunt.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/puzzle_view.hpp"
#include "hud/gauges.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

/// Text shrinks further before it is cut, but by uneven steps in a small window.
bool fits_when_shrunk(Stage const& stage, std::string const& text, TextSize size, int room) {
    return 9 * stage.text_width(text, size) <= 10 * room;
}

/// In what is left of the band. Two lines have room only at the standard size.
void draw_title(Stage const& stage, std::string const& name, Color color,
                std::string const& caption, HudRow row) {
    if (caption.empty() || name.empty()) {
        bool const is_tight = !fits_when_shrunk(stage, name + caption, TextSize::body, row.room());
        stage.text(name + caption, {row.left, hud_line + 2},
                   {name.empty() ? ink::glow : color, Align::left,
                    is_tight ? TextSize::small : TextSize::body, row.room()});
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
    Rect const band = stage.band(stage.area().y, hud_height);
    bool const is_bold = stage.canvas().display_options.high_contrast;
    stage.canvas().fill(band, is_bold ? ink::abyss : ink::night.with_alpha(215));
}

void draw_gauge(Stage const& stage, Gauge const& gauge, Align place) {
    MeasuredGauge const measured{stage, gauge};
    HudRow const row{stage};
    int const width = std::min(measured.width(), 340);
    measured.draw(row.left + static_cast<int>(place) * (row.room() - width) / 2, width);
}

void draw_hud(Stage const& stage, State const& state, Maze const& maze, Gauge const& standing,
              std::string const& caption, std::optional<DiveClock> const& dive,
              HudDetails const& details) {
    draw_hud_band(stage);
    Stage const upper = upper_hud_line(stage);
    HudRow row{stage};
    if (state.has_hunter()) {
        put_hunt_gauges(upper, state, row);
        put_gauges(stage, state, maze, dive, details, row);
        draw_title(stage, state_of_hunt_within(stage, state, row.room()), ink::pearl,
                   as_one_line(standing, caption), row);
        return;
    }
    row.put_left(
        {upper,
         {details.is_haul ? tr_in("gauge", "Haul") : tr("Score"), grouped(state.score), ink::brass},
         "00,000"});
    put_gauges(stage, state, maze, dive, details, row);
    // Fittings may have left too little room for a line, which is then better gone than cut short.
    auto const if_room = [&](std::string const& line) {
        bool const has_room =
            details.passives.empty() || fits_when_shrunk(stage, line, TextSize::small, row.room());
        return has_room ? line : "";
    };
    if (dive) {
        draw_title(stage, if_room(dive->name), ink::pearl, if_room(caption), row);
        return;
    }
    MeasuredGauge const measured{stage, standing};
    int const caption_width =
        caption.empty() ? 0 : stage.text_width(caption, TextSize::small) + HudRow::gap;
    if (measured.width() + caption_width > row.room()) {
        draw_title(stage, if_room(as_one_line(standing, "")), standing.color, if_room(caption),
                   row);
        return;
    }
    measured.draw(row.left);
    stage.text(caption, {row.right, hud_small_line}, {ink::glow, Align::right, TextSize::small});
}

void draw_puzzle_hud(Stage const& stage, Puzzle const& puzzle) {
    draw_hud_band(stage);
    Stage const upper = upper_hud_line(stage);
    HudRow row{stage};
    row.put_left({upper,
                  {tr("Steps"), std::to_string(puzzle.steps()),
                   puzzle.steps() > puzzle.par() ? ink::copper : ink::pearl},
                  "000"});
    row.put_left({upper, {tr("Par"), std::to_string(puzzle.par())}});
    HudRow lower{stage};
    draw_mine_clock(stage, puzzle, stage.area().y < 0 ? lower : row);
    upper.text(tr_data(puzzle.maze().map.name), {(row.left + row.right) / 2, hud_line},
               {ink::glow, Align::centre, TextSize::large, row.room()});
}

bool air_is_low(State const& state, Map const& map) {
    return map.air > 0 && state.life.air <= low_air;
}

} // namespace ghostreef
