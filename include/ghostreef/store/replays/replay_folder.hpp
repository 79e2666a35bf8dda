#pragma once

#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <string>
#include <vector>

namespace ghostreef {

// Where the user's replays lie. A saved game is a replay that is played on from its end.

Path last_game_file(Folders const& folders);
Path high_score_replay_file(Folders const& folders, std::string const& game);
Path dive_replay_file(Folders const& folders, std::string const& id);
Path saved_game_file(Folders const& folders, std::string const& game);

/// The newest first.
std::vector<Path> list_saved_games(Folders const& folders);

/// A damaged one is set aside before the error is thrown, so that it is not offered again.
Replay load_saved_game(Path const& file);

/// Throws a `UserError`.
void discard_saved_game(Path const& file);

std::string new_game_id();
bool is_game_id(std::string const& text);

} // namespace ghostreef
