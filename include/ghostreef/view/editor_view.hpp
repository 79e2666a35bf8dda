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

inline constexpr std::array<Brush, 12> brushes{{{Cell::wall, "Wall"},
                                                {Cell::floor, "Floor"},
                                                {Cell::dot, "Dot"},
                                                {Cell::power_dot, "Power dot"},
                                                {Cell::tunnel, "Tunnel"},
                                                {Cell::door, "House door"},
                                                {Cell::player, "Pac-Man"},
                                                {Cell::ghost, "Ghost start"},
                                                {Cell::bonus, "Fruit"},
                                                {Cell::bait, "Green apple"},
                                                {Cell::exit, "Puzzle exit"},
                                                {Cell::reset, "Fuse reset"}}};

inline constexpr int editor_top = 40;
inline constexpr int editor_bottom = 474;

constexpr Rect brush_button(int index) {
    return {9 + index * 36, 526, 34, 34};
}

/// The map on a grid, with its problems marked on their tiles.
void draw_draft(Canvas& canvas, Camera const& camera, CheckedMap const& checked);
void draw_cursor(Canvas& canvas, Camera const& camera, Maze const& maze, Tile cursor,
                 bool mirrored);

/// The problem under the cursor or else the worst, and the palette.
void draw_editor_foot(Stage const& stage, CheckedMap const& checked, Tile cursor, int brush,
                      std::string const& all_well);

} // namespace ghostreef
