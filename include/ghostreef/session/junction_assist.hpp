#pragma once

#include "ghostreef/session/game_run.hpp"

#include <array>
#include <optional>

namespace ghostreef {

/// A place at which a player has to choose a way.
struct Junction {
    Tile tile;
    DirectionSet ways;
};

/// Finds the ticks that must wait for a press, and turns that press into their input. The rules
/// know nothing of it: it learns what a key would do by playing the tick on a copy.
class JunctionAssist {
public:
    /// The junction that the seat reaches in the next tick, unless `pressed` takes one of its ways.
    /// For a submarine that is also a corner, a dead end, its start and the far side of a
    /// whirlpool.
    [[nodiscard]] std::optional<Junction> awaits(GameRun const& run, int seat,
                                                 Input const& pressed) const;

    /// Call it before each tick. Held keys are dropped, or a slow hand would steer on past the next
    /// junction.
    Input steer(GameRun const& run, int seat, Input input);

private:
    struct Sighting {
        std::int64_t tick = -1;
        Position position;
    };

    [[nodiscard]] std::optional<Junction> junction_of(GameRun const& run, int seat) const;

    std::array<Sighting, most_seats> last_seen_{};
};

} // namespace ghostreef
