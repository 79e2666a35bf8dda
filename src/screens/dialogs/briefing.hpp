#pragma once

#include "ghostreef/session/game_run.hpp"
#include "widgets/features.hpp"

#include <vector>

namespace ghostreef {

/// The card before a level: what the map says of itself, over what is new in it.
struct Briefing {
    bool tells_map = false; ///< Its name, note and goal.
    std::vector<Role> ghosts{};
    std::vector<Feature> features{};

    [[nodiscard]] int pages() const;

    /// Returns the box.
    [[nodiscard]] Rect draw(Stage const& stage, GameRun const& run, Point centre, int page,
                            std::int64_t age) const;
};

/// Whether a map has a note, or asks for anything but pearls in clear water.
bool has_something_to_tell(Map const& map);

} // namespace ghostreef
