#include "packs/pack_standing.hpp"

#include <fmt/format.h>

namespace ghostreef {

PackStanding::PackStanding(Pack const& pack, DiveProgress const& progress)
    : stars(pack.dives.size()) {
    for (int i = 0; i < std::ssize(pack.dives); ++i) {
        std::optional<GameSetup> const& setup = pack.dives[i].setup;
        if (!setup) continue;
        if (won == playable) next = i;
        stars[i] = progress.stars(*setup);
        earned += stars[i].count();
        won += int{stars[i].won};
        has_ending = stars[i].won;
        ++playable;
    }
}

std::string PackStanding::star_text() const {
    return fmt::format("★ {} / {}", earned, most_stars * playable);
}

std::optional<int> playable_after(Pack const& pack, int index) {
    while (++index < std::ssize(pack.dives)) {
        if (pack.dives[index].setup) return index;
    }
    return std::nullopt;
}

ChartRoute::Stop stop_for(PackDive const& dive) {
    return {dive.entry.zone, dive.maze.map.water, dive.maze.map.color};
}

Pack load_pack_for(Path const& path, Folders const& folders, DiveOptions const& way) {
    Pack pack = load_pack(path, folders);
    for (PackDive& dive : pack.dives) {
        if (dive.setup) dive.setup->set_seating(way.seating);
    }
    return pack;
}

Pack open_pack(Path const& path, Folders const& folders, DiveOptions const& way) {
    Pack pack = load_pack_for(path, folders, way);
    if (pack.dives.empty()) throw pack_error(pack.problems, path);
    return pack;
}

} // namespace ghostreef
