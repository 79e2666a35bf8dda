#include "ghostreef/game/long_ghost.hpp"

#include <algorithm>

namespace ghostreef {

BodyTiles::BodyTiles(Level const& level, Ghost const& ghost)
    : size_(std::min<int>(ghost.body.laid, pieces_left(level, ghost))) {
    Maze const& maze = level.maze();
    int number = ghost.body.neck;
    for (int piece = 0; piece < size_; ++piece) {
        if (piece > 0) number = maze.graph.previous(number, ghost.body.heading_into(piece - 1));
        tiles_[piece] = maze.walkable[number];
    }
}

bool body_covers(Level const& level, Ghost const& ghost, Tile tile) {
    return ghost.body.laid > 0 && std::ranges::count(BodyTiles{level, ghost}, tile) > 0;
}

void extend_body(Ghost& ghost, Maze const& maze) {
    Body& body = ghost.body;
    auto const number = static_cast<std::int16_t>(maze.number(ghost.tile()));
    // A hunter's late turn brings it to the same centre twice.
    if (body.laid > 0 && body.neck == number) return;
    body.trail = body.trail << 2U | static_cast<unsigned>(index_of(ghost.heading));
    body.neck = number;
    body.laid = static_cast<std::uint8_t>(std::min(body.laid + 1, max_ghost_length));
}

} // namespace ghostreef
