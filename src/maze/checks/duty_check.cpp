#include "model/survey.hpp"

#include "ghostreef/i18n/tr.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Those that play on the map at some level.
GhostIds ghosts_on(Maze const& maze, CastIds const& cast) {
    if (maze.map.ghosts) return *maze.map.ghosts;
    GhostIds ids = cast.all;
    if (maze.house) {
        std::erase_if(ids,
                      [&](auto const& id) { return std::ranges::count(cast.reserves, id) > 0; });
    } else {
        ids.resize(std::min(ids.size(), maze.ghost_starts.size()));
    }
    return ids;
}

} // namespace

void check_duties(Maze const& maze, CastIds const& cast, Findings& findings) {
    GhostIds const playing = ghosts_on(maze, cast);
    auto const patrol = std::ranges::find_first_of(playing, cast.patrolling);
    auto const sleeper = std::ranges::find_first_of(playing, cast.woken_by_key);
    Place const line_up = maze.map.ghosts ? findings.ghosts_key : findings.place_of({0, 0});

    if (patrol == playing.end()) {
        std::vector<Tile> marks = maze.marks;
        std::ranges::sort(marks, {}, [&](Tile mark) { return maze.number(mark); });
        findings.add_at(marks, Severity::warning,
                        tr("no ghost patrols this mark; name one that does in a 'ghosts' line, or "
                           "remove the 'M'"));
    } else if (maze.marks.empty()) {
        findings.warn(line_up, tr("'{}' has no marks to patrol, and keeps to its corner; put an "
                                  "'M' on some of the floor",
                                  *patrol));
    }

    if (sleeper == playing.end() && !maze.has_gates) {
        std::vector<Tile> keys = maze.map.cells.find_all(Cell::key);
        std::erase_if(keys, [&](Tile key) { return !maze.is_walkable(key); });
        findings.add_at(keys, Severity::warning,
                        tr("this key has no gate to open; add a '|', or remove the key"));
    } else if (sleeper != playing.end() && maze.keys == 0) {
        findings.warn(line_up, tr("'{}' never gives chase, since no key wakes it; put a 'K' on "
                                  "the floor",
                                  *sleeper));
    }
}

} // namespace ghostreef
