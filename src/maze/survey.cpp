#include "survey.hpp"

#include "ghostreef/maze/fuse.hpp"
#include "ghostreef/search/breadth_first.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

void add_for_grid(Findings& findings, Severity severity, std::string message) {
    findings.add({severity, findings.place_of({0, 0}), std::move(message)});
}

/// Takes the first tile off `tiles`, and the second if it stands to the right of the first.
Spot take_spot(std::vector<Tile>& tiles) {
    bool const pair = tiles.size() > 1 && tiles[1] == tiles[0] + offset(Direction::right);
    Spot const spot{tiles[0], tiles[pair ? 1 : 0]};
    tiles.erase(tiles.begin(), tiles.begin() + (pair ? 2 : 1));
    return spot;
}

/// Calls `visit(exit, next)` for each step that the grid allows from `tile`.
template <class Visit>
void for_each_step(Grid<Cell> const& cells, Tile tile, Visit const& visit) {
    for (Direction const exit : all_directions) {
        Tile const next = cells.wrapped_neighbour(tile, exit);
        if (next != tile && is_floor(cells[next])) visit(exit, next);
    }
}

void find_walkable(Maze& maze) {
    Grid<Cell> const& cells = maze.map.cells;
    auto const for_each_next = [&](int index, auto const& visit) {
        for_each_step(cells, cells.tile(index),
                      [&](Direction /*exit*/, Tile next) { visit(cells.index(next)); });
    };
    std::vector<int> const steps =
        steps_from(cells.index(maze.player_start.first), cells.size(), for_each_next);
    cells.for_each_tile([&](Tile tile) {
        if (steps[cells.index(tile)] == unreachable) return;
        maze.footing[tile].number = static_cast<std::int16_t>(maze.walkable.size());
        maze.walkable.push_back(tile);
    });
}

void connect_tiles(Maze& maze) {
    maze.graph = Graph{maze.walkable_count()};
    for (Tile const tile : maze.walkable) {
        for_each_step(maze.map.cells, tile,
                      [&](Direction exit, Tile next) { maze.connect(tile, exit, next); });
    }
}

/// The walkable tiles that hold `cell`. The others are reported with `message`.
std::vector<Tile> within_reach(Maze const& maze, Cell cell, Findings& findings, Severity severity,
                               std::string message) {
    std::vector<Tile> reached;
    std::vector<Tile> cut_off;
    for (Tile const tile : maze.map.cells.find_all(cell)) {
        (maze.is_walkable(tile) ? reached : cut_off).push_back(tile);
    }
    findings.add_at(cut_off, severity, std::move(message));
    return reached;
}

void count_dots(Maze& maze, Findings& findings) {
    maze.map.cells.for_each_tile([&](Tile tile) {
        maze.dots += int{is_dot(maze.map.cells[tile])};
        maze.power_dots += int{maze.map.cells[tile] == Cell::power_dot};
    });
    if (maze.dots == 0 && !maze.is_puzzle) {
        add_for_grid(findings, Severity::error,
                     "there are no dots; put a '.' on some of the floor");
    }
}

void mark_no_up(Maze& maze, Findings& findings) {
    for (std::size_t i = 0; i < maze.map.no_up.size(); ++i) {
        Tile const tile = maze.map.no_up[i];
        if (maze.footing.contains(tile)) {
            maze.footing[tile].no_up = true;
            continue;
        }
        findings.add({Severity::error,
                      i < findings.no_up_values.size() ? findings.no_up_values[i] : Place{},
                      fmt::format("the 'no-up' tile {},{} is outside the {} x {} grid; correct or "
                                  "remove it",
                                  tile.x, tile.y, maze.width(), maze.height())},
                     "no-up outside");
    }
}

void place_ghosts(Maze& maze, Findings& findings) {
    std::vector<Tile>& starts = maze.ghost_starts;
    starts = within_reach(
        maze, Cell::ghost, findings, Severity::warning,
        "this ghost is walled off from the submarine and is left out; open a way to it");
    if (starts.size() > max_ghosts) {
        findings.add_at({starts.begin() + max_ghosts, starts.end()}, Severity::warning,
                        "there are more than eight ghosts and this one is left out; remove it");
        starts.resize(max_ghosts);
    }
    if (!starts.empty()) return;
    if (maze.map.ghosts && !maze.map.ghosts->empty()) {
        findings.add({Severity::error, findings.ghosts_key,
                      "the 'ghosts' have nowhere to start; add a 'G', or a house with a '-' door"});
    } else if (!maze.map.ghosts && !maze.is_puzzle) {
        add_for_grid(findings, Severity::warning,
                     "there are no ghosts; add a 'G' or a house with a '-' door, or write "
                     "'ghosts: none'");
    }
}

void place_bonus(Maze& maze, Findings& findings) {
    std::vector<Tile> places =
        within_reach(maze, Cell::bonus, findings, Severity::warning,
                     "this 'F' cannot be reached and is left out; move it or open a way to it");
    maze.bonus = places.empty() ? maze.player_start : take_spot(places);
    findings.add_at(places, Severity::warning,
                    "salvage has one place and this second 'F' is left out; remove it");
}

void place_baits(Maze& maze, Findings& findings) {
    maze.baits =
        within_reach(maze, Cell::bait, findings, Severity::warning,
                     "this 'A' cannot be reached and is left out; move it or open a way to it");
    if (!maze.baits.empty()) return;
    int const right = maze.width() - 1;
    int const bottom = maze.height() - 1;
    for (Tile const corner : {Tile{0, 0}, Tile{right, 0}, Tile{0, bottom}, Tile{right, bottom}}) {
        Tile const place = maze.nearest_walkable(corner);
        if (std::ranges::find(maze.baits, place) == maze.baits.end()) maze.baits.push_back(place);
    }
}

} // namespace

Maze survey(Map map, Findings& findings) {
    Maze maze;
    maze.map = std::move(map);
    Grid<Cell> const& cells = maze.map.cells;
    maze.footing = {cells.width(), cells.height()};
    std::vector<Tile> const puzzle_exits = cells.find_all(Cell::exit);
    maze.is_puzzle = !puzzle_exits.empty();
    count_dots(maze, findings);
    mark_no_up(maze, findings);
    std::vector<Tile> const door = find_door(cells, findings);

    std::vector<Tile> starts = cells.find_all(Cell::player);
    if (starts.empty()) {
        add_for_grid(findings, Severity::error,
                     "the submarine has no start; " + findings.start_advice);
        return maze;
    }
    maze.player_start = take_spot(starts);
    findings.add_at(starts, Severity::error,
                    "this is a second start for the submarine; keep one 'P', or 'PP' side by side");

    find_walkable(maze);
    connect_tiles(maze);
    if (maze.walkable_count() > max_walkable) {
        findings.add_at(
            {maze.walkable[max_walkable]}, Severity::error,
            fmt::format("{} tiles are walkable, more than the limit of 4,096; add walls "
                        "or make the map smaller",
                        maze.walkable_count()));
        return maze;
    }
    within_reach(maze, Cell::dot, findings, Severity::error,
                 "the submarine cannot reach this dot; remove it or open a way to it");
    within_reach(maze, Cell::power_dot, findings, Severity::error,
                 "the submarine cannot reach this power dot; remove it or open a way to it");
    if (door.empty()) {
        place_ghosts(maze, findings);
    } else {
        maze.house = find_house(maze, door, findings);
        findings.add_at(cells.find_all(Cell::ghost), Severity::warning,
                        "ghosts start in the house, so this 'G' is only floor; remove it, and "
                        "choose who plays with a 'ghosts' line");
    }
    place_bonus(maze, findings);
    place_baits(maze, findings);
    check_edges(maze, findings);
    if (maze.is_puzzle && !fewest_fuse_steps(maze)) {
        findings.add_at(puzzle_exits, Severity::error,
                        fmt::format("the puzzle has no solution with a fuse of {}; add an 'R' on "
                                    "the way to this exit, or raise 'fuse'",
                                    maze.map.fuse));
    }
    return maze;
}

} // namespace ghostreef
