#pragma once

#include "pacman/blocks/generator.hpp"
#include "pacman/maze/maze.hpp"
#include "pacman/view/stage.hpp"

namespace pacman {

/// The show of a generated maze being built. `progress` runs from 0 to 1.
void draw_building(Stage const& stage, GeneratedMaze const& generated, Maze const& maze,
                   double progress);

int pieces_landed(GeneratedMaze const& generated, double progress);

} // namespace pacman
