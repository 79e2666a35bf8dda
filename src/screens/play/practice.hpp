#pragma once

#include "screen.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// The switches of a practice game.
struct Practice {
    /// Why the game stands still, if it does.
    enum class Hold : std::uint8_t { none, after_rewind, stepping };

    explicit Practice(PlayGame const& game)
        : piloted(game.pilot != PilotName::none),
          has_seat_for_pilot(std::ssize(game.bots.commands) < game.setup.seats()) {}

    int speed = 100;
    bool invincible = false;
    bool piloted;
    bool has_seat_for_pilot; ///< Not if bots have them all.
    Hold hold = Hold::none;
    int steps_due = 0;

    void handle(WindowEvent const& event);

    /// Whether a tick is to be played now. It uses up a step.
    bool lets_tick_pass();

    [[nodiscard]] std::vector<Hint> hints() const;
    [[nodiscard]] std::string caption() const;
};

} // namespace ghostreef
