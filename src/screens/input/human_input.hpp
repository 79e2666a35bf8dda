#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/platform/controls.hpp"

#include <optional>

namespace ghostreef {

std::optional<Direction> direction_of(Button button);

/// The direction of a press that is not a held key's repeat.
std::optional<Direction> fresh_direction(WindowEvent const& event);

/// Whether it is a press that swaps ghosts, if it is a hunter's.
bool asks_swap(WindowEvent const& event);

/// Turns keys and pads into the game's `Input`. A press counts even if it is let go within a tick.
class HumanInput {
public:
    explicit HumanInput(Controls const& controls) : controls_(controls) {}

    void handle(WindowEvent const& event);
    [[nodiscard]] Input const& pressed() const { return pressed_; }
    void forget_presses() { pressed_ = {}; }
    void forget_swap() { pressed_.swap = false; }

    /// What was pressed since the last call, and what is held on one device or on all.
    Input take_input(std::optional<Device> device);

private:
    Controls const& controls_;
    Input pressed_;
};

} // namespace ghostreef
