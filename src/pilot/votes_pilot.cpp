#include "votes_pilot.hpp"

#include "moves.hpp"
#include "pacman/pilot/voters.hpp"

namespace pacman {

Input VotesPilot::next_input(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    Tile const tile = tile_of_choice(state.life.pacman, maze);
    Direction const winner = elect(state, level);
    thoughts_ = {tile, pull_at(state, level, tile), {tile}};
    if (maze.exits(tile).contains(winner)) thoughts_.line.push_back(maze.neighbour(tile, winner));
    return plays_next_tick(state, level) ? keys_for(state.life.pacman, winner) : Input{};
}

} // namespace pacman
