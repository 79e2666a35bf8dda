#include "echoes/race_display.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/hud/widgets.hpp"
#include "ghostreef/view/play/maze_view.hpp"

#include <utility>

namespace ghostreef {

RaceDisplay::RaceDisplay(Rival rival, GameRun const& run, GameLog const& log)
    : rival_(std::move(rival)), level_(run.state().level), quarters_(quarters_done(run)),
      is_on_route_(!rival_.echo->submarines(run.state(), 0).empty()) {
    move_figures(run.state(), log);
}

void RaceDisplay::follow(GameRun const& run, GameLog const& log) {
    constexpr Ticks split_time = 5 * ticks_per_second / 2;
    State const& state = run.state();
    split_left_ = std::max(split_left_ - 1, 0);
    if (std::exchange(level_, state.level) != state.level) {
        quarters_ = 0;
        figures_.clear();
        bool const was_on_route =
            std::exchange(is_on_route_, !rival_.echo->submarines(state, 0).empty());
        split_ = {tr("The echo did not come this way"), ink::soft};
        split_left_ = was_on_route && !is_on_route_ ? split_time : 0;
    }
    move_figures(state, log);
    if (run.is_won()) {
        split_left_ = 0; // The result tells of the finish.
        return;
    }
    if (quarters_done(run) <= quarters_) return;
    quarters_ = quarters_done(run);
    if (std::optional<Lead> const lead = rival_.echo->split(run)) {
        split_ = margin_of(*lead);
        split_left_ = split_time;
    }
}

void RaceDisplay::hold() {
    for (Figure& figure : figures_) figure.before = figure.now;
}

void RaceDisplay::draw_echo(Stage const& stage, Camera const& camera, GameRun const& run,
                            float blend) const {
    State const& state = run.state();
    Maze const& maze = run.level().maze();
    Canvas& canvas = stage.canvas();
    for (Figure const& figure : figures_) {
        Position const place = between(figure.before, figure.now, blend, maze);
        draw_in_maze(canvas, camera, maze, echo_sprite(figure.bearing, state.tick), place, 185);
    }
}

void RaceDisplay::draw_split(Stage const& stage) const {
    constexpr Point place{stage_middle, hud_height + 14};
    if (split_left_ > 0) {
        draw_tag(stage, place, split_.words, split_.color);
    } else if (is_introducing_) {
        draw_tag(stage, place, tr("Echo: {}", result_by(rival_.name, rival_.echo->performance())),
                 ink::glow, TextSize::small);
    }
}

void RaceDisplay::move_figures(State const& state, GameLog const& log) {
    std::int64_t const age = state.tick - log.dive_at(state.tick).tick;
    std::span const submarines = rival_.echo->submarines(state, age);
    is_introducing_ = !submarines.empty() && age < 3 * ticks_per_second;
    bool const appears = figures_.empty();
    figures_.resize(submarines.size());
    for (std::size_t index = 0; index < submarines.size(); ++index) {
        auto const [position, heading] = submarines[index];
        Figure& figure = figures_[index];
        if (appears) figure = {position, position, Bearing{}.settled(heading)};
        figure.before = std::exchange(figure.now, position);
        figure.bearing.follow(heading);
    }
}

} // namespace ghostreef
