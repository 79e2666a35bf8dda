#pragma once

#include "ghostreef/maze/model/map.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace ghostreef {

// What the editor's tools do to a grid. Each gives marks, to be previewed or laid on a `Draft`.

struct Mark {
    Tile tile;
    Cell cell = Cell::floor;

    friend constexpr bool operator==(Mark, Mark) = default;
};

/// A rectangle of tiles, with both corners in it.
struct TileBox {
    Tile first; ///< At the top left.
    Tile last;

    [[nodiscard]] constexpr int width() const { return last.x - first.x + 1; }
    [[nodiscard]] constexpr int height() const { return last.y - first.y + 1; }
};

enum class Symmetry : std::uint8_t { none, left_right, top_bottom, both_mirrors, half_turn };

TileBox box_between(Tile corner, Tile opposite_corner);

/// It never steps diagonally, so a wall has no gaps and a corridor can be walked.
std::vector<Tile> line_between(Tile from, Tile to);
std::vector<Tile> area_of(TileBox box);
std::vector<Tile> rim_of(TileBox box);

/// The tiles like `start` that are joined to it by their sides, not across the map's edge.
std::vector<Tile> flood_from(Grid<Cell> const& cells, Tile start);

/// A map has room for only one or two of these, so they are placed and never drawn with.
constexpr bool is_scarce(Cell cell) {
    return cell == Cell::player || cell == Cell::second_player || cell == Cell::bonus ||
           is_whirlpool(cell);
}

/// With `second_player` on the start that is second in reading order, so that each start can be
/// moved, copied and shown by itself.
Grid<Cell> with_starts_told_apart(Grid<Cell> cells);

std::vector<Mark> marks_on(std::span<Tile const> tiles, Cell cell);

/// The box must lie in the grid.
Grid<Cell> copy_of(Grid<Cell> const& cells, TileBox box);
std::vector<Mark> marks_of(Grid<Cell> const& copy, Tile top_left);

enum class Reorientation : std::uint8_t { quarter_turn, left_to_right, top_to_bottom };

/// Currents turn with it, clockwise. A start between two tiles cannot stand upright, so it keeps
/// one.
Grid<Cell> reoriented(Grid<Cell> const& copy, Reorientation how);

/// The mark's mirror images, with currents turned to suit. None lies on the mark itself.
std::vector<Mark> images_of(Mark mark, Grid<Cell> const& cells, Symmetry symmetry);

/// A flood from the start, and from each of its images that lies on a like tile. Mirroring the
/// flooded tiles instead would cover the wreck and the submarine of a map that is not symmetric.
std::vector<Mark> flood_marks(Grid<Cell> const& cells, Mark start, Symmetry symmetry);

/// All that laying the marks does to the grid, a mark for each tile at most. It adds their images,
/// drops what lies outside, and moves what is scarce: a whirlpool's image is its twin, and a third
/// takes the place of the nearest.
std::vector<Mark> spread(std::span<Mark const> marks, Grid<Cell> const& cells, Symmetry symmetry);

} // namespace ghostreef
