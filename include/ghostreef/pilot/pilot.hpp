#pragma once

#include "ghostreef/game/step.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

namespace ghostreef {

/// What a pilot has in mind, for an overlay.
struct PilotThoughts {
    Tile tile;
    std::array<int, 4> pull{}; ///< The voters' at `tile`, by `Direction`: -100 to 100, 0 for walls.
    std::vector<Tile> line{};  ///< The tiles that it plans to pass, in order.

    friend bool operator==(PilotThoughts const&, PilotThoughts const&) = default;
};

/// A player that is a program. It sees what a person sees, and has the same keys.
class Pilot {
public:
    virtual ~Pilot() = default;

    /// The input for the tick that follows `state`, which need not follow the last call's.
    virtual Input next_input(State const& state, Level const& level) = 0;

    /// As of the last `next_input`.
    [[nodiscard]] virtual PilotThoughts thoughts() const { return {}; }
};

enum class PilotName : std::uint8_t { none, random, votes, search, casual, keen };
inline constexpr std::array<std::string_view, 6> pilot_names{"none",   "random", "votes",
                                                             "search", "casual", "keen"};

/// `seed` is for the pilot's own random numbers, which are not the game's.
std::unique_ptr<Pilot> make_pilot(PilotName name, std::uint64_t seed, int seat = 0);

} // namespace ghostreef
