#pragma once

#include "ghostreef/game/input.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

struct KeyStroke {
    std::int64_t tick = 1;
    bool press = true;
    std::optional<Direction> direction = Direction::up; ///< None for the key that swaps ghosts.
    std::uint8_t seat = 0;

    friend bool operator==(KeyStroke const&, KeyStroke const&) = default;
};

/// Turns a list of presses and releases into one seat's input for each tick.
class KeyScript {
public:
    explicit KeyScript(std::vector<KeyStroke> strokes, int seat = 0);

    /// Ticks must be asked for in rising order.
    Input input_for(std::int64_t tick);

private:
    std::vector<KeyStroke> strokes_;
    std::size_t next_ = 0;
    DirectionList held_;
};

} // namespace ghostreef
