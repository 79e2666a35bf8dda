#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/game/state.hpp"

#include <cstdint>
#include <vector>

namespace ghostreef {

// Ghosts with the target `shoal` hunt as one. They follow the submarine's escapes outwards, the
// nearest junction first. A junction goes to the nearest free ghost that can be there in time, and
// is then a knot of their net. If there is none it stays open, and they look at the escapes beyond.
//
// Nothing is remembered: a ghost works the net out anew for each choice, so it draws tight as they
// come. Of the submarine they know only its tile and the level's speed.

/// An escape that a ghost closes.
struct Knot {
    std::uint8_t slot = 0; ///< The ghost's.
    Tile from;             ///< The submarine's tile, or a junction that is open to it.
    Direction exit = Direction::up;
    Tile junction; ///< At the end of that corridor.

    friend constexpr bool operator==(Knot, Knot) = default;
};

/// The submarine's room is followed through no more junctions, which bounds the work in open water.
inline constexpr int most_open_junctions = 48;

/// Whether the ghost is out, deadly and left to its own mind, and its target is now `shoal`.
bool swims_in_shoal(State const& state, Level const& level, Ghost const& ghost);

/// For each submarine in turn, the knots round it from the nearest to the furthest.
std::vector<Knot> shoal_net(State const& state, Level const& level);

/// Its knot, and from there the corridor that it closes. The ghost with the nearest knot, and any
/// with none, drive the submarine at `seat` into the net: they make straight for it.
/// The ghost need not be the state's own, and then takes the place of the one in its slot.
Tile shoal_target(State const& state, Level const& level, Ghost const& ghost, int seat);

} // namespace ghostreef
