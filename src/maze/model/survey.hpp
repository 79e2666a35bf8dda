#pragma once

#include "checks/findings.hpp"
#include "ghostreef/maze/model/maze.hpp"

namespace ghostreef {

/// Takes the first tile off `tiles`, and the second if it stands to the right of the first.
Spot take_spot(std::vector<Tile>& tiles);

/// Works out everything that follows from a map's grid, and notes what is wrong with it.
Maze survey(Map map, Findings& findings);

/// The walkable tiles that hold `cell`. The others are reported with `message`.
std::vector<Tile> within_reach(Maze const& maze, Cell cell, Findings& findings, Severity severity,
                               std::string message);

/// Whirlpools that are not two of a kind are errors, and then count as floor.
void pair_whirlpools(Maze& maze, Findings& findings);

/// Numbers the walkable tiles and joins them in the graph. Needs the start and the whirlpools.
void find_steps(Maze& maze);

/// Finds the marks within reach, and puts them in the order of a patrol.
void place_marks(Maze& maze, Findings& findings);

/// Notes currents, whirlpools, keys, gates and buoys that cannot do their job where they lie.
void check_tiles(Maze const& maze, Findings& findings);

/// Notes where the player or a ghost could be stuck, with the gates shut or open.
void check_ways(Maze const& maze, Findings& findings);

/// The tiles of the first door, if there is one. Any other is an error.
std::vector<Tile> find_door(Grid<Cell> const& cells, Findings& findings);

/// The house behind the door. Needs the maze's walkable tiles.
std::optional<House> find_house(Maze const& maze, std::vector<Tile> const& door,
                                Findings& findings);

/// Notes the ghosts that the map names, or has a start for, and the rules lack; and a hunt
/// with nobody to catch.
void check_cast(Maze const& maze, CastIds const& cast, Findings& findings);

/// Warns of keys and marks that nobody heeds, and of ghosts that lack theirs.
void check_duties(Maze const& maze, CastIds const& cast, Findings& findings);

/// Warns of walkable tiles on an edge that does not wrap.
void check_edges(Maze const& maze, Findings& findings);

} // namespace ghostreef
