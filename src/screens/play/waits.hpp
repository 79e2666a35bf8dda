#pragma once

#include "context.hpp"
#include "dialogs/interlude.hpp"
#include "input/countdown.hpp"
#include "input/junction_wait.hpp"
#include "play/practice.hpp"
#include "saving/active_game.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

/// All that holds up the next tick of a game in the window: a card to read, a maze to be built, a
/// junction to choose at, and the countdown after a pause.
class Waits {
public:
    Waits(ActiveGame const& game, Seats const& seats, std::optional<Practice> const& practice,
          Context& context);

    /// Before a tick: none, or why it must wait.
    enum class Reason : std::uint8_t { none, reading, steering };
    struct Verdict {
        Reason reason = Reason::none;
        std::optional<ShowBuilding> maze_to_build{};
    };
    Verdict before_tick();

    [[nodiscard]] bool counts_down() const { return countdown_.is_running(); }
    [[nodiscard]] bool shows_interlude() const;

    /// The wait after a lost hull is played faster once a key is pressed in it.
    void hurry_for(WindowEvent const& event);
    [[nodiscard]] bool can_be_hurried() const;
    [[nodiscard]] bool is_hurried() const { return is_hurried_ && follows_a_loss(); }

    /// Null unless it is on, and a person steers.
    [[nodiscard]] JunctionAssist* junction_assist();

    /// Returns whether the event has put away a card or a summary.
    bool dismiss(WindowEvent const& event);

    /// For a game that has just been started, continued or replaced.
    void restart();

    /// For a game that goes on from another tick.
    void jump();

    /// For a dialog that comes over the game, after which the countdown runs.
    void interrupt();

    [[nodiscard]] std::vector<Hint> hints() const { return junctions_.hints(seats_); }
    void draw(Stage const& stage, GameDisplay const& display) const;

private:
    [[nodiscard]] State const& state() const { return game_.run().state(); }

    /// False while a practice game is wound or stepped through.
    [[nodiscard]] bool runs_freely() const;
    [[nodiscard]] bool follows_a_loss() const;
    bool waits_for_reader();
    bool waits_for_steering();
    std::optional<ShowBuilding> maze_to_build();
    void announce_interlude();

    ActiveGame const& game_;
    Seats const& seats_;
    std::optional<Practice> const& practice_;
    Context& context_;
    Interlude interlude_;
    JunctionWait junctions_;
    Countdown countdown_;
    int level_built_ = 0;
    bool is_announced_ = false;
    bool is_hurried_ = false;
    bool is_under_dialog_ = false;
};

} // namespace ghostreef
