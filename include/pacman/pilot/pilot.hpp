#pragma once

#include "pacman/game/step.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>

namespace pacman {

/// A player that is a program. It sees what a person sees, and has the same keys.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// The input for the tick that follows `state`.
    virtual Input next_input(State const& state, Level const& level) = 0;
};

enum class PilotName : std::uint8_t { none, random };
inline constexpr std::array<std::string_view, 2> pilot_names{"none", "random"};

/// `seed` is for the pilot's own dice, which are not the game's.
std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed);

} // namespace pacman
