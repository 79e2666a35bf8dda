#pragma once

#include "ghostreef/session/game_result.hpp"
#include "saving/active_game.hpp"

#include <functional>

namespace ghostreef {

/// What the player can do with a game that has stopped.
struct GameActions {
    std::function<Next()> restart;
    std::function<Next(Request)> visit;   ///< Opens a page, after which the game is still paused.
    std::function<Next()> rewind{};       ///< Only in practice.
    std::function<Next()> watch{};        ///< Only for a game that is kept.
    std::function<Next()> change_seats{}; ///< Only for two who have joined.
    std::function<Next()> end_hunt{};     ///< Only once its winner is known.
};

/// All of a pause menu but the ways out.
std::vector<MenuItem> pause_items(ActiveGame const& game, GameActions const& actions,
                                  std::string const& restart_label);
Ask pause_dialog(ActiveGame const& game, GameActions const& actions);

Ask hunt_decided_dialog(ActiveGame const& game, GameActions const& actions);

/// Says what a look at the ghosts' minds costs, before `show` is called.
Ask minds_dialog(ActiveGame const& game, std::function<Next()> show);

/// `quit` is the way out of the game.
Ask bot_failure_dialog(ActiveGame const& game, GameActions const& actions, BotFault const& failure,
                       MenuItem const& quit);

// Both have the story of the game beside them.

Ask game_over_dialog(ActiveGame const& game, GameActions const& actions);

/// Asks who set a high score, then shows its table.
AskText name_dialog(ActiveGame const& game, GameSaver& saver, int rank);

} // namespace ghostreef
