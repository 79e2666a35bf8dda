#include "ghostreef/i18n/tr.hpp"

#include "model/survey.hpp"

namespace ghostreef {
namespace {

void check_locks(Maze const& maze, Findings& findings) {
    within_reach(maze, Cell::key, findings, Severity::error,
                 tr("the submarine cannot reach this key; remove it or open a way to it"));
    if (maze.keys == 0) {
        findings.add_at(
            maze.map.cells.find_all(Cell::gate), Severity::error,
            tr("this gate has no key; put a 'K' on the floor, or if '|' is a wall, say so "
               "with the line 'legend: |=#' above the grid"));
    }
}

/// Ghosts are put down there, and walk off along the door whatever the tile says.
void check_doorstep(Maze const& maze, Spot doorstep, Findings& findings) {
    for (Tile const tile : {doorstep.first, doorstep.second}) {
        Cell const cell = maze.map.cells[tile];
        if (!flow_of(cell) && !is_whirlpool(cell) && cell != Cell::gate) continue;
        findings.add_at(
            {tile}, Severity::error,
            tr("ghosts come out of the house here, so it can be no current, whirlpool or "
               "gate; move it aside"));
        return;
    }
}

} // namespace

void pair_whirlpools(Maze& maze, Findings& findings) {
    for (Cell const cell : {Cell::whirlpool, Cell::second_whirlpool}) {
        std::vector<Tile> const tiles = maze.map.cells.find_all(cell);
        auto const character = static_cast<char>(cell);
        if (tiles.size() == 2) {
            maze.whirlpools.push_back({tiles[0], tiles[1]});
        } else if (tiles.size() == 1) {
            findings.add_at(
                tiles, Severity::error,
                tr("this whirlpool has no twin; add a second '{}', or remove it", character));
        } else if (!tiles.empty()) {
            findings.add_at(
                {tiles.begin() + 2, tiles.end()}, Severity::error,
                tr("this whirlpool has no twin, since there are {} of '{}'; keep exactly two",
                   tiles.size(), character));
        }
    }
}

void check_tiles(Maze const& maze, Findings& findings) {
    check_locks(maze, findings);
    if (maze.house) check_doorstep(maze, maze.house->doorstep, findings);

    std::vector<Tile> idle;
    maze.map.cells.for_each_tile([&](Tile tile) {
        Cell const cell = maze.map.cells[tile];
        // Keys, gates and marks have their own checks.
        if (!maze.is_walkable(tile) && !traits_of(cell).is_basic() && cell != Cell::key &&
            cell != Cell::gate && cell != Cell::patrol_mark)
            idle.push_back(tile);
    });
    findings.add_at(
        idle, Severity::warning,
        tr("this current, whirlpool or buoy cannot be reached and does nothing; remove it "
           "or open a way to it"));
}

} // namespace ghostreef
