#pragma once

#include "desk.hpp"

namespace ghostreef {

inline GameSetup for_two(Seating seating, GameSetup setup) {
    setup.set_seating(seating);
    return setup;
}

/// On the join screen, WASD takes the first seat and the arrows the second.
inline void join_with_keys(Desk& desk) {
    desk.wait(1);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
}

} // namespace ghostreef
