#include "support/plain_shoal.hpp"

#include "ghostreef/game/ghost_walk.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace ghostreef {
namespace {

/// Each tile from `from` to the next junction, with the heading by which it is left or, at the
/// junction, reached.
using CorridorWalk = std::vector<Turn>;

CorridorWalk walk_corridor(Board const& board, Tile from, Direction exit) {
    CorridorWalk walk{{from, exit}};
    for (;;) {
        auto const [last, heading] = walk.back();
        Tile const tile = board.maze.neighbour(last, heading);
        if (board.corridors().ahead(tile, heading).steps == 0) {
            walk.push_back({tile, heading});
            return walk;
        }
        walk.push_back({tile, board.maze.onward_exits(tile, heading)[0]});
    }
}

/// Whether its own way on, with no junction in between, meets the walk's first step head on.
bool is_coming_down(Board const& board, Ghost const& ghost, Turn first_step) {
    Tile tile = tile_of_choice(ghost, board.maze);
    for (Direction heading = ghost.heading;; tile = board.maze.neighbour(tile, heading)) {
        if (tile == first_step.tile && heading == opposite(first_step.direction)) return true;
        if (board.corridors().ahead(tile, heading).steps == 0) return false;
        heading = board.maze.onward_exits(tile, heading)[0];
    }
}

std::optional<Units> way_in_time(State const& state, Level const& level, Ghost const& ghost,
                                 CorridorWalk const& walk, int submarines_steps) {
    Maze const& maze = level.maze(state);
    if (is_coming_down(level.board(state), ghost, walk.front())) return -1;
    int const steps = ghost_steps_from(maze, maze.number(tile_of_choice(ghost, maze)),
                                       ghost.heading)[maze.number(walk.back().tile)];
    Units const way = distance_to_choice(ghost) + steps * tile_units;
    Units const stride =
        tile_units * ghost_speed(state, level, ghost) / level.player_speed(state.life);
    if (way > submarines_steps * stride) return std::nullopt;
    return way;
}

} // namespace

std::vector<Knot> net_by_search(State const& state, Level const& level) {
    Board const& board = level.board(state);
    Maze const& maze = board.maze;
    std::map<std::tuple<int, int, Direction>, CorridorWalk> escapes;
    std::set<int> open;
    auto const flee_from = [&](Tile tile, int steps, std::optional<Direction> back) {
        open.insert(maze.number(tile));
        for (Direction const exit : all_directions) {
            if (!maze.exits(tile).contains(exit) || exit == back) continue;
            CorridorWalk const walk = walk_corridor(board, tile, exit);
            escapes[{steps + static_cast<int>(walk.size()) - 1, maze.number(tile), exit}] = walk;
        }
    };
    flee_from(state.life.player.tile(), 0, std::nullopt);

    std::vector<Knot> net;
    while (!escapes.empty()) {
        auto const escape = escapes.extract(escapes.begin());
        int const steps = std::get<0>(escape.key());
        CorridorWalk const& walk = escape.mapped();
        if (open.contains(maze.number(walk.back().tile))) continue;

        std::set<std::pair<Units, std::uint8_t>> in_time;
        for (Ghost const& ghost : state.life.ghosts()) {
            if (std::ranges::count(net, ghost.slot, &Knot::slot) > 0) continue;
            if (auto const way = way_in_time(state, level, ghost, walk, steps))
                in_time.emplace(*way, ghost.slot);
        }
        if (!in_time.empty()) {
            net.push_back(
                {in_time.begin()->second, walk[0].tile, walk[0].direction, walk.back().tile});
        } else if (std::ssize(open) <= most_open_junctions) {
            flee_from(walk.back().tile, steps, opposite(walk.back().direction));
        }
    }
    return net;
}

} // namespace ghostreef
