#pragma once

#include "ghostreef/screens/next.hpp"
#include "play/game_keeper.hpp"

#include <functional>

namespace ghostreef {

/// What the player can do with a game that has stopped. Those left empty are not offered.
struct GameActions {
    std::function<Next()> restart;
    std::function<Next()> options{};
    std::function<Next()> rewind{};
    bool is_kept = false;
    bool is_trial = false;
};

Ask pause_dialog(GameActions const& actions);
Ask game_over_dialog(GameActions const& actions, Replay const& game, Folders const& folders);

/// Asks who set a high score, then shows its table.
AskText name_dialog(GameKeeper& keeper, Replay const& game, int rank);

} // namespace ghostreef
