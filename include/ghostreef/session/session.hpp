#pragma once

#include "ghostreef/session/game_log.hpp"
#include "ghostreef/session/input_source.hpp"

#include <array>
#include <optional>

namespace ghostreef {

/// Runs one game, for the window and the commands alike: it asks each seat for its input, plays the
/// tick and reports what happened. Saving, sound and drawing are for whoever hears that.
class Session {
public:
    /// Keeps no recording, which is quicker. It has no timeline or log, and cannot be rewound.
    explicit Session(GameSetup setup) : unrecorded_(std::make_unique<GameRun>(std::move(setup))) {}

    /// Goes on from the timeline's present tick.
    explicit Session(Timeline const& timeline) : Session(timeline, GameLog{timeline}) {}
    Session(Timeline timeline, GameLog log)
        : recorded_(new Recorded{std::move(timeline), std::move(log)}) {}

    [[nodiscard]] GameRun const& run() const {
        return recorded_ ? recorded_->timeline.run() : *unrecorded_;
    }
    [[nodiscard]] State const& state() const { return run().state(); }
    [[nodiscard]] Timeline const& timeline() const { return recorded_->timeline; }
    [[nodiscard]] GameLog const& log() const { return recorded_->log; }

    /// Whether every seat has its input. A bot's error stops the game.
    bool is_ready();

    /// Call it once the session is ready.
    Events tick();

    /// Also takes back a `stop`.
    void rewind(Ticks ticks);

    /// Ends a game that is not over.
    void stop(Ending ending) { stopped_ = ending; }
    [[nodiscard]] bool is_stopped() const { return stopped_.has_value(); }

    /// None while the game has more to decide.
    [[nodiscard]] std::optional<Ending> ending() const {
        // It is asked in every tick, and no game ends before these phases.
        return stopped_ || state().phase < Phase::cleared ? stopped_ : ending_of(run());
    }
    [[nodiscard]] std::optional<BotFault> const& fault() const { return fault_; }
    [[nodiscard]] GameResult result() const {
        return result_of(run(), ending().value_or(Ending::ticks), fault_);
    }

    /// Tells each seat the result. Call it after saving, so that a bot finds the replay.
    void dismiss_players();

    std::array<InputSource*, most_seats> seats{}; ///< An empty one presses nothing.
    InputSource* ghost_team = nullptr;            ///< Only its orders for the ghosts count.
    bool invincible = false;

private:
    struct Recorded {
        Timeline timeline;
        GameLog log;
    };

    [[nodiscard]] std::array<InputSource*, most_seats + 1> sources() const {
        return {seats[0], seats[1], ghost_team};
    }

    std::unique_ptr<GameRun> unrecorded_;
    std::unique_ptr<Recorded> recorded_;
    std::optional<Ending> stopped_;
    std::optional<BotFault> fault_;
};

} // namespace ghostreef
