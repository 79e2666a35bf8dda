#pragma once

#include "findings.hpp"
#include "pacman/maze/maze.hpp"

namespace pacman {

/// Works out everything that follows from a map's grid, and notes what is wrong with it.
Maze survey(Map map, Findings& findings);

/// The house behind the door. Needs the maze's walkable tiles.
std::optional<House> find_house(Maze const& maze, Findings& findings);

/// Warns of walkable tiles on an edge that does not wrap.
void check_edges(Maze const& maze, Findings& findings);

} // namespace pacman
