#pragma once

#include "ghostreef/view/render/stage.hpp"

#include <array>
#include <string>

namespace ghostreef {

inline constexpr int topic_pitch = 290;

struct Topic {
    std::string title;
    std::string text;
};

/// Three columns, each a title and some lines under a picture. Returns the pictures' places.
std::array<Point, 3> draw_topics(Stage const& page, int top, int bottom,
                                 std::array<Topic, 3> const& topics);

} // namespace ghostreef
