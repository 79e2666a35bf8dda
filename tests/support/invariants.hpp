#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <array>
#include <optional>
#include <string>

namespace ghostreef {

/// Watches one game for what must hold on any map, under any rules and with any input.
class InvariantChecker {
public:
    /// To be called after every tick. Says what broke, and is empty if nothing did.
    [[nodiscard]] std::string check(State const& state, Level const& level);

private:
    [[nodiscard]] std::string check_progress(State const& before, State const& state,
                                             Level const& level);
    [[nodiscard]] std::string check_ghosts_progress(State const& before, State const& state,
                                                    Level const& level);

    std::optional<State> before_;
    /// For each ghost, the ticks of play that it has spent eaten or overdue in the house.
    std::array<Ticks, max_ghosts> delays_{};
};

} // namespace ghostreef
