#pragma once

#include "ghostreef/blocks/generator.hpp"
#include "ghostreef/maze/maze.hpp"
#include "ghostreef/view/stage.hpp"

namespace ghostreef {

/// The show of a generated maze being built. `progress` runs from 0 to 1.
void draw_building(Stage const& stage, GeneratedMaze const& generated, Maze const& maze,
                   double progress);

int pieces_landed(GeneratedMaze const& generated, double progress);

} // namespace ghostreef
