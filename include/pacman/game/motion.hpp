#pragma once

#include "pacman/game/units.hpp"
#include "pacman/maze/maze.hpp"

#include <algorithm>
#include <cstdlib>

namespace pacman {

/// Something that moves along the corridors' centre lines.
struct Actor {
    Position position;
    Direction heading = Direction::left;

    [[nodiscard]] constexpr Tile tile() const { return tile_at(position); }

    /// How far it has come since the last tile centre; 0 on one.
    [[nodiscard]] constexpr Units past_centre() const {
        Units const along = (is_horizontal(heading) ? position.x : position.y) + tile_units;
        Units const beyond = along % tile_units;
        bool const backwards = heading == Direction::up || heading == Direction::left;
        return backwards && beyond != 0 ? tile_units - beyond : beyond;
    }

    [[nodiscard]] constexpr bool at_centre() const { return past_centre() == 0; }

    friend constexpr bool operator==(Actor, Actor) = default;
};

/// `position` moved straight on, and through the seam if it leaves the map.
inline Position moved(Position position, Direction direction, Units distance, Maze const& maze) {
    auto const wrapped = [](Units value, Units size) {
        if (value < -half_tile) return value + size;
        return value >= size - half_tile ? value - size : value;
    };
    Tile const step = offset(direction, distance);
    return {wrapped(position.x + step.x, maze.width() * tile_units),
            wrapped(position.y + step.y, maze.height() * tile_units)};
}

/// Moves up to `distance`, but no further than the next centre. Returns the distance left over.
inline Units advance(Actor& actor, Units distance, Maze const& maze) {
    Units const stretch = std::min(distance, tile_units - actor.past_centre());
    actor.position = moved(actor.position, actor.heading, stretch, maze);
    return distance - stretch;
}

/// The distance to where the actor next chooses its way: 0 on a centre.
constexpr Units distance_to_choice(Actor actor) {
    return (tile_units - actor.past_centre()) % tile_units;
}

inline Tile tile_of_choice(Actor actor, Maze const& maze) {
    return tile_at(moved(actor.position, actor.heading, distance_to_choice(actor), maze));
}

/// The way from `from` to `to`, across the map's edges where that is shorter.
inline Position gap_between(Position from, Position to, Maze const& maze) {
    auto const shorter = [](Units gap, Units size) {
        if (2 * gap > size) return gap - size;
        return 2 * gap < -size ? gap + size : gap;
    };
    return {shorter(to.x - from.x, maze.width() * tile_units),
            shorter(to.y - from.y, maze.height() * tile_units)};
}

inline bool in_contact(Position a, Position b, Maze const& maze) {
    Position const gap = gap_between(a, b, maze);
    return std::abs(gap.x) + std::abs(gap.y) < half_tile;
}

} // namespace pacman
