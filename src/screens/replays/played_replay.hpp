#pragma once

#include "ghostreef/session/game_log.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <memory>

namespace ghostreef {

/// A replay that has been checked and stands at its end, ready to be watched or continued.
struct PlayedReplay {
    Timeline timeline;
    GameLog log;
    GameNotes notes;
    std::optional<std::string> sender{}; ///< Unless it is the player's own.
};

/// Checks the replay and writes its log, in one pass.
std::shared_ptr<PlayedReplay> play_with_log(Replay replay, Path const& file,
                                            TickWatcher const& watch);

/// Null if it would take long enough to need a screen that shows progress.
std::shared_ptr<PlayedReplay> play_if_brief(Path const& file,
                                            std::function<Replay(Path const&)> const& load);

} // namespace ghostreef
