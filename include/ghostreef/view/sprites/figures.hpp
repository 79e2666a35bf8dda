#pragma once

#include "ghostreef/game/cast.hpp"
#include "ghostreef/maze/model/tile.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <optional>
#include <span>

namespace ghostreef {

/// Which way a figure points. The game's headings change at once; this swings round to them.
struct Bearing {
    float side = 1;  ///< From -1, facing left, through head on to 1.
    float pitch = 0; ///< From -1, climbing, to 1.

    /// At rest on a heading. Going up or down, it keeps the side that it faced.
    [[nodiscard]] Bearing settled(Direction heading) const;

    /// One tick's swing towards a heading.
    void follow(Direction heading);

    [[nodiscard]] bool faces_left() const { return side < 0; }

    /// In degrees. It has only a few `steps` up to `steepest`, since each is a picture to keep.
    [[nodiscard]] int tilt(int steepest, int steps) const;
};

enum class GhostState : std::uint8_t { swimming, roused, frightened, recovering };

constexpr bool is_afraid(GhostState state) {
    return state >= GhostState::frightened;
}

inline constexpr Color frightened_color{255, 216, 32};

/// The role's own colour, lightened or dimmed to stand out from the water and not outshine the
/// submarine, or its place in the colour-blind palette.
Color color_of(std::span<Character const> cast, int role, DisplayOptions display_options);

/// Only the deadly have a colour of their own.
Sprite ghost_sprite(Look look, Color color, Bearing bearing, std::int64_t tick,
                    GhostState state = GhostState::swimming);
Sprite ghost_sprite(Look look, Color color, Direction heading, std::int64_t tick,
                    GhostState state = GhostState::swimming);

/// By its look, or its own picture if it has one. The row must outlive the sprite.
Sprite ghost_sprite(Character const& character, Color color, Bearing bearing, std::int64_t tick,
                    GhostState state = GhostState::swimming);
Sprite ghost_sprite(Character const& character, Color color, Direction heading, std::int64_t tick,
                    GhostState state = GhostState::swimming);

/// The same for one that still has a body. It cannot be burst, and so is never in a bubble.
Sprite head_sprite(Character const& character, Color color, Bearing bearing, std::int64_t tick,
                   GhostState state);

/// Whether it is drawn as the Leviathan, whose head is larger than a ghost and has no bubble.
inline bool has_great_head(Character const& character) {
    return character.look == Look::leviathan && !character.picture;
}

/// For a state in which a ghost can be burst.
Sprite bubble_sprite(GhostState state);

/// Each seat has a submarine of its own, and the first seat's has a shape.
Sprite submarine_sprite(Bearing bearing, std::int64_t tick, int seat = 0,
                        HullShape shape = HullShape::minnow);
Sprite submarine_sprite(Direction heading, std::int64_t tick, int seat = 0,
                        HullShape shape = HullShape::minnow);
Sprite echo_sprite(Bearing bearing, std::int64_t tick);
Sprite dented_sprite(Pose pose, bool lit, int seat, HullShape shape = HullShape::minnow);

/// The halo and the beam of its lamp. It goes under the submarine, on the same centre.
Sprite lamp_sprite(Bearing bearing, bool blazing);

/// A ring that is `left` parts in `whole` full. It is empty only at 0.
std::optional<Sprite> ring_sprite(int left, int whole, Color color);

/// A long one is smaller, to make room for some of its body.
void draw_ghost(Stage const& stage, std::span<Character const> cast, int role, Point centre,
                int cell, std::int64_t tick, GhostState state = GhostState::swimming,
                Direction heading = Direction::right);
void draw_submarine(Stage const& stage, Point centre, int cell, std::int64_t tick,
                    Direction heading = Direction::right, bool blazing = false, int seat = 0);

} // namespace ghostreef
