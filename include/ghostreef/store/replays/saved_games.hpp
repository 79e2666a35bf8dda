#pragma once

#include "ghostreef/store/io/folders.hpp"
#include "ghostreef/store/replays/replay_file.hpp"

#include <map>
#include <string>
#include <utility>

namespace ghostreef {

/// One window's saves of games to be continued. It replaces or removes only a state that it has
/// read or written itself, so a game that two windows play on becomes two games.
class SavedGames {
public:
    explicit SavedGames(Folders folders) : folders_(std::move(folders)) {}

    /// This window plays on from `saved`.
    void take_up(Replay const& saved);

    /// Gives the game a new id if another window has saved it since this one did.
    void part_from_others(GameNotes& notes);

    /// May give the game a new id, as above. If it throws a `UserError`, the game waits for
    /// `retry`.
    void save(Replay& game);

    void forget(std::string const& game);

    /// Saves all that is waiting, and then throws the last `UserError` if there was one.
    void retry();

private:
    using SavePoint = std::pair<std::int64_t, std::string>; ///< A tick, and the state's hash.

    [[nodiscard]] bool was_saved_by_another(std::string const& game) const;

    Folders folders_;
    std::map<std::string, SavePoint> known_;
    std::map<std::string, std::string> written_; ///< Signatures of files, which spare parsing them.
    std::map<std::string, Replay> waiting_;
};

} // namespace ghostreef
