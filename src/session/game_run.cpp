#include "ghostreef/session/game_run.hpp"

namespace ghostreef {

GameRun::GameRun(GameSetup setup)
    : setup_(std::move(setup)), level_(make_level(setup_.level)),
      state_(new_game(level_, setup_.seed, setup_.seating())) {
    state_.lives = setup_.mode->lives(*setup_.rules.values);
}

Events GameRun::advance(Input const& first, Input const& second) {
    if (state_.phase == Phase::cleared && level_is_over(state_, level_)) {
        std::optional<int> const next = next_level();
        if (!next) return {};
        level_ = make_level(*next);
        start_level(state_, level_);
    } else if (is_half_time(state_)) {
        level_ = make_level(setup_.level);
        state_ = change_sides(state_, level_, setup_.seed);
        state_.lives = setup_.mode->lives(*setup_.rules.values);
    }
    return step(state_, level_, first, second);
}

void GameRun::restore(State const& state) {
    if (state.level != level_.number()) level_ = make_level(state.level);
    state_ = state;
}

Stars GameRun::stars() const {
    return setup_.dive() != nullptr ? stars_for(win_in(state_), *setup_.dive()) : Stars{};
}

Level GameRun::make_level(int number) const {
    return {setup_.board(number), setup_.rules.values, number};
}

} // namespace ghostreef
