#pragma once

#include "ghostreef/game/units.hpp"
#include "ghostreef/platform/window_event.hpp"

namespace ghostreef {

/// Keeps from a dialog the keys that were meant for the screen under it: one that is still held
/// down, and after a game all steering, until the hands have come to rest.
class KeyGuard {
public:
    /// Longer than the gap between two turns, or before a held key repeats.
    static constexpr Ticks rest = ticks_per_second;

    explicit KeyGuard(bool after_game) : rest_left_(after_game ? rest : 0) {}

    /// Whether the dialog is to ignore the event. It must be shown every event.
    bool stops(WindowEvent const& event);

    [[nodiscard]] bool needs_ticks() const { return rest_left_ > 0 || stops_text_; }
    void tick();

    [[nodiscard]] Ticks rest_left() const { return rest_left_; }

private:
    bool stops_press(WindowEvent const& press);

    Ticks rest_left_;
    WindowEvent last_fresh_press_;
    bool stops_text_ = false; ///< A key's text follows its press within the frame.
};

} // namespace ghostreef
