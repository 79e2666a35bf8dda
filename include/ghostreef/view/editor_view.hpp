#pragma once

#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/view/camera.hpp"

#include <array>
#include <string_view>

namespace ghostreef {

struct Brush {
    Cell cell;
    std::string_view name;
};

inline constexpr std::array<Brush, 12> brushes{{{Cell::wall, "Coral"},
                                                {Cell::floor, "Open water"},
                                                {Cell::dot, "Pearl"},
                                                {Cell::power_dot, "Flare"},
                                                {Cell::tunnel, "Kelp"},
                                                {Cell::door, "Wreck's hatch"},
                                                {Cell::player, "Submarine"},
                                                {Cell::ghost, "Ghost's start"},
                                                {Cell::bonus, "Salvage"},
                                                {Cell::bait, "Glow-weed"},
                                                {Cell::exit, "Puzzle's exit"},
                                                {Cell::reset, "Winding post"}}};

/// The palette's place, which the editor's menu takes while it is open.
inline constexpr Rect editor_side{6, 42, 240, 468};
inline constexpr Rect editor_field{252, 42, 704, 422};

constexpr Rect brush_button(int index) {
    return {editor_side.x + 6, editor_side.y + 6 + index * 38, editor_side.width - 12, 38};
}

/// The map on a grid, with its problems marked on their tiles.
void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked);
void draw_cursor(Canvas& canvas, Camera const& camera, Maze const& maze, Tile cursor,
                 bool mirrored);

void draw_palette(Stage const& stage, int brush, Rgb coral);

/// Under the map: the problem at the cursor, or else the worst, or else `all_well`.
void draw_verdict(Stage const& stage, CheckedMap const& checked, Tile cursor,
                  std::string const& all_well);

} // namespace ghostreef
