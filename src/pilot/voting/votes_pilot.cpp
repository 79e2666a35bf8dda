#include "voting/votes_pilot.hpp"

#include "ghostreef/pilot/voting/voters.hpp"
#include "search/moves.hpp"

namespace ghostreef {

Input VotesPilot::next_input(State const& state, Level const& level) {
    Maze const& maze = level.maze(state);
    Player const& player = state.life.player;
    Tile const tile = tile_to_steer_from(player, level);
    Direction const winner = elect(state, level, cache_);
    thoughts_ = {tile, pull_at(state, level, cache_, tile), {tile}};
    if (maze.exits(tile).contains(winner)) thoughts_.line.push_back(maze.neighbour(tile, winner));
    if (!plays_next_tick(state, level)) return {};
    // A press to the side could take the opening that it has just passed, so holding comes first.
    bool const needs_press = player.turn || winner == opposite(player.heading);
    return needs_press ? keys_for(player, maze, winner) : Input{.held = {winner}};
}

} // namespace ghostreef
