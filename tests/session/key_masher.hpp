#pragma once

#include "ghostreef/game/input.hpp"
#include "ghostreef/game/random.hpp"

#include <cstdint>

namespace ghostreef {

/// Presses and releases keys blindly, at times several in one tick.
class KeyMasher {
public:
    explicit KeyMasher(std::uint64_t seed) : random_{seed} {}

    Input next_input() {
        Input input;
        for (int odds = 12; random_.below(odds) == 0; odds = 2) {
            Direction const key = all_directions[random_.below(4)];
            if (random_.below(2) == 0) {
                input.presses.push_back(key);
                held_.push_front(key);
            }
            if (random_.below(2) == 0) held_.remove(key);
        }
        input.held = held_;
        return input;
    }

private:
    Random random_;
    DirectionList held_;
};

} // namespace ghostreef
