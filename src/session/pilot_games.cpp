#include "ghostreef/session/pilot_games.hpp"

#include <algorithm>

namespace ghostreef {

PilotGames::PilotGames(GameSetup dive, int wins_wanted)
    : dive_(std::move(dive)), wins_wanted_(wins_wanted) {
    start_game();
}

int PilotGames::advance() {
    constexpr int most_games = 30;
    constexpr Ticks longest_game = 15 * 60 * ticks_per_second;
    constexpr Ticks at_a_time = 10;
    if (!game_) return 100;
    GameRun const& run = game_->run();
    for (Ticks tick = 0; tick < at_a_time && !ending_of(run); ++tick)
        game_->play(pilot_->take_input(run));
    if (ending_of(run) || game_->tick() >= longest_game) {
        if (run.is_won()) wins_.push_back(std::move(*game_));
        game_.reset();
        if (std::ssize(wins_) == wins_wanted_ || games_ == most_games) return 100;
        start_game();
    }
    return std::max(100 * static_cast<int>(wins_.size()) / wins_wanted_,
                    100 * (games_ - 1) / most_games);
}

std::optional<int> PilotGames::par_seconds() const {
    constexpr int step = 5;
    constexpr Ticks ticks_in_step = step * ticks_per_second;
    if (wins_.empty()) return std::nullopt;
    std::vector<std::int64_t> times(wins_.size());
    std::ranges::transform(wins_, times.begin(),
                           [](Timeline const& win) { return dive_ticks(win.run().state()); });
    std::ranges::sort(times);
    std::int64_t const allowed = times[times.size() / 2] * 5 / 4;
    return static_cast<int>((allowed + ticks_in_step - 1) / ticks_in_step) * step;
}

void PilotGames::start_game() {
    game_ = std::make_unique<Timeline>(dive_);
    pilot_ = std::make_unique<PilotInput>(PilotName::keen, dive_.seed + games_++);
}

} // namespace ghostreef
