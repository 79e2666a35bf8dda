#pragma once

#include "ghostreef/bot/bot_command.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/io/files.hpp"
#include "ghostreef/store/replays/game_result.hpp"

#include <memory>
#include <optional>

namespace ghostreef {

/// A bot has exited, answered nonsense or taken too long. The message names its command too.
class BotError : public UserError {
public:
    BotError(BotCommand const& command, BotFault fault);

    [[nodiscard]] BotFault const& fault() const { return fault_; }

private:
    BotFault fault_;
};

/// Another program in one seat of one game. Neither it nor its children outlive this object.
class Bot {
public:
    /// Short enough for a frame.
    static constexpr Seconds glance{0.004};

    /// A program that cannot be started is reported by the first `poll`.
    Bot(BotCommand command, int seat);
    ~Bot();
    Bot(Bot const&) = delete;
    Bot& operator=(Bot const&) = delete;

    /// The input for the next tick, the same however often it is asked for. None if the bot is
    /// still thinking after `patience`: the game must then wait, and ask again. Throws `BotError`.
    std::optional<Input> poll(GameRun const& run, Seconds patience = glance);

    /// After every tick. A game that was wound to another tick is noticed without it.
    void watch(GameRun const& run, Events const& events);

    /// Tells it the result, and does not wait.
    void finish(GameRun const& run, Ending ending, std::optional<BotFault> fault = {});

    /// After `finish` it has the time of an answer to save what it has learnt and exit, unless it
    /// was at fault. Returns whether that is over. The destructor waits only for a moment.
    bool see_off(Seconds patience);

private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace ghostreef
