#pragma once

#include "ghostreef/session/bot_input.hpp"

#include <array>
#include <optional>

namespace ghostreef {

/// Turns the game's ticks into the ghosts' choices at junctions, and the answers into orders.
class GhostTeamInput {
public:
    /// The next ghost that needs an answer before the next tick. Ask once a tick, and again after
    /// each answer.
    std::optional<Choice> choice_before_tick(State const& state, Level const& level);

    /// With no way, or one that is not among the exits, the ghost follows its own mind.
    void obey(Choice const& choice, std::optional<Direction> way);

    [[nodiscard]] GhostOrders orders() const { return orders_; }

private:
    void forget(int slot);

    /// By slot, the choice that has its answer, until the ghost has left that junction.
    std::array<std::optional<Choice>, max_ghosts> answered_{};
    GhostOrders orders_;
};

} // namespace ghostreef
