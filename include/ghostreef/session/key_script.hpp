#pragma once

#include "ghostreef/session/input_source.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

struct KeyStroke {
    std::int64_t tick = 1;
    bool press = true;
    std::optional<Direction> direction = Direction::up; ///< None for a swap or the lamp.
    std::uint8_t seat = 0;
    bool is_lamp = false;

    friend bool operator==(KeyStroke const&, KeyStroke const&) = default;
};

/// Turns a list of presses and releases into one seat's input for each tick. While it presses
/// nothing, `idle` steers.
class KeyScript final : public InputSource {
public:
    explicit KeyScript(std::vector<KeyStroke> strokes, int seat = 0, InputSource* idle = nullptr);

    /// Ticks must be asked for in rising order.
    Input input_for(std::int64_t tick);
    Input take_input(GameRun const& run) override;

private:
    std::vector<KeyStroke> strokes_;
    std::size_t next_ = 0;
    InputSource* idle_;
    DirectionList held_;
};

} // namespace ghostreef
