#pragma once

#include "ghostreef/view/render/camera.hpp"

#include <cstdint>
#include <optional>

namespace ghostreef {

/// What a map file's character stands for, `tick` ticks into its movement, unless it is scenery.
std::optional<Sprite> sprite_of(Cell cell, std::int64_t tick = 0);

/// The gate on a tile, lying across its lane, when it has been opening for so long.
Sprite gate_sprite(Grid<Cell> const& cells, Tile tile, Ticks opening = 0);

/// These two draw nothing for scenery. The second turns a gate to suit its walls.
void draw_cell(Canvas& canvas, Cell cell, Point centre, int tile_pixels);
void draw_cell_at(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile tile,
                  std::int64_t tick = 0, int alpha = 255);

/// Any cell, scenery too, as large as fits in `area`.
void draw_cell_icon(Stage const& stage, Cell cell, Rect area, std::int64_t tick = 0,
                    Rgb coral = Map{}.color);

/// As in a picture of the map, where an exit is a shaft unless the map is a puzzle.
void draw_map_tile(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile tile,
                   bool is_puzzle);

} // namespace ghostreef
