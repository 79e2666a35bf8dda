#include "ghostreef/run/run.hpp"

namespace ghostreef {

GameRun::GameRun(GameSetup setup)
    : setup_(std::move(setup)), level_(make_level(setup_.level)),
      state_(new_game(level_, setup_.seed)) {}

Events GameRun::advance(Input const& input) {
    if (level_is_over(state_, level_)) {
        level_ = make_level(state_.level == last_level ? last_level : state_.level + 1);
        start_level(state_, level_);
    }
    return step(state_, level_, input);
}

void GameRun::restore(State const& state) {
    if (state.level != level_.number()) level_ = make_level(state.level);
    state_ = state;
}

Level GameRun::make_level(int number) const {
    return {setup_.board(number), setup_.rules.values, number};
}

} // namespace ghostreef
