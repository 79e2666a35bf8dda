#pragma once

#include "ghostreef/game/units.hpp"
#include "ghostreef/maze/model/maze.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

namespace ghostreef {

/// `offset` by direction. Headings are too hard to predict for a branch, so motion multiplies.
inline constexpr std::array unit_steps{offset(Direction::up), offset(Direction::left),
                                       offset(Direction::down), offset(Direction::right)};

/// The distance from `position` to the nearest tile centre that way: 0 on one.
constexpr Units distance_to_centre(Position position, Direction direction) {
    constexpr Units beyond_any_map = (max_map_side + 1) * tile_units;
    Tile const& step = unit_steps[index_of(direction)];
    Units const along = position.x * step.x + position.y * step.y;
    return static_cast<Units>(static_cast<unsigned>(beyond_any_map - along) % tile_units);
}

/// Something that moves along the corridors' centre lines.
struct Actor {
    Position position;
    Direction heading = Direction::left;

    [[nodiscard]] constexpr Tile tile() const { return tile_at(position); }

    /// How far it has come since the last tile centre; 0 on one.
    [[nodiscard]] constexpr Units past_centre() const {
        return distance_to_centre(position, opposite(heading));
    }

    /// How far it is past the centre of its tile, or below 0 short of it.
    [[nodiscard]] constexpr Units offset_in_tile() const {
        Tile const& step = unit_steps[index_of(heading)];
        Position const centre = centre_of(tile());
        return (position.x - centre.x) * step.x + (position.y - centre.y) * step.y;
    }

    [[nodiscard]] constexpr bool at_centre() const {
        return distance_to_centre(position, heading) == 0;
    }

    friend constexpr bool operator==(Actor, Actor) = default;
};

/// `position` moved straight on, where no seam is in the way.
constexpr Position shifted(Position position, Direction direction, Units distance) {
    Tile const& step = unit_steps[index_of(direction)];
    return {position.x + step.x * distance, position.y + step.y * distance};
}

/// `position` moved straight on, and through the seam if it leaves the map.
inline Position moved(Position position, Direction direction, Units distance, Maze const& maze) {
    auto const wrapped = [](Units value, Units size) {
        if (static_cast<unsigned>(value + half_tile) < static_cast<unsigned>(size)) [[likely]] {
            return value;
        }
        return value < 0 ? value + size : value - size;
    };
    auto const [x, y] = shifted(position, direction, distance);
    return {wrapped(x, maze.width() * tile_units), wrapped(y, maze.height() * tile_units)};
}

/// For one who has just reached a centre. Returns whether it was that of a whirlpool.
inline bool go_through_whirlpool(Actor& actor, Maze const& maze) {
    if (maze.whirlpools.empty()) [[likely]]
        return false;
    Position const entry = actor.position;
    actor.position = centre_of(maze.twin(actor.tile()));
    return actor.position != entry;
}

/// Whether a current carries the actor. One that crosses it is not carried.
inline bool runs_along(Actor const& actor, Maze const& maze) {
    return maze.has_currents && maze.map.cells[actor.tile()] == current_towards(actor.heading);
}

/// Moves up to `distance`, but no further than the next centre. Returns the distance left over.
inline Units advance(Actor& actor, Units distance, Maze const& maze) {
    Units const stretch = std::min(distance, tile_units - actor.past_centre());
    actor.position = moved(actor.position, actor.heading, stretch, maze);
    if (stretch > 0 && actor.at_centre()) go_through_whirlpool(actor, maze);
    return distance - stretch;
}

/// The distance to where the actor next chooses its way: 0 on a centre.
constexpr Units distance_to_choice(Actor const& actor) {
    return distance_to_centre(actor.position, actor.heading);
}

/// A steady move straight on.
struct Stride {
    Units speed = 0;
    Units room = 0; ///< How far it can go before anything may change.
};

/// How far the actor can go and reach neither a centre nor the edge of its tile. 0 on either.
constexpr Units room_in_tile(Actor const& actor) {
    return std::max(distance_to_choice(actor) % half_tile - 1, 0);
}

/// The tile whose centre the actor is on or heads for.
inline Tile tile_ahead(Actor const& actor, Maze const& maze) {
    return tile_at(moved(actor.position, actor.heading, distance_to_choice(actor), maze));
}

/// Where the actor is once it has reached the centre ahead, which may be that of a whirlpool.
Tile tile_beyond_whirlpool(Actor const& actor, Maze const& maze);

/// Where it next chooses its way.
inline Tile tile_of_choice(Actor const& actor, Maze const& maze) {
    return maze.whirlpools.empty() ? tile_ahead(actor, maze) : tile_beyond_whirlpool(actor, maze);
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

/// Across and down, whatever walls lie between.
inline Units way_between(Position from, Position to, Maze const& maze) {
    Position const gap = gap_between(from, to, maze);
    return std::abs(gap.x) + std::abs(gap.y);
}

/// The whirlpool that an actor went into, if it moved from `before` to `after` in one tick.
std::optional<Tile> whirlpool_between(Position before, Position after, Maze const& maze);

/// Whether the two are in contact by way of a whirlpool, whose centre is one point with its twin's.
bool touch_through_whirlpool(Position a, Position b, Maze const& maze);

inline bool touch_directly(Position a, Position b, Maze const& maze) {
    auto const apart = [](Units gap, Units size) {
        return std::min(std::abs(gap), size - std::abs(gap));
    };
    Units const across = apart(a.x - b.x, maze.width() * tile_units);
    return across < half_tile && across + apart(a.y - b.y, maze.height() * tile_units) < half_tile;
}

/// Whether all that can touch this place is near it on the map, with no seam or whirlpool between.
inline bool is_inland(Position position, Maze const& maze) {
    return position.x > 0 && position.x < (maze.width() - 1) * tile_units && position.y > 0 &&
           position.y < (maze.height() - 1) * tile_units && maze.whirlpools.empty();
}

inline bool in_contact(Position a, Position b, Maze const& maze) {
    return touch_directly(a, b, maze) ||
           (!maze.whirlpools.empty() && touch_through_whirlpool(a, b, maze));
}

} // namespace ghostreef
