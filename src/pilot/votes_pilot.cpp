#include "votes_pilot.hpp"

#include "moves.hpp"
#include "pacman/pilot/voters.hpp"

namespace pacman {

Input VotesPilot::next_input(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    Pacman const& pacman = state.life.pacman;
    Tile const tile = tile_of_choice(pacman, maze);
    Direction const winner = elect(state, level);
    thoughts_ = {tile, pull_at(state, level, tile), {tile}};
    if (maze.exits(tile).contains(winner)) thoughts_.line.push_back(maze.neighbour(tile, winner));
    if (!plays_next_tick(state, level)) return {};
    // A press to the side could take the opening that he has just passed, so holding comes first.
    bool const needs_press = pacman.turn || winner == opposite(pacman.heading);
    return needs_press ? keys_for(pacman, winner) : Input{.held = {winner}};
}

} // namespace pacman
