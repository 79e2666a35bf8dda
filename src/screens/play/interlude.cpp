#include "play/interlude.hpp"

#include "ghostreef/view/hud.hpp"
#include "ghostreef/view/widgets.hpp"
#include "steering.hpp"
#include "widgets/cast_list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

constexpr Point middle_of_field{stage_middle, (hud_height + stage_size.height) / 2 - 8};

/// Returns the box.
Rect draw_card(Stage const& stage, std::span<Character const> cast, std::span<Role const> roles,
               std::int64_t age) {
    constexpr Size cell{432, 94};
    constexpr int title_height = 56;
    auto const count = static_cast<int>(roles.size());
    int const columns = count > 2 ? 2 : 1;
    int const rows = (count + columns - 1) / columns;
    Rect const box = centred_on(
        middle_of_field, {columns * cell.width + 28, title_height + rows * cell.height + 24});
    draw_plaque(stage, box);
    stage.text(count == 1 ? "A ghost wakes" : "Ghosts wake", {stage_middle, box.y + 32},
               {ink::brass, Align::centre, TextSize::large});
    for (int i = 0; i < count; ++i) {
        draw_introduction(stage, cast, roles[i],
                          {box.x + 14 + i % columns * cell.width,
                           box.y + title_height + i / columns * cell.height, cell.width,
                           cell.height},
                          age);
    }
    return box;
}

void draw_summary(Stage const& stage, State const& state, Logbook const& log) {
    Logbook::Dive const& dive = log.dive_at(state.tick);
    std::int64_t const cleared = dive.cleared.value_or(state.tick);
    Rect const box = centred_on(middle_of_field, {440, 150});
    draw_plaque(stage, box);
    stage.text(fmt::format("Depth {} is clear", state.level), {stage_middle, box.y + 38},
               {ink::pearl, Align::centre, TextSize::heading, box.width - 20});
    int const y = box.y + 102;
    draw_tally(stage, {stage_middle - 134, y}, as_time(cleared - dive.tick), "Time");
    draw_tally(stage, {stage_middle, y}, grouped(log.ghosts_eaten(dive.tick, cleared)),
               "Ghosts burst");
    draw_tally(stage, {stage_middle + 134, y}, grouped(state.lives), "Hulls left");
}

} // namespace

bool Interlude::holds(GameRun const& run, Logbook const& log) {
    Kind const kind = due(run, log);
    Logbook::Dive const& dive = log.dive_at(run.state().tick);
    Ticks const time = reading_time(kind, run, dive);
    if (held_for_ < time) {
        ++held_for_;
        return true;
    }
    if (time > 0) put_away(kind, dive);
    held_for_ = 0;
    return false;
}

bool Interlude::dismiss(WindowEvent const& event, GameRun const& run, Logbook const& log) {
    Kind const kind = due(run, log);
    // Hands are still steering when the last pearl is taken, and must not sweep the summary away.
    bool const steers = fresh_direction(event) && (kind == Kind::card || held_for_ > 0);
    bool const asks =
        event.freshly_presses(Button::confirm) || event.kind == WindowEvent::Kind::click;
    if (kind == Kind::none || !(steers || asks)) return false;
    put_away(kind, log.dive_at(run.state().tick));
    return true;
}

void Interlude::restart() {
    put_away_ = {};
    held_for_ = 0;
}

void Interlude::draw(Stage const& stage, GameRun const& run, Logbook const& log) const {
    State const& state = run.state();
    Kind const kind = due(run, log);
    if (kind == Kind::summary) draw_summary(stage, state, log);
    if (kind != Kind::card) return;
    Logbook::Dive const& dive = log.dive_at(state.tick);
    Rect const box =
        draw_card(stage, run.level().rules().cast, dive.newcomers, state.tick + held_for_);
    if (held_for_ == 0) return;
    // A line that runs out shows that the card will go by itself.
    int const left = 160 - 160 * held_for_ / std::max(reading_time(kind, run, dive), held_for_);
    stage.fill(centred_on({stage_middle, box.bottom() - 12}, {2 * left, 2}), ink::copper);
}

Interlude::Kind Interlude::due(GameRun const& run, Logbook const& log) const {
    State const& state = run.state();
    Rules::Pauses const& pauses = run.level().rules().pauses;
    Logbook::Dive const& dive = log.dive_at(state.tick);
    Kind kind = Kind::none;
    // Each leaves a part of its pause free, to see the maze in.
    if (state.phase == Phase::cleared) {
        if (state.phase_age >= pauses.cleared / 4) kind = Kind::summary;
    } else if (state.phase == Phase::ready && !dive.newcomers.empty() &&
               state.tick - dive.tick <= pauses.ready * 2 / 3) {
        kind = Kind::card;
    }
    return put_away_ == std::pair{kind, dive.tick} ? Kind::none : kind;
}

Ticks Interlude::reading_time(Kind kind, GameRun const& run, Logbook::Dive const& dive) const {
    constexpr Ticks for_a_line = 3 * ticks_per_second / 2;
    if (kind == Kind::summary) return level_is_over(run.state(), run.level()) ? for_a_line : 0;
    if (kind == Kind::none || run.state().tick != dive.tick) return 0;
    auto const unread = static_cast<Ticks>(
        std::ranges::count_if(dive.newcomers, [this](Role role) { return !introduced_[role]; }));
    return unread == 0 ? 0 : (unread + 2) * for_a_line;
}

void Interlude::put_away(Kind kind, Logbook::Dive const& dive) {
    put_away_ = {kind, dive.tick};
    held_for_ = 0;
    for (Role const role : dive.newcomers) introduced_.set(role);
}

} // namespace ghostreef
