#include "ghostreef/maze/editing/draft.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

constexpr std::size_t most_undo_steps = 1000;

Map with_marks(Map map, std::span<Mark const> marks, Symmetry symmetry) {
    for (auto const [tile, cell] : spread(marks, map.cells, symmetry))
        map.cells[tile] = cell == Cell::second_player ? Cell::player : cell;
    return map;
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

void Draft::paint(Tile from, Tile to, Cell cell, Symmetry symmetry) {
    // What is dragged leaves the tiles that it passes as they were.
    Map const& before = is_scarce(cell) && stroke_is_noted_ ? past_.back() : map();
    Map painted =
        with_marks(before, marks_on(line_between(is_scarce(cell) ? to : from, to), cell), symmetry);
    if (painted == map()) return;
    if (stroke_is_noted_) {
        checked_ = check_map(std::move(painted), cast_);
    } else {
        replace(std::move(painted));
    }
    stroke_is_noted_ = true;
}

void Draft::lay(std::span<Mark const> marks, Symmetry symmetry) {
    replace(with_marks(map(), marks, symmetry));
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
    checked_ = check_map(std::move(map), cast_);
    stroke_is_noted_ = false;
}

void Draft::undo() {
    if (!can_undo()) return;
    future_.push_back(map());
    checked_ = check_map(std::move(past_.back()), cast_);
    past_.pop_back();
    stroke_is_noted_ = false;
}

void Draft::redo() {
    if (!can_redo()) return;
    past_.push_back(map());
    checked_ = check_map(std::move(future_.back()), cast_);
    future_.pop_back();
    stroke_is_noted_ = false;
}

} // namespace ghostreef
