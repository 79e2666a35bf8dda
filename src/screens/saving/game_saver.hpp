#pragma once

#include "ghostreef/store/bottles/time_tables.hpp"
#include "ghostreef/store/profile/descent_progress.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/replays/saved_games.hpp"
#include "preferences.hpp"
#include "widgets/notices.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// In characters. A crew's may have two names in it.
constexpr std::size_t longest_player_name(Seating seating) {
    return has_mate(seating) ? longest_sender : 12;
}

/// Puts games on disk: for Continue, as replays, high scores and progress. It never throws; what
/// cannot be saved is complained of, play goes on, and it is tried again at the end.
class GameSaver {
public:
    GameSaver(Folders const& folders, ScoreBook& scores, DiveProgress& dives,
              DescentProgress& descents, TimeTables& times, Preferences& preferences,
              Notices& notices)
        : folders_(folders), scores_(scores), dives_(dives), descents_(descents), times_(times),
          preferences_(preferences), notices_(notices) {}
    ~GameSaver() { flush(); }
    GameSaver(GameSaver const&) = delete;
    GameSaver& operator=(GameSaver const&) = delete;

    [[nodiscard]] Settings const& settings() const { return preferences_.settings(); }
    [[nodiscard]] std::int64_t best(GameSetup const& setup) const {
        return scores_.best(table_for(setup).key);
    }

    [[nodiscard]] std::string const& last_name(GameSetup const& setup) const;

    [[nodiscard]] DiveProgress& dives() const { return dives_; }

    void tell(std::string const& text) { notices_.tell(text); }

    void take_up(Replay const& saved) { saved_.take_up(saved); }
    void forget_saved(std::string const& game) { saved_.forget(game); }

    // These two give the game a new id if another window has played it on meanwhile.

    void save_to_continue(Replay& game);

    /// Enters the game under the name last used. Returns its rank if it is a high score.
    std::optional<int> finish(Replay& game);

    /// Tries again to write all that could not be written.
    void flush();

    void name_score(Replay const& game, std::string const& name);
    void set_name(GameSetup const& setup, std::string const& name);

    /// Whether the player has never given one.
    [[nodiscard]] bool lacks_name(GameSetup const& setup) const;

    /// Puts a finished game into its table of times, if it is the player's best there. Dives and
    /// days have such a table, and so has whatever a friend's bottle was kept for.
    void keep_if_best(Timeline const& game, GameNotes const& notes);

    /// From that table, or a dive's best replay if that is quicker.
    std::optional<BottledGame> own_best(GameSetup const& setup);

private:
    bool attempt(std::string const& game, std::function<void()> const& write);
    [[nodiscard]] std::optional<int> rank_of(Replay const& game) const;
    bool store_finished(Replay const& game);
    void write_last_game();
    void enter_score(Replay const& game);

    Folders const& folders_;
    ScoreBook& scores_;
    DiveProgress& dives_;
    DescentProgress& descents_;
    TimeTables& times_;
    Preferences& preferences_;
    Notices& notices_;
    SavedGames saved_{folders_};
    std::vector<Replay> unstored_; ///< Finished games whose score or replay is not yet on disk.
    std::optional<Replay> unwritten_last_game_;
    std::string game_complained_of_; ///< Its id: a failure to save is shown once for each game.
};

} // namespace ghostreef
