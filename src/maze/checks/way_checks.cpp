#include "model/survey.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/maze/routing/distances.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Where the player can go from its start and never come back. The nearest such tile is first.
std::vector<Tile> find_traps(Maze const& maze) {
    int const start = maze.number(maze.player_start.first);
    std::vector<int> const there = maze.graph.steps_from(start);
    std::vector<int> const back = maze.graph.steps_to(start);
    std::vector<Tile> traps;
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        if (there[tile] != unreachable && back[tile] == unreachable)
            traps.push_back(maze.walkable[tile]);
    }
    std::ranges::stable_sort(traps, {}, [&](Tile tile) { return there[maze.number(tile)]; });
    return traps;
}

/// Where a ghost from `home` can step and never get home again. It reverses only in a dead end, so
/// a whirlpool can keep it from a way that the player has.
std::vector<Tile> find_ghost_traps(Maze const& maze, Tile home) {
    TargetSearch search{maze.graph};
    GhostStepsTo const way_home{maze, search, maze.number(home)};
    std::vector<int> const there = maze.graph.steps_from(maze.number(home));
    std::vector<Tile> traps;
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        auto const is_last_arrival = [&](Direction heading) {
            int const from = maze.graph.previous(tile, heading);
            return from != Graph::nowhere && there[from] != unreachable &&
                   way_home.from(tile, heading) == no_way;
        };
        if (std::ranges::any_of(all_directions, is_last_arrival))
            traps.push_back(maze.walkable[tile]);
    }
    return traps;
}

struct TrapWords {
    Phrase submarine_trapped;
    Phrase ghost_stuck;
    Phrase ghost_trapped;
};

constexpr TrapWords traps_in_the_open{
    phrase("this place can be entered and not left; give it a way back to the submarine's start"),
    phrase("a ghost cannot move from here; give it room"),
    phrase("a ghost can come here and never get home; give it a way back on which it need not turn "
           "round")};

constexpr TrapWords traps_behind_gates{
    phrase("this place can be entered and not left while the gates are shut; give it a way back to "
           "the submarine's start"),
    phrase("a ghost cannot move from here while the gates are shut; give it room"),
    phrase("a ghost can come here and never get home while the gates are shut; give it a way back "
           "on which it need not turn round")};

/// Returns whether nobody can be stuck.
bool check_traps(Maze const& maze, TrapWords const& words, Findings& findings) {
    auto const report = [&](std::vector<Tile> const& tiles, Phrase fault) {
        findings.add_at(tiles, Severity::error, tr(fault));
        return !tiles.empty();
    };
    if (report(find_traps(maze), words.submarine_trapped)) return false;
    std::vector<Tile> const homes =
        maze.house ? std::vector{maze.house->doorstep.first} : maze.ghost_starts;
    return std::ranges::none_of(homes, [&](Tile home) {
        if (maze.exits(home).empty()) return report({home}, words.ghost_stuck);
        return report(find_ghost_traps(maze, home), words.ghost_trapped);
    });
}

/// What lies behind a twin in mid-corridor, if the only way there is to turn back on its centre.
std::vector<Tile> find_hard_to_reach(Maze const& maze) {
    auto const for_each_next = [&](int state, auto const& visit) {
        Tile const tile = maze.walkable[state / 4];
        Direction const heading = all_directions[state % 4];
        DirectionSet exits = maze.exits(tile);
        if (maze.twin(tile) != tile && exits.contains(heading))
            exits = exits.avoiding(opposite(heading));
        for (Direction const exit : all_directions) {
            if (exits.contains(exit)) visit(maze.graph.next(state / 4, exit) * 4 + index_of(exit));
        }
    };
    std::vector<int> const steps = steps_from(maze.number(maze.player_start.first) * 4,
                                              maze.walkable_count() * 4, for_each_next);
    std::vector<Tile> hard;
    for (Tile const tile : maze.walkable) {
        auto const first = steps.begin() + maze.number(tile) * 4;
        if (is_pickup(maze.map.cells[tile]) && std::count(first, first + 4, unreachable) == 4)
            hard.push_back(tile);
    }
    return hard;
}

void check_keys(Maze const& shut, Findings& findings) {
    std::vector<int> const steps = shut.graph.steps_from(shut.number(shut.player_start.first));
    std::vector<Tile> keys = shut.map.cells.find_all(Cell::key);
    std::erase_if(keys, [&](Tile key) {
        return !shut.is_walkable(key) || steps[shut.number(key)] != unreachable;
    });
    findings.add_at(
        keys, Severity::error,
        tr("this key is behind a gate, and gates open only for the last key; move it to "
           "where the submarine can go before that"));
}

} // namespace

void check_ways(Maze const& maze, Findings& findings) {
    // Among other tiles every step can be taken back.
    if (!maze.has_currents && !maze.has_gates && maze.whirlpools.empty()) return;
    if (!maze.whirlpools.empty()) {
        findings.add_at(find_hard_to_reach(maze), Severity::warning,
                        tr("the only way here is to turn back in the instant of coming out of a "
                           "whirlpool; open another"));
    }
    bool const is_sound_open = check_traps(maze, traps_in_the_open, findings);
    if (!maze.has_gates || maze.keys == 0) return;
    Maze const shut = with_gates_shut(maze);
    check_keys(shut, findings);
    if (is_sound_open) check_traps(shut, traps_behind_gates, findings);
}

} // namespace ghostreef
