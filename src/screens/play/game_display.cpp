#include "play/game_display.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/figure_places.hpp"
#include "ghostreef/view/play/seat_marks.hpp"

namespace ghostreef {
namespace {

/// It hangs from `pixel`, downwards if `side` is 1 and upwards if it is -1.
void draw_call_to_dive(Stage const& stage, State const& state, Point pixel, int side) {
    Point const tip = stage.from_pixels(pixel);
    stage.fill(centred_on(tip + Point{0, side * 8}, {2, 16}), ink::brass);
    bool const is_last = state.lives == 1 && state.life.after_death;
    draw_tag(stage, tip + Point{0, side * 33}, is_last ? tr("Last hull. Dive!") : tr("Dive!"),
             ink::brass, TextSize::large);
}

/// The gauges, key hints and touch buttons stand there, and must not lie on lanes.
void cover_round(Stage const& stage, Rect field) {
    Canvas& canvas = stage.canvas();
    Size const window = canvas.size();
    canvas.fill({0, 0, window.width, field.y}, ink::night);
    canvas.fill({0, field.bottom(), window.width, window.height - field.bottom()}, ink::night);
    Rect const room = stage.viewport().pixels;
    if (room.width == window.width) return;
    canvas.fill({0, field.y, room.x, field.height}, ink::night);
    canvas.fill({room.right(), field.y, window.width - room.right(), field.height}, ink::night);
}

} // namespace

std::vector<Hint> GameDisplay::hints() const {
    if (minds_) return {{{Button::minds}, tr("Minds")}, {{Button::hint}, tr("Heat map")}};
    return {{{Button::minds}, tr("Minds")}};
}

void GameDisplay::handle(WindowEvent const& event, State const& state) {
    if (event.freshly_presses(Button::minds)) minds_ = !minds_;
    if (event.freshly_presses(Button::hint) && minds_ && ++heat_ghost_ >= state.life.ghost_count)
        heat_ghost_ = -1;
}

void GameDisplay::follow(Timeline const& timeline, GameLog const& log, Events const& events,
                         bool with_sound) {
    has_ghost_team_ = has_ghost_team_ || !timeline.last_input().ghost_orders.empty();
    view_.follow(timeline.run().state(), timeline.run().level(), events);
    if (race_) race_->follow(timeline.run(), log);
    for (GameLog::NearMiss const miss : log.near_misses(timeline.tick(), timeline.tick())) {
        view_.show_near_miss(miss.submarine);
        if (with_sound) mixer_.play(Sound::near_miss);
    }
    if (with_sound) {
        for (SoundEffect const& effect : sounds_.follow(timeline, events)) mixer_.play(effect);
        for (Sign const sign : sounds_.signs()) view_.show(sign);
    } else {
        sounds_.hold();
    }
}

void GameDisplay::jump_to(State const& state) {
    view_.jump_to(state);
    heat_map_ = {}; // The maze may be another.
    sounds_.hold();
}

void GameDisplay::hold() {
    wait();
    sounds_.hold();
}

void GameDisplay::race(Rival const& rival, GameRun const& run, GameLog const& log) {
    race_.reset();
    if (rival.echo) race_.emplace(rival, run, log);
}

void GameDisplay::wait() {
    view_.hold();
    if (race_) race_->hold();
}

void GameDisplay::draw(Stage const& stage, GameRun const& run, float blend, HudWords const& words,
                       Pilot const* pilot) {
    State const& state = run.state();
    Level const& level = run.level();
    Camera const first = view_.camera(stage, level.maze(), blend);
    draw_field(stage, first, run, blend, pilot);
    if (first.pane) {
        Camera const second = view_.camera(stage, level.maze(), blend, 1);
        draw_field(stage, second, run, blend, pilot);
        draw_divider(stage.canvas(), first.window(stage.canvas()), second.window(stage.canvas()));
        draw_way_to_seat(stage, first, view_.figure_of_seat(level, 1, blend), 1);
        draw_way_to_seat(stage, second, view_.figure_of_seat(level, 0, blend), 0);
    }
    if (first.scrolls) cover_round(stage, first.field);
    Ghost const* const heated = heated_ghost(state);
    HudDetails details = view_.hud_details(level);
    details.is_haul = run.setup().is_descent();
    draw_hud(stage, state, level.maze(), words.standing,
             heated != nullptr ? tr("Steps for {}", tr_data(level.character(*heated).name))
                               : words.caption,
             words.clock, details);
    if (race_) race_->draw_split(stage);
    view_.draw_banner(stage, level);
}

void GameDisplay::draw_call(Stage const& stage, GameRun const& run) const {
    State const& state = run.state();
    if (state.phase != Phase::ready) return;
    Maze const& maze = run.level().maze();
    for (int seat = 0; seat < state.seats(); ++seat) {
        Camera const camera = view_.camera(stage, maze, 1, seat);
        bool const dives = !state.is_hunter(seat);
        if (!dives && steered_ghost(state) == nullptr) continue;
        Point const start = camera.pixel(place_of_seat(state, seat));
        // The call hangs towards the middle of the stage, where there is always room.
        int const side = start.y < camera.field.centre().y ? 1 : -1;
        if (state.seats() == 1) {
            draw_start_ring(stage, camera, place_of_seat(state, seat), state.phase_age);
        } else {
            draw_start_pin(stage, camera, view_.figure_of_seat(run.level(), seat, 1), side,
                           camera.tile * (dives ? 2 : 3) / 3, seat);
        }
        // One call is enough for a crew that is seen together.
        if (dives && (seat == state.diver || camera.pane))
            draw_call_to_dive(stage, state, start + Point{0, side * camera.tile}, side);
    }
}

Ghost const* GameDisplay::heated_ghost(State const& state) const {
    bool const is_shown = minds_ && state.phase <= Phase::ghost_eaten && heat_ghost_ >= 0 &&
                          heat_ghost_ < state.life.ghost_count;
    return is_shown ? &state.life.ghost_slots[heat_ghost_] : nullptr;
}

void GameDisplay::draw_field(Stage const& stage, Camera const& camera, GameRun const& run,
                             float blend, Pilot const* pilot) {
    Canvas& canvas = stage.canvas();
    State const& state = run.state();
    Level const& level = run.level();
    bool const minds = minds_ && state.phase <= Phase::ghost_eaten;

    canvas.shift = view_.jolt(canvas, camera);
    view_.draw_maze(canvas, camera, level, blend);
    if (Ghost const* const heated = heated_ghost(state)) {
        heat_map_.follow(level, state, *heated);
        heat_map_.draw(canvas, camera, level.maze());
    } else if (minds && !has_ghost_team_) {
        draw_plans(canvas, camera, state, level);
    }
    if (minds && pilot != nullptr)
        draw_pilot_thoughts(canvas, camera, level.maze(), pilot->thoughts());
    if (race_) race_->draw_echo(stage, camera, run, blend);
    view_.draw_overview(stage, camera, level);
    view_.draw_actors(canvas, camera, level, blend);
    canvas.shift = {};
    canvas.clip(camera.pane);

    if (minds) draw_modes(stage, camera, state, level);
    view_.draw_words(stage, camera);
    view_.draw_signs(stage, camera, level, blend);
    canvas.clip(std::nullopt);
}

} // namespace ghostreef
