#pragma once

#include "ghostreef/screens/next.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "ghostreef/view/scenes/chart_route.hpp"

#include <string>
#include <vector>

namespace ghostreef {

/// How far the player has come in a pack. Broken dives count for nothing.
struct PackStanding {
    PackStanding(Pack const& pack, DiveProgress const& progress);

    /// As "★ 12 / 90".
    [[nodiscard]] std::string star_text() const;

    std::vector<Stars> stars; ///< For each dive.
    int earned = 0;
    int won = 0;
    int playable = 0;
    int next = 0;            ///< The first dive that is not won, or else the last.
    bool has_ending = false; ///< The last dive is won.
};

/// The first dive after `index` that is not broken.
std::optional<int> playable_after(Pack const& pack, int index);

ChartRoute::Stop stop_for(PackDive const& dive);

/// With every dive set up for so many players, whose stars it then has.
Pack load_pack_for(Path const& path, Folders const& folders, DiveOptions const& way);

/// The same, but it throws a `UserError` if the pack is refused as a whole.
Pack open_pack(Path const& path, Folders const& folders, DiveOptions const& way = {});

} // namespace ghostreef
