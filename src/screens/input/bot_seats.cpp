#include "input/bot_seats.hpp"

#include <utility>

namespace ghostreef {

void BotSeats::begin(PlayGame const& request) {
    guests_ = request.bots;
    first_seat_ = request.is_only_watched() ? 0 : 1;
    playing_.clear();
    waits_ = 0;
    failure_.reset();
}

bool BotSeats::are_ready(GameRun const& run) {
    inputs_ = {};
    if (is_empty() || ending_of(run)) return true;
    try {
        bool const ready = !failure_ && gather_inputs(run);
        waits_ = ready ? 0 : waits_ + 1;
        return ready;
    } catch (BotError const& error) {
        failure_ = error.fault();
        if (guests_.report) guests_.report(error.what());
        dismiss(run, error.fault());
        return false;
    }
}

bool BotSeats::gather_inputs(GameRun const& run) {
    // Also for a game that has been wound back from its end.
    if (playing_.empty()) {
        // The next run of a bot may read what the last one saves as it leaves.
        see_off();
        if (!leaving_.empty()) return false;
        for (int seat = first_seat_; BotCommand const& command : guests_.commands)
            playing_.push_back(std::make_unique<Bot>(command, seat++));
    }
    for (int seat = first_seat_; auto const& bot : playing_) {
        std::optional<Input> const input = bot->poll(run);
        if (!input) return false;
        inputs_[seat++] = *input;
    }
    return true;
}

void BotSeats::watch(GameRun const& run, Events const& events) {
    for (auto const& bot : playing_) bot->watch(run, events);
    if (ending_of(run)) dismiss(run);
}

void BotSeats::dismiss(GameRun const& run, std::optional<BotFault> const& fault) {
    Ending const ending = fault ? Ending::bot_error : ending_of(run).value_or(Ending::ticks);
    for (auto& bot : std::exchange(playing_, {})) {
        bot->finish(run, ending, fault);
        leaving_.push_back(std::move(bot));
    }
    waits_ = 0;
}

void BotSeats::see_off() {
    std::erase_if(leaving_, [](auto const& bot) { return bot->see_off({}); });
}

} // namespace ghostreef
