#pragma once

#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ghostreef {

/// What a map can have that needs explaining, on a card and in How to play.
enum class Feature : std::uint8_t {
    flare,
    kelp,
    bait,
    current,
    whirlpool,
    gate,
    sonar,
    survival,
    hunt,
    air,
    darkness,
};

/// These are on nearly every map, so only a pack's dives stop to explain them.
constexpr bool is_basic(Feature feature) {
    return feature < Feature::current;
}

std::vector<Feature> features_of(Map const& map);

/// The name under which its card is remembered as seen.
std::string card_of(Feature feature);

std::string rule_of(Feature feature);

/// Its picture, name and rule, cut to fit `area`.
void draw_feature(Stage const& stage, Feature feature, Rect area, std::int64_t age);

/// What clears the map, with its air and darkness, in a line.
std::string goal_in_words(Map const& map);

/// To the tenth of a second above, so that a time over par never reads as par.
std::string as_dive_time(std::int64_t ticks);

} // namespace ghostreef
