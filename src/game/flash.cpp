#include "ghostreef/game/flash.hpp"

#include "ghostreef/game/near_miss.hpp"

namespace ghostreef {
namespace {

bool is_lit_by_flash(Tile tile, State const& state, Maze const& maze, Tile from) {
    for (Direction const way : all_directions) {
        Tile lit = from;
        for (int left = flash_reach(state, maze, from, way); left > 0; --left) {
            lit = maze.footing.wrapped_neighbour(lit, way);
            if (lit == tile) return true;
        }
    }
    return false;
}

} // namespace

int flash_reach(State const& state, Maze const& maze, Tile from, Direction way) {
    constexpr int longest = 12;
    int reach = 0;
    for (; reach < longest && maze.adjoins(from, way); ++reach) {
        from = maze.footing.wrapped_neighbour(from, way);
        if (maze.map.cells[from] == Cell::gate && state.keys_left > 0) break;
    }
    return reach;
}

void flash(State& state, Maze const& maze, Position from) {
    for (Ghost& ghost : state.life.ghosts()) {
        if (ghost.house_state != HouseState::roaming || ghost.mode == GhostMode::eaten) continue;
        if (is_near(ghost, from, maze) || is_lit_by_flash(ghost.tile(), state, maze, tile_at(from)))
            ghost.stun = stun_length;
    }
}

} // namespace ghostreef
