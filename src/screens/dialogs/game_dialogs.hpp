#pragma once

#include "context.hpp"
#include "ghostreef/session/game_result.hpp"
#include "play/packed_dive.hpp"
#include "saving/active_game.hpp"

#include <functional>

namespace ghostreef {

/// What the player can do with a game that has stopped.
struct GameActions {
    /// None unless it is a dive whose pack is still there.
    std::optional<PackedDive> const& place;
    std::function<Next()> restart;
    std::function<Next(Request)> visit;   ///< Opens a page, after which the game is still paused.
    std::function<Next()> rewind{};       ///< Only in practice.
    std::function<Next()> watch{};        ///< Only for a game that is kept.
    std::function<Next()> change_seats{}; ///< Only for two who have joined.
    std::function<Next()> end_hunt{};     ///< Only once its winner is known.
    std::function<Next()> copy{};         ///< Both only once the game has begun.
    std::function<Next()> save_clip{};
};

Ask pause_dialog(ActiveGame& game, GameActions const& actions);

Ask hunt_decided_dialog(ActiveGame const& game, GameActions const& actions);

/// Says what a look at the ghosts' minds costs, before `show` is called.
Ask minds_dialog(ActiveGame const& game, std::function<Next()> show);

Ask bot_failure_dialog(ActiveGame const& game, GameActions actions, BotFault const& failure);

/// When the dialog after a game comes, and which one it is.
class GameEnd {
public:
    /// Call it on each tick after the game is over. A lost one first stays in view for a second.
    bool is_due(GameRun const& run);
    Next show(ActiveGame& game, GameActions const& actions, Context& context);

private:
    Next dialog_for(ActiveGame& game, GameActions const& actions, Context& context);

    /// Of a dive that is won, or a Descent. It is kept, since stars and news arrive only once.
    SidePicture result_;
    Ticks waited_ = 0;
    bool has_shown_one_ = false;
};

} // namespace ghostreef
