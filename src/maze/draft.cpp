#include "ghostreef/maze/draft.hpp"

#include <algorithm>
#include <cstdlib>

namespace ghostreef {
namespace {

constexpr std::size_t most_undo_steps = 1000;

void put(Grid<Cell>& cells, Tile tile, Cell cell, bool mirrored) {
    if (!cells.contains(tile)) return;
    Tile const twin{cells.width() - 1 - tile.x, tile.y};
    bool const has_one_place = cell == Cell::player || cell == Cell::bonus;
    if (has_one_place) {
        for (Tile const old : cells.find_all(cell)) cells[old] = Cell::floor;
    }
    cells[tile] = cell;
    if (mirrored && (!has_one_place || squared_distance(tile, twin) == 1)) cells[twin] = cell;
}

/// A new tile is floor, except that it carries on the outer wall and a tunnel's mouth.
Cell resized_cell(Grid<Cell> const& old, Tile tile, Tile last) {
    Tile const old_last{old.width() - 1, old.height() - 1};
    Tile const source{tile.x == last.x ? old_last.x : std::min(tile.x, old_last.x),
                      tile.y == last.y ? old_last.y : std::min(tile.y, old_last.y)};
    bool const is_new =
        (tile.x >= old_last.x && tile.x < last.x) || (tile.y >= old_last.y && tile.y < last.y);
    if (!is_new || old[source] == Cell::tunnel) return old[source];
    bool const on_edge = tile.x == 0 || tile.y == 0 || tile.x == last.x || tile.y == last.y;
    return on_edge && old[source] == Cell::wall ? Cell::wall : Cell::floor;
}

} // namespace

Map starter_map() {
    return read_map("######################\n"
                    "#o..................o#\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#      ###--###      #\n"
                    "#      #      #      #\n"
                    "#      #      #      #\n"
                    "#      #      #      #\n"
                    "#      ########      #\n"
                    "#         FF         #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#         PP         #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#                    #\n"
                    "#o..................o#\n"
                    "######################\n",
                    "My maze")
        .maze.map;
}

void Draft::paint(Tile from, Tile to, Cell cell, bool mirrored) {
    Map painted = map();
    put(painted.cells, from, cell, mirrored);
    // Never diagonally, so that a quick stroke leaves a wall without gaps.
    for (Tile at = from; at != to; put(painted.cells, at, cell, mirrored)) {
        Tile const left = to - at;
        Tile const whole = to - from;
        if (left.y == 0 || std::abs(left.x * whole.y) > std::abs(left.y * whole.x)) {
            at.x += left.x > 0 ? 1 : -1;
        } else {
            at.y += left.y > 0 ? 1 : -1;
        }
    }
    if (painted == map()) return;
    if (stroke_is_noted_) {
        checked_ = check_map(std::move(painted));
    } else {
        replace(std::move(painted));
    }
    stroke_is_noted_ = true;
}

void Draft::fill_with_dots() {
    Map filled = map();
    for (Tile const tile : checked_.maze.walkable) {
        if (filled.cells[tile] == Cell::floor) filled.cells[tile] = Cell::dot;
    }
    replace(std::move(filled));
}

void Draft::resize(int width, int height) {
    auto const allowed = [](int wanted, int now) {
        return std::clamp(wanted, std::min(smallest_side, now), max_map_side);
    };
    Map resized = map();
    resized.cells = {allowed(width, map().cells.width()), allowed(height, map().cells.height())};
    Tile const last{resized.cells.width() - 1, resized.cells.height() - 1};
    resized.cells.for_each_tile(
        [&](Tile tile) { resized.cells[tile] = resized_cell(map().cells, tile, last); });
    std::erase_if(resized.no_up, [&](Tile tile) { return !resized.cells.contains(tile); });
    replace(std::move(resized));
}

void Draft::replace(Map map) {
    if (map == this->map()) return;
    past_.push_back(this->map());
    if (past_.size() > most_undo_steps) past_.pop_front();
    future_.clear();
    checked_ = check_map(std::move(map));
    stroke_is_noted_ = false;
}

void Draft::undo() {
    if (!can_undo()) return;
    future_.push_back(map());
    checked_ = check_map(std::move(past_.back()));
    past_.pop_back();
    stroke_is_noted_ = false;
}

void Draft::redo() {
    if (!can_redo()) return;
    past_.push_back(map());
    checked_ = check_map(std::move(future_.back()));
    future_.pop_back();
    stroke_is_noted_ = false;
}

} // namespace ghostreef
