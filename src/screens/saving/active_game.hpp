#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/session/session.hpp"
#include "replays/played_replay.hpp"
#include "saving/game_saver.hpp"

namespace ghostreef {

/// The session in the window, which is saved whenever there is something to lose.
class ActiveGame {
public:
    ActiveGame(PlayGame request, GameSaver& saver);
    ActiveGame(PlayedReplay saved, GameSaver& saver);

    [[nodiscard]] PlayGame const& request() const { return request_; }
    [[nodiscard]] Session& session() { return session_; }
    [[nodiscard]] GameRun const& run() const { return session_.run(); }
    [[nodiscard]] GameLog const& log() const { return session_.log(); }
    [[nodiscard]] Replay replay() const { return replay_of(session_.timeline(), notes_); }

    /// A demo, a trial and a game of programs alone leave no saved game, score or progress.
    [[nodiscard]] bool is_saved() const;

    /// Whether it becomes the last game's replay, as a bot's does for its author's sake.
    [[nodiscard]] bool leaves_replay() const { return is_saved() || has_bots(); }
    [[nodiscard]] bool is_dive() const { return request_.setup.dive() != nullptr; }
    [[nodiscard]] bool is_descent() const { return request_.setup.is_descent(); }
    [[nodiscard]] bool can_set_score() const {
        return is_saved() && !is_assisted() && !is_decided();
    }
    [[nodiscard]] bool has_bots() const { return request_.bots.has_any(); }
    [[nodiscard]] bool had_ghost_team() const { return !notes_.ghost_team.empty(); }
    [[nodiscard]] bool is_assisted() const { return notes_.assisted; }
    void mark_assisted() { notes_.assisted = true; }

    /// Unlike the help above, this one costs no score and no star.
    void mark_junction_assist() { notes_.junction_assist = true; }

    /// The score to beat, as it stood when the game began.
    [[nodiscard]] std::int64_t best() const { return best_; }

    /// A dive's time to beat, likewise.
    [[nodiscard]] std::optional<std::int64_t> best_ticks() const { return best_ticks_; }

    /// Likewise.
    [[nodiscard]] Rival const& rival() const { return rival_; }

    /// Nothing that is still played can change how it came out.
    [[nodiscard]] bool is_decided() const { return session_.ending().has_value(); }

    /// The rank of a high score that is yet to be named. It is given once.
    std::optional<int> take_rank();

    Events tick(bool invincible);
    /// Also tells whoever started the bots.
    void end_if_bot_failed();
    void save();

    /// The game so far ends here, and keeps its score. A Descent gets new reefs.
    void restart();

    /// The game ends here, and is not kept to be continued.
    void give_up(Ending ending = Ending::ticks);

    /// Saves it to be continued. One that is not kept ends here.
    void leave();

    /// Starts another version of the dive, as a new game.
    void reload(GameSetup dive);

    /// Starts the level again, as a new game on another version of its maze. Throws a
    /// `UserError`, and changes nothing, if that leaves a hunter without a ghost.
    void reload(Maze maze);

private:
    [[nodiscard]] std::optional<std::int64_t> time_to_beat() const;
    [[nodiscard]] Rival find_rival() const;
    void finish();
    void start_anew(int level);

    PlayGame request_;
    GameSaver& saver_;
    Session session_;
    GameNotes notes_;
    std::int64_t best_ = saver_.best(run().setup());
    std::optional<std::int64_t> best_ticks_ = time_to_beat();
    Rival rival_ = find_rival();
    std::optional<int> unnamed_rank_;
};

} // namespace ghostreef
