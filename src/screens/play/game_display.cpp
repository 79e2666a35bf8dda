#include "play/game_display.hpp"

#include "ghostreef/view/widgets.hpp"

namespace ghostreef {

std::vector<Hint> GameDisplay::hints() const {
    if (minds_) return {{{Button::minds}, "Minds"}, {{Button::hint}, "Heat map"}};
    return {{{Button::minds}, "Minds"}};
}

void GameDisplay::handle(WindowEvent const& event, State const& state) {
    if (event.freshly_presses(Button::minds)) minds_ = !minds_;
    if (event.freshly_presses(Button::hint) && minds_ && ++heat_ghost_ >= state.life.ghost_count)
        heat_ghost_ = -1;
}

void GameDisplay::follow(Timeline const& timeline, Events const& events, bool with_sound) {
    view_.follow(timeline.run().state(), timeline.run().level(), events);
    if (with_sound) {
        for (SoundEffect const& effect : sounds_.follow(timeline, events)) mixer_.play(effect);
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
    view_.hold();
    sounds_.hold();
}

void GameDisplay::draw(Stage const& stage, GameRun const& run, float blend, HudWords const& words,
                       Pilot const* pilot) {
    Canvas& canvas = stage.canvas();
    State const& state = run.state();
    Level const& level = run.level();
    Camera const camera = view_.camera(stage, level.maze(), blend);
    bool const minds = minds_ && state.phase <= Phase::ghost_eaten;
    Ghost const* const heated = minds && heat_ghost_ >= 0 && heat_ghost_ < state.life.ghost_count
                                    ? &state.life.ghost_slots[heat_ghost_]
                                    : nullptr;

    view_.draw_maze(canvas, camera, level, blend);
    if (heated != nullptr) {
        heat_map_.follow(level, state, *heated);
        heat_map_.draw(canvas, camera, level.maze());
    }
    if (minds && heated == nullptr) draw_plans(canvas, camera, state, level);
    if (minds && pilot != nullptr)
        draw_pilot_thoughts(canvas, camera, level.maze(), pilot->thoughts());
    view_.draw_actors(canvas, camera, level, blend);
    canvas.clip(std::nullopt);

    if (minds) draw_modes(stage, camera, state, level);
    view_.draw_words(stage, camera, level.maze(), blend);
    draw_hud(stage, state, level.maze().map, words.standing,
             heated != nullptr ? "Steps for " + level.character(*heated).name : words.caption,
             words.clock);
}

void GameDisplay::draw_call(Stage const& stage, GameRun const& run) const {
    State const& state = run.state();
    if (state.phase != Phase::ready) return;
    Camera const camera = view_.camera(stage, run.level().maze(), 1);
    Point const player = camera.pixel(state.life.player.position);
    // It hangs towards the middle of the stage, where there is always room.
    int const side = player.y < camera.field.centre().y ? 1 : -1;
    Point const tip = stage.from_pixels(player + Point{0, side * camera.tile});
    stage.fill(centred_on(tip + Point{0, side * 8}, {2, 16}), ink::brass);
    bool const is_last = state.lives == 1 && state.life.after_death;
    draw_tag(stage, tip + Point{0, side * 33}, is_last ? "Last hull. Dive!" : "Dive!", ink::brass,
             TextSize::large);
}

} // namespace ghostreef
