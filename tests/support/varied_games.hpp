#pragma once

#include "support/fixtures.hpp"
#include "support/random_cast.hpp"
#include "support/random_maze.hpp"

namespace ghostreef {

/// By turns the reef at several levels, plain mazes, mazes with every tile and goal, and odd casts.
inline GameSetup varied_game(std::uint64_t seed) {
    int const level = 1 + static_cast<int>(seed % 7);
    if (seed % 8 == 0) return setup_for(reef_maze(), "plain", level, seed);
    Maze maze = seed % 2 == 0 ? random_maze(seed) : random_maze_with_all_tiles(seed);
    if (seed % 5 > 0)
        return setup_for(std::move(maze), seed % 3 == 0 ? "quirky" : "plain", level, seed);
    maze.map.ghosts.reset();
    return {single_mode(std::move(maze)), random_cast(seed), level, seed};
}

} // namespace ghostreef
