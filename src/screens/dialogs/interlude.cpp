#include "dialogs/interlude.hpp"

#include "dialogs/briefing.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/number_text.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/sprites/figures.hpp"
#include "input/human_input.hpp"
#include "widgets/seat_figures.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <vector>

namespace ghostreef {

namespace {

constexpr Point middle_of_field{stage_middle, (hud_height + stage_size.height) / 2 - 8};

/// A dive does not start while its player reads.
constexpr Ticks until_dismissed = std::numeric_limits<Ticks>::max();

constexpr char const* lesson_card = "descent";

std::string card_of(Character const& ghost) {
    return "ghost:" + ghost.id;
}

std::string words_about(Map const& map) {
    return fmt::format("{}{}{}{}{}", map.name, map.note, goal_in_words(map), map.lamp,
                       map.fittings);
}

void draw_summary(Stage const& stage, State const& state, Maze const& maze, GameLog const& log) {
    GameLog::Dive const& dive = log.dive_at(state.tick);
    std::int64_t const cleared = dive.cleared.value_or(state.tick);
    // It leaves the submarine in view, as that celebrates.
    int const side = 2 * state.life.player.tile().y < maze.height() ? 1 : -1;
    int const more = (stage.area().bottom() - stage_size.height) / 2;
    Rect const box = centred_on(middle_of_field + Point{0, more + (150 + more) * side},
                                {std::min(540, stage.area().width - 12), 150});
    draw_plaque(stage, box);
    stage.text(tr("Depth {} is clear", state.level), {stage_middle, box.y + 38},
               {ink::pearl, Align::centre, TextSize::heading, box.width - 20});
    int const y = box.y + 102;
    draw_tally(stage, {stage_middle - 192, y}, as_time(cleared - dive.tick), tr("Time"));
    draw_tally(stage, {stage_middle - 64, y}, grouped(log.ghosts_eaten(dive.tick, cleared)),
               tr("Ghosts burst"));
    draw_tally(stage, {stage_middle + 64, y},
               std::to_string(log.near_misses(dive.tick, cleared).size()), tr("Near misses"));
    draw_tally(stage, {stage_middle + 192, y}, grouped(state.lives), tr("Hulls left"));
}

/// The score to beat, and who does what in the second half.
void draw_half_time(Stage const& whole, GameRun const& run, Point centre, std::int64_t age) {
    Rect const box = centred_on(centre, {560, 340});
    Stage const stage = whole.showing(box.inset(-6));
    draw_plaque(stage, box);
    stage.text(tr("Half time: change sides"), {centre.x, box.y + 40},
               {ink::pearl, Align::centre, TextSize::heading, box.width - 24});
    stage.text(tr("The score to beat"), {centre.x, box.y + 88}, {ink::soft, Align::centre});
    stage.text(grouped(hunt_scores(run.state())[0]), {centre.x, box.y + 124},
               {ink::brass, Align::centre, TextSize::heading});
    stage.fill({box.x + 40, box.y + 160, box.width - 80, 1}, ink::frame);

    Point const hunter{centre.x - 130, box.y + 228};
    Point const diver{centre.x + 130, hunter.y};
    draw_hunter(stage, run.level().rules().cast, 0, hunter, 100, age);
    draw_submarine(stage, diver, 124, age, Direction::right, false, 1);
    stage.text(tr("{} hunts", player_name(0)), hunter + Point{0, 76},
               {seat_color(0), Align::centre, TextSize::large});
    stage.text(tr("{} dives", player_name(1)), diver + Point{0, 76},
               {seat_color(1), Align::centre, TextSize::large});
}

/// Whether a map has a note, or asks for anything but pearls in clear water.
bool has_something_to_tell(Map const& map) {
    return !map.note.empty() || map.goal != Goal{} || map.air > 0 || map.light > 0 ||
           !map.lamp.empty() || !map.fittings.empty();
}

/// A player is told of each ghost and tile once, so that later runs have one page to a reef.
Briefing briefing_of_reef(Level const& level, DiveProgress const* seen) {
    Briefing card{.tells_reef = true};
    if (seen == nullptr) return card;
    card.teaches = !seen->has_seen(lesson_card) && level.gear().tool() != nullptr;
    for (GhostSpawn const& spawn : level.spawns()) {
        Character const& ghost = level.rules().cast[spawn.role];
        // The lair's page is all about the long one.
        if (ghost.length == 0 && !seen->has_seen(card_of(ghost)) &&
            std::ranges::count(card.ghosts, spawn.role) == 0)
            card.ghosts.push_back(spawn.role);
    }
    for (Feature const& feature : features_of_reef(level)) {
        if (!seen->has_seen(std::string{feature.card.id})) card.features.push_back(feature);
    }
    return card;
}

} // namespace

bool Interlude::holds(GameRun const& run, GameLog const& log) {
    Kind const kind = due(run, log);
    GameLog::Dive const& dive = log.dive_at(run.state().tick);
    Ticks const time = reading_time(kind, run, dive);
    if (held_for_ < time) {
        ++held_for_;
        return true;
    }
    if (time > 0) turn_page(kind, run, dive);
    held_for_ = 0;
    return time > 0 && page_ > 0;
}

bool Interlude::dismiss(WindowEvent const& event, GameRun const& run, GameLog const& log) {
    Kind const kind = due(run, log);
    // Hands are still steering when the last pearl is taken, and must not sweep the summary away.
    bool const steers =
        fresh_direction(event) && (kind == Kind::card || (kind == Kind::summary && held_for_ > 0));
    bool const asks =
        event.freshly_presses(Button::confirm) || event.kind == WindowEvent::Kind::click;
    // A half can end in the middle of a chase, with a thumb on the button that also swaps ghosts.
    if (is_half_time(run.state()) && asks_swap(event) && held_for_ < ticks_per_second) return false;
    if (kind == Kind::none || !(steers || asks)) return false;
    turn_page(kind, run, log.dive_at(run.state().tick));
    return true;
}

void Interlude::restart() {
    has_told_half_time_ = false;
    put_away_ = {Kind::none, 0};
    page_ = 0;
    held_for_ = 0;
}

void Interlude::draw(Stage const& stage, GameRun const& run, GameLog const& log,
                     std::string const& lamp_key) const {
    State const& state = run.state();
    Kind const kind = due(run, log);
    if (kind == Kind::summary) draw_summary(stage, state, run.level().maze(), log);
    if (kind == Kind::half_time)
        draw_half_time(stage, run, middle_of_field, state.tick + held_for_);
    if (kind != Kind::card) return;
    GameLog::Dive const& dive = log.dive_at(state.tick);
    Briefing const card = briefing(run, dive);
    Ticks const time = reading_time(kind, run, dive);
    std::optional<int> line_left;
    if (held_for_ > 0 && time != until_dismissed)
        line_left = 2 * (160 - 160 * held_for_ / std::max(time, held_for_));
    draw_briefing(stage, card, run, middle_of_field, std::min(page_, card.pages() - 1), lamp_key,
                  state.tick + held_for_, line_left);
}

Interlude::Kind Interlude::due(GameRun const& run, GameLog const& log) const {
    State const& state = run.state();
    Rules::Pauses const& pauses = run.level().rules().pauses;
    GameLog::Dive const& dive = log.dive_at(state.tick);
    // Each leaves a part of its pause free, to see the maze in.
    bool const is_beginning =
        state.phase == Phase::ready && state.tick - dive.tick <= pauses.ready * 2 / 3;
    if (!has_told_half_time_ &&
        (is_half_time(state) || (is_beginning && dive.tick == log.second_half())))
        return Kind::half_time;
    Kind kind = Kind::none;
    if (state.phase == Phase::cleared) {
        if (state.phase_age >= pauses.cleared / 4 && !run.is_won() && !run.setup().is_descent())
            kind = Kind::summary;
    } else if (is_beginning && briefing(run, dive).pages() > 0) {
        kind = Kind::card;
    }
    return put_away_ == std::pair{kind, dive.tick} ? Kind::none : kind;
}

Briefing Interlude::briefing(GameRun const& run, GameLog::Dive const& dive) const {
    if (run.setup().is_descent()) return briefing_of_reef(run.level(), seen_);
    Map const& map = run.level().maze().map;
    bool const is_dive = run.setup().dive() != nullptr;
    auto const is_new = [this](std::string const& card) {
        return seen_ != nullptr && !seen_->has_seen(card);
    };
    Briefing card{(is_dive || has_something_to_tell(map)) && words_about(map) != told_};
    for (Role const role : dive.newcomers) {
        if (!is_dive || is_new(card_of(run.level().rules().cast[role])))
            card.ghosts.push_back(role);
    }
    for (Feature const& feature : features_of(run.level())) {
        if ((is_dive || !feature.is_basic()) && is_new(std::string{feature.card.id}))
            card.features.push_back(feature);
    }
    std::span<Fitting const* const> const fittings = run.level().gear().fittings();
    if (card.tells_map) card.fittings.assign(fittings.begin(), fittings.end());
    return card;
}

Ticks Interlude::reading_time(Kind kind, GameRun const& run, GameLog::Dive const& dive) const {
    constexpr Ticks for_a_line = 3 * ticks_per_second / 2;
    if (kind == Kind::summary) return level_is_over(run.state(), run.level()) ? for_a_line : 0;
    if (kind == Kind::half_time) return until_dismissed;
    if (kind == Kind::none || run.state().tick != dive.tick) return 0;
    if (run.setup().dive() != nullptr || run.setup().is_descent()) return until_dismissed;
    Briefing const card = briefing(run, dive);
    auto const unread = static_cast<Ticks>(
        std::ranges::count_if(card.ghosts, [this](Role role) { return !introduced_[role]; }) +
        2 * std::ssize(card.features) + std::ssize(card.fittings) + (card.tells_map ? 2 : 0));
    return unread == 0 ? 0 : (unread / card.pages() + 2) * for_a_line;
}

void Interlude::turn_page(Kind kind, GameRun const& run, GameLog::Dive const& dive) {
    held_for_ = 0;
    has_told_half_time_ |= kind == Kind::half_time;
    if (kind == Kind::card) {
        Briefing const card = briefing(run, dive);
        if (++page_ < card.pages()) return;
        mark_read(card, run);
    }
    page_ = 0;
    put_away_ = {kind, dive.tick};
    for (Role const role : dive.newcomers) introduced_.set(role);
}

void Interlude::mark_read(Briefing const& card, GameRun const& run) {
    told_ = words_about(run.level().maze().map);
    if (seen_ == nullptr) return;
    for (Feature const& feature : card.features) seen_->mark_seen(std::string{feature.card.id});
    if (card.teaches) seen_->mark_seen(lesson_card);
    if (run.setup().dive() == nullptr && !card.tells_reef) return;
    for (Role const role : card.ghosts) seen_->mark_seen(card_of(run.level().rules().cast[role]));
}

} // namespace ghostreef
