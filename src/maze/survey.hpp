#pragma once

#include "findings.hpp"
#include "ghostreef/maze/map_reader.hpp"

namespace ghostreef {

/// Works out everything that follows from a map's grid, and notes what is wrong with it.
Maze survey(Map map, Findings& findings);

/// The tiles of the first door, if there is one. Any other is an error.
std::vector<Tile> find_door(Grid<Cell> const& cells, Findings& findings);

/// The house behind the door. Needs the maze's walkable tiles.
std::optional<House> find_house(Maze const& maze, std::vector<Tile> const& door,
                                Findings& findings);

/// Notes the ghosts that the map names, or has a start for, and the rules lack.
void check_cast(Maze const& maze, GhostIds const& cast, Findings& findings);

/// Warns of walkable tiles on an edge that does not wrap.
void check_edges(Maze const& maze, Findings& findings);

} // namespace ghostreef
