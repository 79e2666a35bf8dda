#pragma once

#include "ghostreef/game/input.hpp"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ghostreef {

struct KeyStroke {
    std::int64_t tick = 1;
    bool press = true;
    Direction direction = Direction::up;

    friend bool operator==(KeyStroke const&, KeyStroke const&) = default;
};

/// Turns a list of presses and releases into each tick's input.
class KeyScript {
public:
    explicit KeyScript(std::vector<KeyStroke> strokes);

    /// Ticks must be asked for in rising order.
    Input input_for(std::int64_t tick);

private:
    std::vector<KeyStroke> strokes_;
    std::size_t next_ = 0;
    DirectionList held_;
};

} // namespace ghostreef
