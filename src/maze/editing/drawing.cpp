#include "ghostreef/maze/editing/drawing.hpp"

#include "ghostreef/search/breadth_first.hpp"
#include "model/survey.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace ghostreef {
namespace {

/// What is to be laid on each tile of a grid, if anything.
using Overlay = Grid<std::optional<Cell>>;

Mark flipped_sideways(Mark mark, int width) {
    if (mark.cell == Cell::current_left || mark.cell == Cell::current_right)
        mark.cell = mark.cell == Cell::current_left ? Cell::current_right : Cell::current_left;
    return {{width - 1 - mark.tile.x, mark.tile.y}, mark.cell};
}

Mark flipped_over(Mark mark, int height) {
    if (mark.cell == Cell::current_up || mark.cell == Cell::current_down)
        mark.cell = mark.cell == Cell::current_up ? Cell::current_down : Cell::current_up;
    return {{mark.tile.x, height - 1 - mark.tile.y}, mark.cell};
}

/// Mirrored in the diagonal from the top left, which swaps up with left and down with right.
Mark transposed(Mark mark) {
    if (std::optional<Direction> const flow = flow_of(mark.cell))
        mark.cell = current_towards(all_directions[index_of(*flow) ^ 1]);
    return {{mark.tile.y, mark.tile.x}, mark.cell};
}

/// Whether `image` may become the other half of something scarce that so far stands at `alone`.
bool completes_pair(Mark image, Tile alone) {
    return is_whirlpool(image.cell) ||
           (image.tile.y == alone.y && std::abs(image.tile.x - alone.x) == 1);
}

void lay_image(Overlay& overlay, Mark image, Grid<Cell> const& cells) {
    if (overlay[image.tile]) return;
    if (!is_scarce(image.cell)) {
        overlay[image.tile] = image.cell;
        return;
    }
    std::vector<Tile> const laid = overlay.find_all(image.cell);
    if (laid.size() == 1 && completes_pair(image, laid.front())) {
        overlay[image.tile] = image.cell;
    } else if (!is_floor(cells[image.tile])) {
        overlay[image.tile] = Cell::floor; // The walls, at least, stay symmetric.
    }
}

void make_room_for(Cell scarce, Overlay& overlay, Grid<Cell> const& cells) {
    std::vector<Tile> const laid = overlay.find_all(scarce);
    if (laid.empty()) return;
    std::vector<Tile> old = cells.find_all(scarce);
    std::erase_if(old, [&](Tile tile) { return overlay[tile].has_value(); });
    if (is_whirlpool(scarce) && laid.size() == 1 && !old.empty()) {
        old.erase(std::ranges::max_element(
            old, {}, [&](Tile tile) { return squared_distance(tile, laid.front()); }));
    }
    for (Tile const tile : old) overlay[tile] = Cell::floor;
}

} // namespace

TileBox box_between(Tile corner, Tile opposite_corner) {
    auto const [left, right] = std::minmax(corner.x, opposite_corner.x);
    auto const [top, bottom] = std::minmax(corner.y, opposite_corner.y);
    return {{left, top}, {right, bottom}};
}

std::vector<Tile> line_between(Tile from, Tile to) {
    Tile const whole = to - from;
    std::vector<Tile> line{from};
    for (Tile at = from; at != to; line.push_back(at)) {
        Tile const left = to - at;
        // It steps along the axis whose next tile border the true line crosses first.
        if (left.y == 0 || (2 * std::abs(left.x) - 1) * std::abs(whole.y) >
                               (2 * std::abs(left.y) - 1) * std::abs(whole.x)) {
            at.x += left.x > 0 ? 1 : -1;
        } else {
            at.y += left.y > 0 ? 1 : -1;
        }
    }
    return line;
}

std::vector<Tile> area_of(TileBox box) {
    std::vector<Tile> tiles;
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) tiles.push_back({x, y});
    }
    return tiles;
}

std::vector<Tile> rim_of(TileBox box) {
    std::vector<Tile> tiles = area_of(box);
    std::erase_if(tiles, [box](Tile tile) {
        return tile.x > box.first.x && tile.x < box.last.x && tile.y > box.first.y &&
               tile.y < box.last.y;
    });
    return tiles;
}

std::vector<Tile> flood_from(Grid<Cell> const& cells, Tile start) {
    auto const for_each_next = [&](int index, auto const& visit) {
        for (Direction const side : all_directions) {
            Tile const next = cells.tile(index) + offset(side);
            if (cells.holds(next, cells[start])) visit(cells.index(next));
        }
    };
    std::vector<int> const steps = steps_from(cells.index(start), cells.size(), for_each_next);
    std::vector<Tile> flooded;
    cells.for_each_tile([&](Tile tile) {
        if (steps[cells.index(tile)] != unreachable) flooded.push_back(tile);
    });
    return flooded;
}

Grid<Cell> with_starts_told_apart(Grid<Cell> cells) {
    std::vector<Tile> starts = cells.find_all(Cell::player);
    if (!starts.empty()) take_spot(starts);
    if (starts.empty()) return cells;
    Spot const second = take_spot(starts);
    cells[second.first] = cells[second.second] = Cell::second_player;
    return cells;
}

std::vector<Mark> marks_on(std::span<Tile const> tiles, Cell cell) {
    std::vector<Mark> marks;
    marks.reserve(tiles.size());
    for (Tile const tile : tiles) marks.push_back({tile, cell});
    return marks;
}

Grid<Cell> copy_of(Grid<Cell> const& cells, TileBox box) {
    Grid<Cell> copy{box.width(), box.height()};
    copy.for_each_tile([&](Tile tile) { copy[tile] = cells[box.first + tile]; });
    return copy;
}

std::vector<Mark> marks_of(Grid<Cell> const& copy, Tile top_left) {
    std::vector<Mark> marks;
    copy.for_each_tile([&](Tile tile) { marks.push_back({top_left + tile, copy[tile]}); });
    return marks;
}

Grid<Cell> reoriented(Grid<Cell> const& copy, Reorientation how) {
    bool const turns = how == Reorientation::quarter_turn;
    Grid<Cell> result{turns ? copy.height() : copy.width(), turns ? copy.width() : copy.height()};
    for (Mark mark : marks_of(copy, {})) {
        if (turns) {
            bool const ends_pair = is_scarce(mark.cell) && !is_whirlpool(mark.cell) &&
                                   copy.holds(mark.tile + offset(Direction::left), mark.cell);
            if (ends_pair) mark.cell = Cell::floor;
            mark = transposed(mark);
        }
        mark = how == Reorientation::top_to_bottom ? flipped_over(mark, result.height())
                                                   : flipped_sideways(mark, result.width());
        result[mark.tile] = mark.cell;
    }
    return result;
}

std::vector<Mark> images_of(Mark mark, Grid<Cell> const& cells, Symmetry symmetry) {
    Mark const beside = flipped_sideways(mark, cells.width());
    Mark const below = flipped_over(mark, cells.height());
    Mark const turned = flipped_over(beside, cells.height());
    std::vector<Mark> images;
    switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::left_right: images = {beside}; break;
    case Symmetry::top_bottom: images = {below}; break;
    case Symmetry::both_mirrors: images = {beside, below, turned}; break;
    case Symmetry::half_turn: images = {turned}; break;
    }
    std::erase_if(images, [mark](Mark image) { return image.tile == mark.tile; });
    return images;
}

std::vector<Mark> flood_marks(Grid<Cell> const& cells, Mark start, Symmetry symmetry) {
    std::vector<Mark> marks;
    auto const flood = [&](Mark from) {
        for (Tile const tile : flood_from(cells, from.tile)) marks.push_back({tile, from.cell});
    };
    std::vector<Mark> const before = images_of({start.tile, cells[start.tile]}, cells, symmetry);
    std::vector<Mark> const after = images_of(start, cells, symmetry);
    for (std::size_t i = 0; i < before.size(); ++i) {
        if (cells[before[i].tile] == before[i].cell) flood(after[i]);
    }
    flood(start); // The later of two marks on a tile counts.
    return marks;
}

std::vector<Mark> spread(std::span<Mark const> marks, Grid<Cell> const& cells, Symmetry symmetry) {
    Overlay overlay{cells.width(), cells.height()};
    for (Mark const mark : marks) {
        if (cells.contains(mark.tile)) overlay[mark.tile] = mark.cell;
    }
    for (Mark const mark : marks) {
        if (!cells.contains(mark.tile)) continue;
        for (Mark const image : images_of(mark, cells, symmetry)) lay_image(overlay, image, cells);
    }
    Grid<Cell> const told_apart = with_starts_told_apart(cells);
    for (Cell const scarce :
         {Cell::player, Cell::second_player, Cell::bonus, Cell::whirlpool, Cell::second_whirlpool})
        make_room_for(scarce, overlay, told_apart);

    std::vector<Mark> all;
    overlay.for_each_tile([&](Tile tile) {
        if (std::optional<Cell> const cell = overlay[tile]) all.push_back({tile, *cell});
    });
    return all;
}

} // namespace ghostreef
