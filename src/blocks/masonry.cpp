#include "masonry.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr WallRect house_room{11, 13, 3, 3};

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
    return at_edge && !packing.pieces()[owner].anchor ? Packing::nobody : owner;
}

void open_tunnels(Grid<int>& walls, Blueprint const& blueprint) {
    for (int y = 1; y < WellLayout::rows; ++y) {
        Tile const above{0, y - 1};
        Tile const below{0, y};
        if (blueprint.is_anchor(above) && blueprint.is_anchor(below) &&
            blueprint.marks[above] != blueprint.marks[below]) {
            walls[{0, blueprint.layout.row(y).first - 1}] = Packing::nobody;
        }
    }
}

void hollow_house(Grid<int>& walls) {
    walls[door_tile] = Packing::nobody;
    for (int y = 0; y < house_room.height; ++y) {
        for (int x = 0; x < house_room.width; ++x) {
            walls[{house_room.x + x, house_room.y + y}] = Packing::nobody;
        }
    }
}

/// Adds a strip one tile high, as part of the rectangle above it if that is just as wide.
void add_strip(std::vector<WallRect>& rectangles, WallRect strip) {
    auto const above = std::ranges::find_if(rectangles, [strip](WallRect other) {
        return other.x == strip.x && other.width == strip.width &&
               other.y + other.height == strip.y;
    });
    if (above == rectangles.end()) {
        rectangles.push_back(strip);
    } else {
        ++above->height;
    }
}

} // namespace

Grid<int> lay_walls(Packing const& packing) {
    Grid<int> walls{WellLayout::maze_width / 2, WellLayout::maze_height, outer_wall};
    walls.for_each_tile([&](Tile tile) {
        bool const is_inside = tile.x > 0 && tile.y > 0 && tile.y < walls.height() - 1;
        if (is_inside) walls[tile] = owner_of_tile(packing, tile);
    });
    open_tunnels(walls, packing.blueprint());
    hollow_house(walls);
    return walls;
}

std::vector<WallRect> rectangles_of(Grid<int> const& walls, int owner) {
    std::vector<WallRect> rectangles;
    for (Tile const tile : walls.find_all(owner)) {
        if (walls.holds(tile + offset(Direction::left), owner)) continue;
        int width = 1;
        while (walls.holds(tile + offset(Direction::right, width), owner)) ++width;
        add_strip(rectangles, {tile.x, tile.y, width, 1});
    }
    return rectangles;
}

} // namespace ghostreef
