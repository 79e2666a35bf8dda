#include "ghostreef/session/game_run.hpp"

namespace ghostreef {

GameRun::GameRun(GameSetup setup)
    : setup_(std::make_shared<GameSetup const>(std::move(setup))),
      level_(setup_->mode->level(*setup_, setup_->level, {})) {
    start();
}

void GameRun::restart(std::uint64_t seed) {
    auto const next = std::make_shared<GameSetup>(*setup_);
    next->seed = seed;
    if (next->generates_mazes()) next->mode = next->mode->anew();
    if (next->generates_mazes() || level_.number() != next->level)
        level_ = next->mode->level(*next, next->level, {});
    setup_ = next;
    start();
}

void GameRun::start() {
    state_ = new_game(level_, setup_->seed, setup_->seating());
    state_.lives = setup_->mode->lives(*setup_->rules.values);
}

Events GameRun::advance(Input const& first, Input const& second) {
    if (state_.phase == Phase::cleared && level_is_over(state_, level_)) {
        std::optional<int> const next = next_level();
        if (!next) return {};
        setup_->mode->go_on(*setup_, state_, level_, *next);
    } else if (is_half_time(state_)) {
        level_ = setup_->mode->level(*setup_, setup_->level, {});
        state_ = change_sides(state_, level_, setup_->seed);
        state_.lives = setup_->mode->lives(*setup_->rules.values);
    }
    return step(state_, level_, first, second);
}

void GameRun::restore(State const& state) {
    if (state.level != level_.number() || state.route != state_.route)
        level_ = setup_->mode->level(*setup_, state.level, state.route);
    state_ = state;
}

Stars GameRun::stars() const {
    return setup_->dive() != nullptr ? stars_for(win_in(state_), *setup_->dive()) : Stars{};
}

} // namespace ghostreef
