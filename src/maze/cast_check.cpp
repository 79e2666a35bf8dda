#include "survey.hpp"

#include "ghostreef/maze/old_names.hpp"
#include "ghostreef/maze/text.hpp"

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

} // namespace

void check_cast(Maze const& maze, GhostIds const& cast, Findings& findings) {
    std::vector<Tile> const& starts = maze.ghost_starts;
    if (!maze.map.ghosts) {
        if (starts.size() <= cast.size()) return;
        findings.add_at(
            {starts.begin() + std::ssize(cast), starts.end()}, Severity::warning,
            fmt::format("the rules have only {} ghosts and this one is left out; remove "
                        "it, or name some twice in a 'ghosts' line",
                        cast.size()));
        return;
    }
    std::vector<std::string> const& named = *maze.map.ghosts;
    for (std::size_t i = 0; i < named.size(); ++i) {
        if (std::ranges::count(cast, named[i]) > 0) continue;
        findings.add({Severity::error, findings.ghost_values[i],
                      fmt::format("the rules have no ghost '{}', only {}; did you mean '{}'?",
                                  named[i], fmt::join(cast, ", "), nearest_ghost(named[i], cast))});
    }
}

} // namespace ghostreef
