#pragma once

#include "ghostreef/game/rules.hpp"
#include "ghostreef/maze/editing/drawing.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/view/render/camera.hpp"

#include <span>
#include <string>

namespace ghostreef {

inline constexpr Rect editor_field{252, 42, 704, 422};

/// The map on a grid, with its problems marked on their tiles, and on each ghost's start the first
/// ghost that takes it under these rules.
void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked,
                Rules const& rules);

/// What a tool is about to lay.
void draw_preview(Canvas& canvas, Camera const& camera, std::span<Mark const> marks, Rgb coral);
void draw_selected_tiles(Canvas& canvas, Camera const& camera, TileBox box);

/// With its images, and the mirrors or the centre that give them.
void draw_cursor(Canvas& canvas, Camera const& camera, Grid<Cell> const& cells, Tile cursor,
                 Symmetry symmetry);

/// A line under the map.
struct Remark {
    std::string text;
    Color color = ink::weed;
};

Remark remark_on(Problem const& problem);

/// `place` stands at its right end.
void draw_remark(Stage const& stage, Remark const& remark, std::string const& place);

} // namespace ghostreef
