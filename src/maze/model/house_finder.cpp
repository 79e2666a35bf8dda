#include "ghostreef/i18n/tr.hpp"

#include "model/survey.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Floor that the player cannot reach.
bool is_sealed(Maze const& maze, Tile tile) {
    return maze.map.cells.contains(tile) && is_floor(maze.map.cells[tile]) &&
           !maze.is_walkable(tile);
}

Spot shifted(Spot spot, Direction direction, int tiles) {
    return {spot.first + offset(direction, tiles), spot.second + offset(direction, tiles)};
}

/// How many more sealed tiles lie straight on from `spot`, up to `most`.
int sealed_run(Maze const& maze, Spot spot, Direction direction, int most) {
    int run = 0;
    for (; run < most; ++run) {
        Spot const next = shifted(spot, direction, run + 1);
        if (!is_sealed(maze, next.first) || !is_sealed(maze, next.second)) break;
    }
    return run;
}

Direction along_door(Direction inward) {
    return is_horizontal(inward) ? Direction::down : Direction::right;
}

/// The first tile past the door, for one who walks in from `outside`.
Tile behind_door(Maze const& maze, Tile outside, Direction inward) {
    Tile tile = outside + offset(inward);
    while (maze.map.cells.holds(tile, Cell::door)) tile = tile + offset(inward);
    return tile;
}

/// The longest line of tiles from which a ghost can walk `inward` through the door into a room.
std::vector<Tile> widest_way_in(Maze const& maze, std::vector<Tile> const& door, Direction inward) {
    std::vector<Tile> widest;
    std::vector<Tile> current;
    for (Tile const tile : door) {
        Tile const outside = tile - offset(inward);
        if (maze.is_walkable(outside) && is_sealed(maze, behind_door(maze, outside, inward))) {
            current.push_back(outside);
        } else {
            current.clear();
        }
        if (current.size() > widest.size()) widest = current;
    }
    return widest;
}

House furnish(Maze const& maze, std::vector<Tile> const& way_in, Direction inward) {
    // The ghosts stay near the door, however large the room is.
    constexpr int most_depth = 5;
    constexpr int most_to_a_side = 3;
    House house;
    house.inward = inward;
    house.doorstep = {way_in[(way_in.size() - 1) / 2], way_in[way_in.size() / 2]};

    Spot const threshold{behind_door(maze, house.doorstep.first, inward),
                         behind_door(maze, house.doorstep.second, inward)};
    int const depth = sealed_run(maze, threshold, inward, most_depth);
    house.hall = shifted(threshold, inward, depth / 2);

    auto const side_end = [&](Tile from, Direction side) {
        return shifted({from, from}, side, sealed_run(maze, {from, from}, side, most_to_a_side));
    };
    house.bench_start = side_end(house.hall.first, opposite(along_door(inward)));
    house.bench_end = side_end(house.hall.second, along_door(inward));
    if (squared_distance(house.bench_start.first, house.bench_end.first) < depth * depth) {
        house.bench_start = threshold;
        house.bench_end = shifted(threshold, inward, depth);
    }
    return house;
}

/// The door tiles in a line from the first one.
std::vector<Tile> first_door(Grid<Cell> const& cells, Tile first) {
    Tile const step =
        offset(cells.holds(first + offset(Direction::right), Cell::door) ? Direction::right
                                                                         : Direction::down);
    std::vector<Tile> door;
    for (Tile tile = first; cells.holds(tile, Cell::door); tile = tile + step) door.push_back(tile);
    return door;
}

} // namespace

std::vector<Tile> find_door(Grid<Cell> const& cells, Findings& findings) {
    std::vector<Tile> others = cells.find_all(Cell::door);
    if (others.empty()) return {};
    std::vector<Tile> door = first_door(cells, others.front());
    std::erase_if(others, [&](Tile tile) { return std::ranges::find(door, tile) != door.end(); });
    if (!others.empty()) {
        findings.add({Severity::error, findings.place_of(others.front()),
                      tr("this is a second door; keep one straight line of '-'"), others});
    }
    return door;
}

std::optional<House> find_house(Maze const& maze, std::vector<Tile> const& door,
                                Findings& findings) {
    for (Direction const inward :
         {Direction::down, Direction::up, Direction::right, Direction::left}) {
        std::vector<Tile> const way_in = widest_way_in(maze, door, inward);
        if (!way_in.empty()) return furnish(maze, way_in, inward);
    }
    auto const can_walk_up_to = [&](Tile tile) {
        return std::ranges::any_of(
            all_directions, [&](Direction side) { return maze.is_walkable(tile + offset(side)); });
    };
    findings.add({Severity::error, findings.place_of(door.front()),
                  std::ranges::any_of(door, can_walk_up_to)
                      ? tr("this door has no sealed room behind it; wall in some floor there, so "
                           "that the door is the only way in")
                      : tr("there is no way to this door; open the floor in front of it"),
                  door});
    return std::nullopt;
}

} // namespace ghostreef
