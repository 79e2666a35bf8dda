#pragma once

#include "input/seats.hpp"
#include "play/game_display.hpp"

namespace ghostreef {

/// Three seconds in which a game that was interrupted stays in view, before it goes on.
class Countdown {
public:
    void start() { left_ = length; }
    void stop() { left_ = 0; }
    [[nodiscard]] bool is_running() const { return left_ > 0; }

    /// Call it before each tick, at full speed. Returns whether that tick must wait.
    bool holds(Mixer& mixer);

    void draw(Stage const& stage, GameDisplay const& display, GameRun const& run,
              Seats const& seats) const;

private:
    static constexpr Ticks length = 3 * ticks_per_second;

    Ticks left_ = 0;
};

} // namespace ghostreef
