#include "model/survey.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/routing/fuse.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

void count_tiles(Maze& maze, Findings& findings) {
    maze.map.cells.for_each_tile([&](Tile tile) {
        Cell const cell = maze.map.cells[tile];
        maze.dots += int{is_dot(cell)};
        maze.power_dots += int{cell == Cell::power_dot};
        maze.keys += int{cell == Cell::key};
        maze.has_gates = maze.has_gates || traits_of(cell).passage == Passage::after_last_key;
        maze.has_currents = maze.has_currents || flow_of(cell);
    });
    if (maze.dots == 0 && !maze.is_puzzle && maze.map.goal.kind == Goal::Kind::dots) {
        findings.error(findings.place_of({0, 0}),
                       tr("there are no dots; put a '.' on some of the floor"));
    }
}

void mark_no_up(Maze& maze, Findings& findings) {
    for (std::size_t i = 0; i < maze.map.no_up.size(); ++i) {
        Tile const tile = maze.map.no_up[i];
        if (maze.footing.contains(tile)) {
            maze.footing[tile].no_up = true;
            continue;
        }
        findings.error(
            i < findings.no_up_values.size() ? findings.no_up_values[i] : Place{},
            tr("the 'no-up' tile {},{} is outside the {} x {} grid; correct or remove it", tile.x,
               tile.y, maze.width(), maze.height()),
            "no-up outside");
    }
}

void place_ghosts(Maze& maze, Findings& findings) {
    std::vector<Tile>& starts = maze.ghost_starts;
    starts = within_reach(
        maze, Cell::ghost, findings, Severity::warning,
        tr("this ghost is walled off from the submarine and is left out; open a way to it"));
    if (starts.size() > max_ghosts) {
        findings.add_at({starts.begin() + max_ghosts, starts.end()}, Severity::warning,
                        tr("there are more than eight ghosts and this one is left out; remove it"));
        starts.resize(max_ghosts);
    }
    if (!starts.empty()) return;
    if (maze.map.ghosts && !maze.map.ghosts->empty()) {
        findings.error(
            findings.ghosts_key,
            tr("the 'ghosts' have nowhere to start; add a 'G', or a house with a '-' door"));
    } else if (!maze.map.ghosts && !maze.is_puzzle) {
        findings.warn(findings.place_of({0, 0}), tr("there are no ghosts; add a 'G' or a house "
                                                    "with a '-' door, or write 'ghosts: none'"));
    }
}

/// `starts` are those after the first.
void place_second_start(Maze& maze, std::vector<Tile> starts, Findings& findings) {
    if (starts.empty()) return;
    Spot const second = take_spot(starts);
    if (maze.is_walkable(second.first)) {
        maze.second_start = second;
    } else {
        findings.add_at({second.first}, Severity::warning,
                        tr("this second start is walled off from the first and is left out; open a "
                           "way to it"));
    }
    findings.add_at(starts, Severity::warning,
                    tr("there are starts for two submarines, and this further 'P' is only floor; "
                       "remove it"));
}

void place_bonus(Maze& maze, Findings& findings) {
    std::vector<Tile> places =
        within_reach(maze, Cell::bonus, findings, Severity::warning,
                     tr("this 'F' cannot be reached and is left out; move it or open a way to it"));
    maze.bonus = places.empty() ? maze.player_start : take_spot(places);
    findings.add_at(places, Severity::warning,
                    tr("salvage has one place and this second 'F' is left out; remove it"));
}

void place_baits(Maze& maze, Findings& findings) {
    maze.baits =
        within_reach(maze, Cell::bait, findings, Severity::warning,
                     tr("this 'A' cannot be reached and is left out; move it or open a way to it"));
    if (!maze.baits.empty()) return;
    int const right = maze.width() - 1;
    int const bottom = maze.height() - 1;
    for (Tile const corner : {Tile{0, 0}, Tile{right, 0}, Tile{0, bottom}, Tile{right, bottom}}) {
        Tile const place = maze.nearest_walkable(corner);
        if (std::ranges::find(maze.baits, place) == maze.baits.end()) maze.baits.push_back(place);
    }
}

void check_puzzle(Maze const& maze, Findings& findings) {
    Map const& map = maze.map;
    std::vector<Tile> foreign;
    map.cells.for_each_tile([&](Tile tile) {
        if (!traits_of(map.cells[tile]).is_basic()) foreign.push_back(tile);
    });
    findings.add_at(
        foreign, Severity::error,
        tr("a puzzle can have no current, whirlpool, key, gate, sonar buoy or patrol mark; "
           "remove this one, or the exit 'E'"));
    if (map.goal != Goal{} || map.air != 0 || map.light != 0 || !map.lamp.empty() ||
        !map.fittings.empty()) {
        findings.warn(
            findings.place_of({0, 0}),
            tr("a puzzle ignores 'goal', 'air', 'light', 'lamp' and 'fittings'; remove them or the "
               "exit 'E', or write 'goal: exit'"));
    }
    if (foreign.empty() && !fewest_fuse_steps(maze)) {
        findings.add_at(map.cells.find_all(Cell::exit), Severity::error,
                        tr("the puzzle has no solution with a fuse of {}; add an 'R' on "
                           "the way to this exit, or raise 'fuse'",
                           map.fuse));
    }
}

void place_shafts(Maze& maze, Findings& findings) {
    Goal const goal = maze.map.goal;
    if (goal.kind != Goal::Kind::exit) return;
    maze.shafts =
        within_reach(maze, Cell::exit, findings, Severity::error,
                     tr("the submarine cannot reach this shaft; remove it or open a way to it"));
    if (maze.map.cells.find_all(Cell::exit).empty())
        findings.error(findings.goal_key,
                       tr("the goal '{}' needs a shaft; put an 'E' on the floor", goal_text(goal)));
    if (goal.count > 0 && maze.dots == 0)
        findings.error(
            findings.goal_key,
            tr("the goal '{}' needs pearls; put a '.' on some of the floor, or write 'goal: exit'",
               goal_text(goal)));
}

void check_goal(Maze const& maze, Findings& findings) {
    Map const& map = maze.map;
    std::string const goal = goal_text(map.goal);
    if (map.goal.kind != Goal::Kind::dots && maze.exits(maze.player_start.first).empty()) {
        findings.add_at({maze.player_start.first}, Severity::error,
                        tr("the submarine cannot move from here; give it room"));
    }
    if (map.goal.kind == Goal::Kind::survive && map.air != 0 && map.air < map.goal.count) {
        findings.warn(
            findings.goal_key,
            tr("the goal '{}' outlasts the air, and so must cost a life; raise 'air'", goal));
    }
    if (map.goal.kind != Goal::Kind::ghosts) return;
    if (maze.power_dots == 0)
        findings.error(findings.goal_key,
                       tr("the goal '{}' needs a flare; put an 'o' on the floor", goal));
    if (map.ghosts ? map.ghosts->empty()
                   : maze.ghost_starts.empty() && map.cells.find_all(Cell::door).empty()) {
        findings.error(findings.goal_key, tr("the goal '{}' needs ghosts; add a 'G' or a house "
                                             "with a '-' door, and do not write 'ghosts: none'",
                                             goal));
    }
}

} // namespace

Spot take_spot(std::vector<Tile>& tiles) {
    bool const pair = tiles.size() > 1 && tiles[1] == tiles[0] + offset(Direction::right);
    Spot const spot{tiles[0], tiles[pair ? 1 : 0]};
    tiles.erase(tiles.begin(), tiles.begin() + (pair ? 2 : 1));
    return spot;
}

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

Maze survey(Map map, Findings& findings) {
    Maze maze;
    maze.map = std::move(map);
    Grid<Cell> const& cells = maze.map.cells;
    maze.footing = {cells.width(), cells.height()};
    maze.is_puzzle = maze.map.goal.kind != Goal::Kind::exit && !cells.find_all(Cell::exit).empty();
    count_tiles(maze, findings);
    mark_no_up(maze, findings);
    std::vector<Tile> const door = find_door(cells, findings);

    std::vector<Tile> starts = cells.find_all(Cell::player);
    if (starts.empty()) {
        findings.error(findings.place_of({0, 0}),
                       tr("the submarine has no start; put a 'P' on the floor, or name another "
                          "cell as the start with a 'legend' line"));
        return maze;
    }
    maze.player_start = take_spot(starts);

    pair_whirlpools(maze, findings);
    find_steps(maze);
    if (maze.walkable_count() > max_walkable) {
        findings.add_at({maze.walkable[max_walkable]}, Severity::error,
                        tr("{} tiles are walkable, more than the limit of 4,096; add walls "
                           "or make the map smaller",
                           maze.walkable_count()));
        return maze;
    }
    within_reach(maze, Cell::dot, findings, Severity::error,
                 tr("the submarine cannot reach this dot; remove it or open a way to it"));
    within_reach(maze, Cell::power_dot, findings, Severity::error,
                 tr("the submarine cannot reach this power dot; remove it or open a way to it"));
    if (door.empty()) {
        place_ghosts(maze, findings);
    } else {
        maze.house = find_house(maze, door, findings);
        findings.add_at(cells.find_all(Cell::ghost), Severity::warning,
                        tr("ghosts start in the house, so this 'G' is only floor; remove it, and "
                           "choose who plays with a 'ghosts' line"));
    }
    place_second_start(maze, std::move(starts), findings);
    place_bonus(maze, findings);
    place_baits(maze, findings);
    place_shafts(maze, findings);
    place_marks(maze, findings);
    check_edges(maze, findings);
    if (maze.is_puzzle) {
        check_puzzle(maze, findings);
    } else {
        check_tiles(maze, findings);
        check_ways(maze, findings);
        check_goal(maze, findings);
    }
    return maze;
}

} // namespace ghostreef
