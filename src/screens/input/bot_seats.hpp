#pragma once

#include "ghostreef/bot/bot.hpp"
#include "ghostreef/screens/next.hpp"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace ghostreef {

/// The bots of the game in play. They start with its first tick, and no call waits for them.
class BotSeats {
public:
    /// They fill the seats from the first, as in `sim`, unless a person sits there.
    void begin(PlayGame const& request);

    [[nodiscard]] bool is_empty() const { return guests_.commands.empty(); }
    [[nodiscard]] bool has(int seat) const {
        return seat >= first_seat_ && seat < first_seat_ + std::ssize(guests_.commands);
    }

    /// Whether each has its input for the next tick.
    bool are_ready(GameRun const& run);
    [[nodiscard]] Input input(int seat) const { return inputs_[seat]; }

    void watch(GameRun const& run, Events const& events);

    /// Tells them of the end, if they still play.
    void dismiss(GameRun const& run, std::optional<BotFault> const& fault = {});

    /// Ends those that were dismissed, once they have exited or had their time.
    void see_off();

    /// Long enough for a person to wonder.
    [[nodiscard]] bool are_slow() const { return waits_ > ticks_per_second / 2; }

    /// Why the game cannot go on.
    [[nodiscard]] std::optional<BotFault> const& failure() const { return failure_; }

private:
    /// Throws `BotError`.
    bool gather_inputs(GameRun const& run);

    GuestBots guests_;
    int first_seat_ = 0;
    std::vector<std::unique_ptr<Bot>> playing_;
    std::vector<std::unique_ptr<Bot>> leaving_;
    std::array<Input, most_seats> inputs_;
    Ticks waits_ = 0;
    std::optional<BotFault> failure_;
};

} // namespace ghostreef
