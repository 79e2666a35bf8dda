#pragma once

#include "ghostreef/maze/model/map.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ghostreef {

/// What a map can have that needs explaining, on a card and in How to play.
struct Feature {
    Card card;
    std::optional<Cell> tile{}; ///< The one that brings it, if one does.

    /// These are on nearly every map, so only a pack's dives stop to explain them.
    [[nodiscard]] bool is_basic() const { return tile && traits_of(*tile).is_basic; }
};

/// Those of all tiles, and those of a map's keys.
std::vector<Feature> tile_features();
std::vector<Feature> goal_features();

std::vector<Feature> features_of(Map const& map);

/// Its picture, name and rule, cut to fit `area`.
void draw_feature(Stage const& stage, Feature const& feature, Rect area, std::int64_t age);

/// What clears the map, with its air and darkness, in a line.
std::string goal_in_words(Map const& map);

/// To the tenth of a second above, so that a time over par never reads as par.
std::string as_dive_time(std::int64_t ticks);

} // namespace ghostreef
