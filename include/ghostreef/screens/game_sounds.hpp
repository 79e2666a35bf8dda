#pragma once

#include "ghostreef/screens/ghost_calls.hpp"
#include "ghostreef/session/timeline.hpp"
#include "ghostreef/view/play/gear_at_work.hpp"
#include "ghostreef/view/play/sign.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// Each zone's water has its own. The reef has two, which take turns by depth.
Tune tune_of(Water water, int depth = 1);

/// Listens to a game, and says what is to be heard of it. It changes nothing and plays nothing.
class GameSounds {
public:
    /// Returns the sounds that start in the tick that was just played. If it did not hear the tick
    /// before, it first reads up in the timeline on what it has missed.
    std::vector<SoundEffect> follow(Timeline const& timeline, Events const& events);

    /// What is to be shown for the sounds that `follow` last returned.
    [[nodiscard]] std::vector<Sign> const& signs() const { return signs_; }

    /// The game stands still, or goes on unheard.
    void hold() { ticks_running_ = 0; }

    [[nodiscard]] std::optional<Music> music() const;

private:
    void catch_up(Timeline past);
    std::vector<SoundEffect> listen(GameRun const& run, Events const& events);
    void listen_to_ghosts(State const& state, Level const& level, std::vector<SoundEffect>& sounds);
    void listen_to_gear(State const& state, Level const& level, Events const& events,
                        std::vector<SoundEffect>& sounds);
    [[nodiscard]] bool run_is_broken(Level const& level) const;

    State before_;
    GhostCalls calls_;
    std::vector<Sign> signs_;
    FittingSet traits_heard_; ///< In this life.
    int run_ = 0;             ///< Dots in the unbroken run so far.
    Ticks since_dot_ = 0;     ///< Ticks of play.
    std::optional<Music> music_;
    std::int64_t ticks_running_ = 0;
};

} // namespace ghostreef
