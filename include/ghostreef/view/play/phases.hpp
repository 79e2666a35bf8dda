#pragma once

#include "ghostreef/game/step.hpp"

#include <optional>

namespace ghostreef {

/// The slot of a long ghost whose phase is announced in this tick: as it grows again, and as a
/// level's play begins. One that is merely long has nothing to announce.
inline std::optional<std::uint8_t> announced_ghost(State const& before, State const& now,
                                                   Level const& level, Events const& events) {
    if (before.phase != Phase::ready || now.phase != Phase::play || now.life.after_death)
        return events.regrown;
    for (Ghost const& ghost : now.life.ghosts()) {
        Character const& character = level.character(ghost);
        if (character.length > 0 &&
            (character.look == Look::leviathan || !character.later_phases.empty()))
            return ghost.slot;
    }
    return std::nullopt;
}

/// The ghost that has lost a piece between two ticks, as it was before. Null if none has.
inline Ghost const* bitten_ghost(State const& before, State const& now) {
    for (Ghost const& ghost : now.life.ghosts()) {
        Ghost const& was = before.life.ghost_slots[ghost.slot];
        if (ghost.body.bitten > was.body.bitten || ghost.body.phase > was.body.phase) return &was;
    }
    return nullptr;
}

} // namespace ghostreef
