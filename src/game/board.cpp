#include "ghostreef/game/board.hpp"

#include <utility>

namespace ghostreef {
namespace {

/// The checker has seen to it that whatever can be reached from a start leads back to it.
std::vector<std::uint8_t> find_basins(Maze const& maze) {
    std::vector<Tile> starts = maze.ghost_starts;
    starts.push_back(maze.player_start.first);
    if (maze.house) starts.push_back(maze.house->doorstep.first);

    std::vector<std::uint8_t> basins(maze.walkable.size());
    std::uint8_t basin = 0;
    for (Tile const start : starts) {
        if (basins[maze.number(start)] != 0) continue;
        ++basin;
        std::vector<int> const steps = maze.graph.steps_from(maze.number(start));
        for (std::size_t tile = 0; tile < basins.size(); ++tile) {
            if (steps[tile] != unreachable) basins[tile] = basin;
        }
    }
    return basins;
}

} // namespace

Board::Board(Maze playable) : Board(std::move(playable), WithoutShut{}) {
    if (maze.has_gates) shut.reset(new Board{with_gates_shut(maze), WithoutShut{}});
}

Board::Board(Maze playable, WithoutShut /*tag*/)
    : maze(std::move(playable)), routes(maze.graph), runs(maze) {
    for (Tile const tile : maze.walkable) {
        if (is_pickup(maze.map.cells[tile])) pickups.insert(maze.number(tile));
    }
    if (maze.has_gates || !maze.whirlpools.empty()) basins = find_basins(maze);
    if (maze.has_currents && (!maze.map.fittings.empty() || !maze.map.lamp.empty()))
        upstream = with_upstream_steps(maze);
    if (!maze.house) return;
    auto const [first, second] = maze.house->doorstep;
    TargetSearch search{maze.graph};
    steps_to_doorstep = {{{maze, search, maze.number(first)}, {maze, search, maze.number(second)}}};
}

Corridors const& Board::corridors() const {
    std::call_once(corridors_found_,
                   [this] { corridors_ = std::make_unique<Corridors const>(maze, routes); });
    return *corridors_;
}

} // namespace ghostreef
