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

/// It stands at its start, until `play_with_log` has brought it to its end.
std::shared_ptr<PlayedReplay> unplayed(Replay replay);

/// Checks the replay and writes its log, in one pass. Returns false if `watch` stopped it: another
/// call then goes on.
bool play_with_log(PlayedReplay& played, Path const& file, TickWatcher const& watch);

/// Null if it would take long enough to need a screen that shows progress.
std::shared_ptr<PlayedReplay> play_if_brief(Path const& file,
                                            std::function<Replay(Path const&)> const& load);

} // namespace ghostreef
