#pragma once

#include "ghostreef/session/junction_assist.hpp"
#include "input/seats.hpp"
#include "play/game_display.hpp"

#include <array>
#include <optional>
#include <vector>

namespace ghostreef {

/// The junction assist in the window. It waits for people, and never for a pilot or a bot.
class JunctionWait {
public:
    /// Call it before each tick. Returns whether that tick must wait for somebody's press.
    bool holds(GameRun const& run, Seats const& seats);

    [[nodiscard]] JunctionAssist& assist() { return assist_; }

    /// For a game that goes on without it, or from another tick.
    void stop();

    /// None at first, or they would flicker for a player who knows the way.
    [[nodiscard]] std::vector<Hint> hints(Seats const& seats) const;

    void draw(Stage const& stage, GameDisplay const& display, GameRun const& run) const;

private:
    JunctionAssist assist_;
    std::array<std::optional<Junction>, most_seats> awaited_{};
    std::int64_t waited_ = 0;
};

} // namespace ghostreef
