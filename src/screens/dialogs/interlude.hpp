#pragma once

#include "ghostreef/session/game_log.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "screen.hpp"

#include <bitset>

namespace ghostreef {

struct Briefing;

/// What is told between two levels: the summary of the one that is cleared, and a card for the
/// next. A Hunt has one more at half time, and a Descent no summary. All show only while nothing in
/// the maze moves.
class Interlude {
public:
    /// Only with `seen` are there the cards that a player gets once.
    explicit Interlude(DiveProgress* seen = nullptr) : seen_(seen) {}

    /// Call it before each tick that a person steers. Returns whether that tick must wait, to give
    /// time to read. A pilot or a replay never asks, and sees both within the game's own pauses.
    bool holds(GameRun const& run, GameLog const& log);

    /// Returns whether the event has put away what was showing.
    bool dismiss(WindowEvent const& event, GameRun const& run, GameLog const& log);

    /// For a new game. What has held up an earlier one does not do so again.
    void restart();

    /// For a game that is wound to another tick.
    void jump_to(State const& state) { has_told_half_time_ &= state.diver != 0; }

    [[nodiscard]] bool shows(GameRun const& run, GameLog const& log) const {
        return due(run, log) != Kind::none;
    }
    void draw(Stage const& stage, GameRun const& run, GameLog const& log,
              std::string const& lamp_key = "") const;

private:
    enum class Kind : std::uint8_t { none, card, summary, half_time };

    [[nodiscard]] Kind due(GameRun const& run, GameLog const& log) const;
    [[nodiscard]] Briefing briefing(GameRun const& run, GameLog::Dive const& dive) const;
    [[nodiscard]] Ticks reading_time(Kind kind, GameRun const& run,
                                     GameLog::Dive const& dive) const;
    void turn_page(Kind kind, GameRun const& run, GameLog::Dive const& dive);
    void mark_read(Briefing const& card, GameRun const& run);

    DiveProgress* seen_;
    std::pair<Kind, std::int64_t> put_away_{}; ///< The last one, with the tick of its dive.
    std::bitset<max_ghosts> introduced_;
    std::string told_; ///< What the last map said of itself.
    int page_ = 0;
    Ticks held_for_ = 0;
    bool has_told_half_time_ = false;
};

} // namespace ghostreef
