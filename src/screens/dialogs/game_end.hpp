#pragma once

#include "dialogs/dive_dialogs.hpp"

namespace ghostreef {

/// When the dialog after a game comes, and which one it is.
class GameEnd {
public:
    /// Call it on each tick after the game is over. A lost one first stays in view for a second.
    bool is_due(GameRun const& run);

    Next show(ActiveGame& game, GameActions const& actions, std::optional<PackedDive> const& place,
              GameSaver& saver, Mixer& mixer);

    /// For a game that starts again or is wound back.
    void reset();

private:
    std::optional<DiveResult> result_; ///< Kept, so that its stars arrive only once.
    Ticks waited_ = 0;
};

} // namespace ghostreef
