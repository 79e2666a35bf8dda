#pragma once

#include "ghostreef/platform/controls.hpp"
#include "ghostreef/session/input_source.hpp"
#include "ghostreef/session/junction_assist.hpp"

#include <optional>

namespace ghostreef {

std::optional<Direction> direction_of(Button button);

/// The direction of a press that is not a held key's repeat.
std::optional<Direction> fresh_direction(WindowEvent const& event);

/// Whether it is a press that swaps ghosts, if it is a hunter's.
bool asks_swap(WindowEvent const& event);

/// The name of the lamp's key or button, for someone who has all devices.
std::string lamp_key_alone(Controls const& controls);

/// Turns keys and pads into the game's `Input`. A press counts even if it is let go within a tick.
class HumanInput final : public InputSource {
public:
    HumanInput(Controls const& controls, int seat) : controls_(controls), seat_(seat) {}

    void handle(WindowEvent const& event);
    [[nodiscard]] Input const& pressed() const { return pressed_; }
    void forget_presses() { pressed_ = {}; }
    void forget_buttons() { pressed_.swap = pressed_.lamp = false; }

    /// What was pressed since the last call, and what is held.
    Input take_input(GameRun const& run) override;

    std::optional<Device> device; ///< None for a person who has them all.
    JunctionAssist* assist = nullptr;

private:
    Controls const& controls_;
    int seat_;
    Input pressed_;
};

} // namespace ghostreef
