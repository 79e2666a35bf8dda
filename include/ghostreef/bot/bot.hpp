#pragma once

#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/session/input_source.hpp"

#include <memory>
#include <optional>

namespace ghostreef {

/// Another program in one seat or in `ghost_team_seat`, which is run afresh for each game. Neither
/// it nor its children outlive this object.
class Bot final : public InputSource {
public:
    /// Short enough for a frame.
    static constexpr Seconds glance{0.004};

    /// `is_ready` waits no longer than `patience`.
    Bot(BotCommand command, int seat, SetupWriter write_setup, Seconds patience = glance);
    ~Bot() override;
    Bot(Bot const&) = delete;
    Bot& operator=(Bot const&) = delete;

    /// Runs the program now, and not only for the first tick. That tick reports it if it cannot be
    /// started.
    void start();

    /// The input for the next tick, the same however often it is asked for. None if the bot is
    /// still thinking after `patience`, or if its last run has not exited. Throws `BotError`.
    std::optional<Input> poll(GameRun const& run, Seconds patience);

    /// Always, in the pause after a game is won.
    bool is_ready(GameRun const& run) override { return ending_of(run) || poll(run, patience_); }
    Input take_input(GameRun const& run) override;

    /// A game that was wound to another tick is noticed without it.
    void after_tick(GameRun const& run, Events const& events) override;

    /// Tells it the result, and does not wait.
    void after_game(GameRun const& run, GameResult const& result) override;

    /// After a game it has the time of an answer to save what it has learnt and exit, unless it
    /// was at fault. Returns whether that is over. The destructor waits only for a moment.
    bool see_off(Seconds patience);

private:
    struct Process;

    BotCommand command_;
    int seat_;
    SetupWriter write_setup_;
    Seconds patience_;
    std::unique_ptr<Process> playing_;
    std::unique_ptr<Process> leaving_;
};

} // namespace ghostreef
