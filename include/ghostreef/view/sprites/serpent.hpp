#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <vector>

namespace ghostreef {

/// One of the pictures that a long ghost's body is strung from.
struct BodyPart {
    enum class Kind : std::uint8_t { plain, finned, tail };

    Kind kind = Kind::plain;
    Position place{};
    Pose pose{};
};

/// From the tail to the neck, half a tile apart, for a head that is drawn at `head`. It may lag
/// behind the ghost, as between ticks. Each part is on one of the `BodyTiles`, or between those and
/// the head.
std::vector<BodyPart> body_parts(Level const& level, Ghost const& ghost, Position head);

Sprite part_sprite(BodyPart const& part, Color color, std::int64_t tick, GhostState state);

/// A head with a little of its body, not much wider than `cell`.
void draw_short_serpent(Stage const& stage, Character const& character, Color color, Point centre,
                        int cell, std::int64_t tick, GhostState state, bool faces_left);

} // namespace ghostreef
