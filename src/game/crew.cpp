#include "ghostreef/game/crew.hpp"

#include <tuple>

namespace ghostreef {
namespace {

/// Setting out any way, and then as a ghost goes. It follows the route table, since a tick has no
/// room for a search, and gives up past `most` steps.
int steps_between(Board const& board, Tile from, Tile to, int most) {
    Maze const& maze = board.maze;
    if (!board.connects(from, to)) return most + 1;
    DirectionSet exits = maze.exits(from);
    int steps = 0;
    for (; from != to && steps <= most; ++steps) {
        Direction const exit = board.routes.best_exit(maze.number(from), exits, maze.number(to));
        from = maze.neighbour(from, exit);
        exits = maze.onward_exits(from, exit);
    }
    return steps;
}

} // namespace

int hunted_seat(State const& state, Level const& level, Ghost const& ghost) {
    Life const& life = state.life;
    if (!state.has_mate() || life.mate.disabled > 0) return 0;
    if (life.player.disabled > 0) return 1;

    Board const& board = level.board(state);
    auto const remoteness = [&](Player const& submarine) {
        int const longest_way = 2 * board.maze.walkable_count();
        return std::tuple{steps_between(board, ghost.tile(), submarine.tile(), longest_way),
                          squared_distance(ghost.tile(), submarine.tile()), submarine.position.y,
                          submarine.position.x, submarine.heading};
    };
    return remoteness(life.mate) < remoteness(life.player) ? 1 : 0;
}

} // namespace ghostreef
