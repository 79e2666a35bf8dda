#pragma once

#include "ghostreef/game/step.hpp"

#include <optional>

namespace ghostreef {

/// A tile's centre that a bot's submarine or ghost is about to leave.
struct Choice {
    Tile tile;
    Direction heading = Direction::left;
    DirectionSet exits{};
    std::optional<int> ghost{}; ///< The slot of the ghost, if it is one's.
    bool is_beyond_whirlpool = false;
};

/// In the next tick. Its speed then depends on the diver's keys, so the highest is reckoned with.
constexpr bool may_reach_centre(Ghost const& ghost) {
    return distance_to_choice(ghost) <= max_ghost_move;
}

/// What a roaming ghost may do at the centre ahead.
Choice ghost_choice(State const& state, Level const& level, Ghost const& ghost);

/// A bot's answer.
struct BotAnswer {
    std::optional<Direction> way{};
    bool swap = false;
    bool lamp = false;
};

/// Turns the game's ticks into choices at tiles, and a bot's orders back into keys.
class BotInput {
public:
    explicit BotInput(int seat) : seat_(seat) {}

    /// Once a tick: whether something must be ordered before the next one.
    bool has_choice(State const& state, Level const& level);

    /// The last one that it had.
    [[nodiscard]] Choice const& choice() const { return choice_; }

    void obey(BotAnswer order);

    /// Once a tick, after those.
    Input keys(State const& state, Level const& level);

    /// After `keys`: how many more ticks need neither that nor `has_choice`, as long as the
    /// submarine comes to no centre. Those that are played so go to `note_idle_ticks`.
    [[nodiscard]] Ticks idle_ticks(State const& state, Level const& level) const;
    void note_idle_ticks(State const& state, Ticks ticks);

private:
    bool has_diver_choice(State const& state, Level const& level);
    bool has_hunter_choice(State const& state, Level const& level);

    int seat_;
    Choice choice_;
    bool is_settled_ = false; ///< From its order until its centre has been left.
    BotAnswer order_;
    Ticks age_ = 0; ///< Ticks played since the order.
};

} // namespace ghostreef
