#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/game_log.hpp"
#include "replays/played_replay.hpp"
#include "saving/game_saver.hpp"

namespace ghostreef {

/// The game in play with its recording and log, saved whenever there is something to lose.
class KeptGame {
public:
    KeptGame(PlayGame request, GameSaver& saver);
    KeptGame(PlayedReplay saved, GameSaver& saver);

    [[nodiscard]] PlayGame const& request() const { return request_; }
    [[nodiscard]] Timeline const& timeline() const { return timeline_; }
    [[nodiscard]] GameRun const& run() const { return timeline_.run(); }
    [[nodiscard]] GameLog const& log() const { return log_; }
    [[nodiscard]] Replay replay() const { return replay_of(timeline_, notes_); }

    /// A demo, a trial and a game of programs alone leave no saved game, score or progress.
    [[nodiscard]] bool is_kept() const;

    /// Whether it becomes the last game's replay, as a bot's does for its author's sake.
    [[nodiscard]] bool leaves_replay() const { return is_kept() || has_bots(); }
    [[nodiscard]] bool has_bots() const { return !request_.bots.commands.empty(); }
    [[nodiscard]] bool is_assisted() const { return notes_.assisted; }
    void mark_assisted() { notes_.assisted = true; }

    /// Unlike the help above, this one costs no score and no star.
    void mark_junction_assist() { notes_.junction_assist = true; }

    /// The score to beat, as it stood when the game began.
    [[nodiscard]] std::int64_t best() const { return best_; }

    /// A dive's time to beat, likewise.
    [[nodiscard]] std::optional<std::int64_t> best_ticks() const { return best_ticks_; }

    /// Nothing that is still played can change how it came out.
    [[nodiscard]] bool is_decided() const {
        return is_given_up_ || run().is_over() || run().is_won();
    }

    /// The rank of a high score that is yet to be named. It is given once.
    std::optional<int> take_rank();

    Events play(Input const& first, Input const& second);
    void rewind(Ticks ticks);
    void save();

    /// The game so far ends here, and keeps its score.
    void restart();

    /// The game ends here, and is not kept to be continued.
    void give_up(Ending ending = Ending::ticks);
    [[nodiscard]] bool is_given_up() const { return is_given_up_; }

    /// Saves it to be continued. One that is not kept ends here.
    void leave();

    /// Starts another version of the dive, as a new game.
    void reload(GameSetup dive);

    /// Starts the level again, as a new game on another version of its maze. Throws a
    /// `UserError`, and changes nothing, if that leaves a hunter without a ghost.
    void reload(Maze maze);

private:
    [[nodiscard]] std::optional<std::int64_t> time_to_beat() const;
    void finish(Ending if_undecided = Ending::ticks);
    void start_anew(int level);

    PlayGame request_;
    GameSaver& saver_;
    Timeline timeline_;
    GameLog log_{timeline_};
    GameNotes notes_;
    std::int64_t best_ = saver_.best(run().setup());
    std::optional<std::int64_t> best_ticks_ = time_to_beat();
    std::optional<int> unnamed_rank_;
    bool is_given_up_ = false;
};

} // namespace ghostreef
