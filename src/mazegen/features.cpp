#include "ghostreef/mazegen/features.hpp"

#include "dice.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "masonry.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// The tiles from one junction to the next, without the two.
struct Corridor {
    Tile start;
    Tile end;
    std::vector<Tile> tiles;
    std::vector<Direction> onward; ///< The way out of each tile.
    bool is_straight = true;

    [[nodiscard]] Tile middle() const { return tiles[tiles.size() / 2]; }
};

Corridor corridor_from(Grid<Cell> const& cells, Tile start, Direction heading) {
    Corridor corridor{start, cells.wrapped_neighbour(start, heading), {}, {}};
    for (DirectionSet exits; (exits = open_sides(cells, corridor.end)).size() == 2;) {
        Direction const next = exits.avoiding(opposite(heading))[0];
        corridor.is_straight = corridor.is_straight && next == heading;
        heading = next;
        corridor.tiles.push_back(corridor.end);
        corridor.onward.push_back(heading);
        corridor.end = cells.wrapped_neighbour(corridor.end, heading);
    }
    return corridor;
}

/// Whether nothing at the junction is one-way or can be shut, so that one more such exit still
/// leaves a choice. The wreck's deck is not free, nor is the mouth of a shaft.
bool is_free_junction(Grid<Cell> const& cells, Tile junction) {
    return cells[junction] == Cell::dot &&
           std::ranges::none_of(all_directions, [&](Direction side) {
               Cell const cell = cells[cells.wrapped_neighbour(junction, side)];
               return flow_of(cell) || cell == Cell::gate || cell == Cell::exit;
           });
}

/// Each comes twice, once from either end.
std::vector<Corridor> plain_corridors(Grid<Cell> const& cells) {
    std::vector<Corridor> corridors;
    cells.for_each_tile([&](Tile tile) {
        DirectionSet const exits = open_sides(cells, tile);
        if (cells[tile] != Cell::dot || exits.size() < 3) return;
        for (int exit = 0; exit < exits.size(); ++exit) {
            Corridor corridor = corridor_from(cells, tile, exits[exit]);
            if (!corridor.tiles.empty() && std::ranges::all_of(corridor.tiles, [&](Tile one) {
                    return cells[one] == Cell::dot;
                }))
                corridors.push_back(std::move(corridor));
        }
    });
    return corridors;
}

int tiles_apart(Tile a, Tile b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

class TileLayer {
public:
    TileLayer(Map& map, std::uint64_t seed) : map_(map), dice_(seed) {}

    /// `lay` changes a corridor of the cells, or returns false if it does not suit.
    template <class Lay>
    void add(int count, Lay const& lay) {
        for (; count > 0; --count) {
            std::vector<Corridor> left = plain_corridors(map_.cells);
            while (!left.empty()) {
                auto const corridor = left.begin() + dice_.below(static_cast<int>(left.size()));
                Map changed = map_;
                if (lay(changed.cells, *corridor) && check_map(changed).problems.empty()) {
                    map_ = std::move(changed);
                    break;
                }
                left.erase(corridor);
            }
        }
    }

    /// Puts a cell in the middle of a corridor far from `tile`. Returns whether there was one.
    bool place_far_from(Grid<Cell>& cells, Tile tile, Cell cell) {
        std::vector<Corridor> far = plain_corridors(cells);
        std::erase_if(far, [&](Corridor const& one) {
            return one.tiles.size() < 3 || 2 * tiles_apart(one.middle(), tile) < cells.width();
        });
        if (!far.empty()) cells[dice_.pick(far).middle()] = cell;
        return !far.empty();
    }

private:
    Map& map_;
    Dice dice_;
};

bool has_free_ends(Grid<Cell> const& cells, Corridor const& corridor) {
    return is_free_junction(cells, corridor.start) && is_free_junction(cells, corridor.end);
}

bool lay_kelp(Grid<Cell>& cells, Corridor const& corridor) {
    for (Tile const tile : corridor.tiles) cells[tile] = Cell::tunnel;
    return corridor.tiles.size() >= 4 && corridor.tiles.size() <= 6;
}

bool lay_current(Grid<Cell>& cells, Corridor const& corridor) {
    if (!corridor.is_straight || !has_free_ends(cells, corridor)) return false;
    for (Tile const tile : corridor.tiles) cells[tile] = current_towards(corridor.onward.front());
    return true;
}

bool lay_buoy(Grid<Cell>& cells, Corridor const& corridor) {
    cells[corridor.middle()] = Cell::sonar;
    return true;
}

} // namespace

void dig_shafts(Map& map, int open_percent, bool has_third, std::uint64_t seed) {
    // There is room on either side of each for what it offers.
    constexpr int margin = 3;
    Grid<Cell>& cells = map.cells;
    // No lane leads straight into one, so that nobody drifts in without a turn.
    auto const columns_at = [&](int y) {
        std::vector<int> columns;
        for (int x = margin; x < cells.width() - margin; ++x) {
            if (is_floor(cells[{x, y}]) && is_in_level_corridor(cells, {x, y}))
                columns.push_back(x);
        }
        return columns;
    };
    Dice dice{seed};
    int const bed = cells.height() - 1;
    std::vector<int> const low = columns_at(bed - 1);
    std::vector<std::pair<int, int>> far_apart;
    for (int const one : low) {
        for (int const other : low) {
            if (other - one >= (low.back() - low.front()) * 5 / 6)
                far_apart.emplace_back(one, other);
        }
    }
    auto const [left, right] = dice.pick(far_apart);
    cells[{left, bed}] = cells[{right, bed}] = Cell::exit;
    map.goal = {Goal::Kind::exit, open_percent};
    if (!has_third) return;
    // Over a shaft it would make a tunnel.
    std::vector<int> high = columns_at(1);
    std::erase(high, left);
    std::erase(high, right);
    cells[{dice.pick(high), 0}] = Cell::exit;
}

void add_tiles(Map& map, ReefTiles counts, std::uint64_t seed) {
    TileLayer layer{map, seed};
    layer.add(counts.vaults, [&](Grid<Cell>& cells, Corridor const& corridor) {
        if (corridor.tiles.size() < 5 || !has_free_ends(cells, corridor)) return false;
        cells[corridor.tiles.front()] = cells[corridor.tiles.back()] = Cell::gate;
        cells[corridor.middle()] = Cell::power_dot;
        return layer.place_far_from(cells, corridor.middle(), Cell::key);
    });
    layer.add(counts.whirlpools, [&](Grid<Cell>& cells, Corridor const& corridor) {
        Cell const cell =
            cells.find_all(Cell::whirlpool).empty() ? Cell::whirlpool : Cell::second_whirlpool;
        cells[corridor.middle()] = cell;
        return corridor.tiles.size() >= 3 && layer.place_far_from(cells, corridor.middle(), cell);
    });
    layer.add(counts.kelp, lay_kelp);
    layer.add(counts.currents, lay_current);
    layer.add(counts.buoys, lay_buoy);
}

} // namespace ghostreef
