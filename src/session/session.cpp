#include "ghostreef/session/session.hpp"

#include <algorithm>

namespace ghostreef {

bool Session::is_ready() {
    if (stopped_) return false;
    try {
        auto const has_input = [this](InputSource* source) {
            return source == nullptr || source->is_ready(run());
        };
        return std::ranges::all_of(sources(), has_input);
    } catch (BotError const& error) {
        fault_ = error.fault();
        stop(Ending::bot_error);
        return false;
    }
}

Events Session::tick() {
    GameRun const& game = run();
    Input first = seats[0] != nullptr ? seats[0]->take_input(game) : Input{};
    Input const second = seats[1] != nullptr ? seats[1]->take_input(game) : Input{};
    first.invincible = first.invincible || invincible;
    if (ghost_team != nullptr) first.ghost_orders = ghost_team->take_input(game).ghost_orders;
    Events const events =
        recorded_ ? recorded_->timeline.play(first, second) : unrecorded_->advance(first, second);
    if (recorded_) recorded_->log.note(game, events);
    for (InputSource* const source : sources()) {
        if (source != nullptr) source->after_tick(game, events);
    }
    return events;
}

void Session::rewind(Ticks ticks) {
    recorded_->timeline.seek(state().tick - ticks);
    recorded_->log.cut(run());
    stopped_.reset();
    fault_.reset();
}

void Session::dismiss_players() {
    for (InputSource* const source : sources()) {
        if (source != nullptr) source->after_game(run(), result());
    }
}

} // namespace ghostreef
