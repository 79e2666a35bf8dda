#pragma once

#include "ghostreef/platform/fingers.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <span>
#include <string>
#include <vector>

namespace ghostreef {

/// A key hint as a finger gets it: one button, a pair of opposite arrows, or with none just words.
struct TouchHint {
    std::vector<Button> buttons;
    std::string action;
};

/// The buttons that take the place of the key hints. They stand at the right of a wide window, and
/// at the foot of any other.
class TouchBar {
public:
    /// In an upright window a game has two rows, so that its maze stays put as buttons come and go.
    TouchBar(Canvas& canvas, float density, bool is_for_game);

    /// The pixels that it leaves for the screen.
    [[nodiscard]] Rect room() const;

    /// The last hint gets the corner. Returns where the buttons are.
    [[nodiscard]] std::vector<TouchButton> draw(std::span<TouchHint const> hints,
                                                std::span<Button const> held) const;

private:
    [[nodiscard]] Rect place_of(int index, int count) const;

    Stage stage_;
    bool is_column_;
    int rows_;
};

} // namespace ghostreef
