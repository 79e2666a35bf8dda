#include "ghostreef/game/motion.hpp"

namespace ghostreef {
namespace {

/// The whirlpool through which `from` is nearest to `to`, if that is less than `limit`.
std::optional<Tile> short_cut(Position from, Position to, Units limit, Maze const& maze) {
    std::optional<Tile> best;
    for (auto const& twins : maze.whirlpools) {
        for (int const entry : {0, 1}) {
            Units const way_in = way_between(from, centre_of(twins[entry]), maze);
            if (way_in >= limit) continue;
            Units const way = way_in + way_between(centre_of(twins[1 - entry]), to, maze);
            if (way >= limit) continue;
            limit = way;
            best = twins[entry];
        }
    }
    return best;
}

} // namespace

Tile tile_beyond_whirlpool(Actor const& actor, Maze const& maze) {
    return actor.at_centre() ? actor.tile() : maze.twin(tile_ahead(actor, maze));
}

std::optional<Tile> whirlpool_between(Position before, Position after, Maze const& maze) {
    return short_cut(before, after, std::min(way_between(before, after, maze), tile_units), maze);
}

bool touch_through_whirlpool(Position a, Position b, Maze const& maze) {
    return short_cut(a, b, half_tile, maze).has_value();
}

} // namespace ghostreef
