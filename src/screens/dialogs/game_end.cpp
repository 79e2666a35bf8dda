#include "dialogs/game_end.hpp"

namespace ghostreef {

bool GameEnd::is_due(GameRun const& run) {
    if (waited_ >= ticks_per_second || run.is_won()) return true;
    ++waited_;
    return false;
}

Next GameEnd::show(ActiveGame& game, GameActions const& actions,
                   std::optional<PackedDive> const& place, GameSaver& saver, Mixer& mixer) {
    waited_ = ticks_per_second;
    bool const is_dive = game.request().setup.dive() != nullptr;
    if (is_dive && game.run().is_won()) {
        if (!result_) result_.emplace(game);
        return go_to(won_dialog(game, actions, place, *result_, mixer));
    }
    if (is_dive) return go_to(lost_dialog(game, actions, place));
    std::optional<int> const rank = game.take_rank();
    if (!rank) return go_to(game_over_dialog(game, actions));
    mixer.play(Sound::high_score);
    return go_to(name_dialog(game, saver, *rank));
}

void GameEnd::reset() {
    waited_ = 0;
    result_.reset();
}

} // namespace ghostreef
