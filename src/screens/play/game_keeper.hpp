#pragma once

#include "ghostreef/store/replay_file.hpp"
#include "ghostreef/store/scores.hpp"
#include "preferences.hpp"
#include "widgets/notices.hpp"

#include <optional>

namespace ghostreef {

/// Puts games on disk: for Continue, as replays and as high scores. It never throws; what cannot
/// be saved is complained of, and play goes on.
class GameKeeper {
public:
    GameKeeper(Folders const& folders, ScoreBook& scores, Preferences& preferences,
               Notices& notices)
        : folders_(folders), scores_(scores), preferences_(preferences), notices_(notices) {}

    [[nodiscard]] Folders const& folders() const { return folders_; }
    [[nodiscard]] Settings const& settings() const { return preferences_.settings(); }
    [[nodiscard]] std::int64_t best(GameSetup const& setup) const {
        return scores_.best(table_for(setup).key);
    }

    void tell(std::string const& text) { notices_.tell(text); }

    void save_to_continue(Replay const& game);
    void forget_saved(std::string const& game) const;

    /// Enters the game under the name last used. Returns its rank if it is a high score.
    std::optional<int> finish(Replay const& game);

    void name_score(Replay const& game, std::string const& name);

private:
    bool write(Replay const& game, std::function<Path()> const& file);
    bool enter_score(Replay const& game);

    Folders const& folders_;
    ScoreBook& scores_;
    Preferences& preferences_;
    Notices& notices_;
    std::string game_complained_of_; ///< Once a game is enough.
};

} // namespace ghostreef
