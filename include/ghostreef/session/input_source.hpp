#pragma once

#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_result.hpp"

#include <memory>

namespace ghostreef {

/// Whoever has a seat: keys, a script, a pilot or a bot.
class InputSource {
public:
    virtual ~InputSource() = default;

    /// Whether it has its input for the next tick. If not, the game waits and asks again. Throws
    /// `BotError`.
    virtual bool is_ready(GameRun const& /*run*/) { return true; }

    /// Once a tick, when all seats are ready.
    virtual Input take_input(GameRun const& run) = 0;

    virtual void after_tick(GameRun const& /*run*/, Events const& /*events*/) {}
    virtual void after_game(GameRun const& /*run*/, GameResult const& /*result*/) {}
};

class PilotInput final : public InputSource {
public:
    PilotInput(PilotName name, std::uint64_t seed, int seat = 0)
        : pilot_(make_pilot(name, seed, seat)) {}

    [[nodiscard]] Pilot const& pilot() const { return *pilot_; }
    Input take_input(GameRun const& run) override {
        return pilot_->next_input(run.state(), run.level());
    }

private:
    std::unique_ptr<Pilot> pilot_;
};

} // namespace ghostreef
