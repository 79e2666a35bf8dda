#include "masonry.hpp"

namespace ghostreef {
namespace {

/// An owner beside those that `Packing` names.
constexpr int outer_wall = -3;

/// The cells on the two sides of a seam, or twice the cell that a wall tile lies in.
struct Neighbours {
    int before;
    int after;
};

template <class SpanOf>
Neighbours cells_at(int tile, SpanOf const& span_of) {
    int cell = -1;
    while (span_of(cell + 1).first <= tile) ++cell;
    bool const is_seam = tile + 1 == span_of(cell + 1).first;
    return {cell, is_seam ? cell + 1 : cell};
}

/// A tile is wall where all the cells that meet at it are one piece's, and corridor elsewhere.
int owner_of_tile(Packing const& packing, Tile tile) {
    WellLayout const& layout = packing.blueprint().layout;
    auto const [left, right] = cells_at(tile.x, [&](int x) { return layout.column(x); });
    auto const [top, bottom] = cells_at(tile.y, [&](int y) { return layout.row(y); });
    int owner = Packing::nobody;
    bool at_edge = false;
    for (Tile const cell : {Tile{left, top}, {right, top}, {left, bottom}, {right, bottom}}) {
        if (!packing.owners().contains(cell)) {
            at_edge = true;
        } else if (owner == Packing::nobody) {
            owner = packing.owners()[cell];
        } else if (owner != packing.owners()[cell]) {
            return Packing::nobody;
        }
    }
    bool const is_anchored = owner == Packing::house || packing.pieces()[owner].anchor;
    return at_edge && !is_anchored ? Packing::nobody : owner;
}

/// A tunnel runs from the edge to the first side opening.
void open_tunnel(Grid<Cell>& cells, Tile mouth, Direction inward) {
    for (Tile tile = mouth; is_in_level_corridor(cells, tile); tile = tile + offset(inward)) {
        cells[tile] = Cell::tunnel;
    }
}

} // namespace

bool is_in_level_corridor(Grid<Cell> const& cells, Tile tile) {
    return cells[tile + offset(Direction::up)] == Cell::wall &&
           cells[tile + offset(Direction::down)] == Cell::wall;
}

DirectionSet open_sides(Grid<Cell> const& cells, Tile tile) {
    DirectionSet sides;
    for (Direction const side : all_directions) {
        if (is_floor(cells[cells.wrapped_neighbour(tile, side)])) sides.insert(side);
    }
    return sides;
}

Grid<int> wall_owners(Packing const& packing) {
    WellLayout const& layout = packing.blueprint().layout;
    Grid<int> owners{layout.width(), layout.height(), outer_wall};
    Patch const inside{1, 1, layout.width() - (layout.is_mirrored ? 1 : 2), layout.height() - 2};
    for (Tile const tile : inside.tiles()) owners[tile] = owner_of_tile(packing, tile);
    return owners;
}

Grid<Cell> lay_masonry(Grid<int> const& owners, Blueprint const& blueprint) {
    Grid<Cell> cells{owners.width(), owners.height(), Cell::wall};
    for (Tile const tile : owners.find_all(Packing::nobody)) cells[tile] = Cell::dot;
    for (Tile const tile : blueprint.room.tiles()) cells[tile] = Cell::floor;
    for (Tile const tile : blueprint.door.tiles()) cells[tile] = Cell::door;
    for (int const y : blueprint.tunnels) {
        open_tunnel(cells, {0, y}, Direction::right);
        if (!blueprint.layout.is_mirrored)
            open_tunnel(cells, {cells.width() - 1, y}, Direction::left);
    }
    return cells;
}

} // namespace ghostreef
