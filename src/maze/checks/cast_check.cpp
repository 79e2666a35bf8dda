#include "model/survey.hpp"

#include "ghostreef/base/old_names.hpp"
#include "ghostreef/base/text.hpp"
#include "ghostreef/i18n/tr.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

/// A slip in an old name leads to the ghost that has taken its place.
std::string_view nearest_ghost(std::string const& word, GhostIds const& cast) {
    return *std::ranges::min_element(cast, {}, [&](std::string const& id) {
        return std::min(edit_distance(word, id), edit_distance(word, old::ghost_name_for(id)));
    });
}

void check_line_up(Maze const& maze, GhostIds const& cast, Findings& findings) {
    std::vector<Tile> const& starts = maze.ghost_starts;
    if (!maze.map.ghosts) {
        if (starts.size() <= cast.size()) return;
        findings.add_at({starts.begin() + std::ssize(cast), starts.end()}, Severity::warning,
                        tr_n("the rules have only {} ghosts and this one is left out; remove it, "
                             "or name some twice in a 'ghosts' line",
                             "the rules have only {} ghosts and this one is left out; remove it, "
                             "or name some twice in a 'ghosts' line",
                             cast.size()));
        return;
    }
    std::vector<std::string> const& named = *maze.map.ghosts;
    for (std::size_t i = 0; i < named.size(); ++i) {
        if (std::ranges::count(cast, named[i]) > 0) continue;
        findings.error(i < findings.ghost_values.size() ? findings.ghost_values[i] : Place{},
                       tr("the rules have no ghost '{}', only {}; did you mean '{}'?", named[i],
                          fmt::join(cast, ", "), nearest_ghost(named[i], cast)));
    }
}

void check_prey(Maze const& maze, CastIds const& cast, Findings& findings) {
    GhostIds playing = maze.map.ghosts.value_or(cast.all);
    if (!maze.map.ghosts && !maze.house)
        playing.resize(std::min(playing.size(), maze.ghost_starts.size()));
    auto const is_fearless = [&](std::string const& id) {
        return std::ranges::count(cast.fearless, id) > 0;
    };
    if (playing.empty() || !std::ranges::all_of(playing, is_fearless)) return;
    findings.error(findings.goal_key,
                   tr("the goal '{}' needs a ghost that fears a flare; name one in a 'ghosts' line",
                      goal_text(maze.map.goal)));
}

void check_fittings(Map const& map, CastIds const& cast, Findings& findings) {
    auto const has = [](std::vector<std::string> const& ids, std::string const& id) {
        return std::ranges::count(ids, id) > 0;
    };
    if (has(cast.passives, map.lamp)) {
        findings.error(findings.lamp_value,
                       tr("'{}' is no tool; name it in a 'fittings' line", map.lamp));
    } else if (!map.lamp.empty() && !has(cast.tools, map.lamp)) {
        findings.error(findings.lamp_value, tr("the rules have no tool '{}', only {}", map.lamp,
                                               fmt::join(cast.tools, ", ")));
    }
    for (std::size_t i = 0; i < map.fittings.size(); ++i) {
        std::string const& id = map.fittings[i];
        Place const place =
            i < findings.fitting_values.size() ? findings.fitting_values[i] : Place{};
        if (map.lamp.empty() && has(cast.passives, id) && has(cast.needing_lamp, id))
            findings.warn(place, tr("'{}' needs the lamp; add a line such as 'lamp: flash'", id));
        if (has(cast.passives, id)) continue;
        findings.error(place, has(cast.tools, id) ? tr("'{0}' is a tool; write 'lamp: {0}'", id)
                                                  : tr("the rules have no fitting '{}', only {}",
                                                       id, fmt::join(cast.passives, ", ")));
    }
}

} // namespace

void check_cast(Maze const& maze, CastIds const& cast, Findings& findings) {
    check_line_up(maze, cast.all, findings);
    check_fittings(maze.map, cast, findings);
    if (maze.is_puzzle) return;
    if (maze.map.goal.kind == Goal::Kind::ghosts) check_prey(maze, cast, findings);
    // Until the grid is understood, what it seems to lack may be among its unknown cells.
    if (findings.unknown_cells == 0 && !maze.walkable.empty() &&
        maze.walkable_count() <= max_walkable)
        check_duties(maze, cast, findings);
}

} // namespace ghostreef
