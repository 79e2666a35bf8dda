#pragma once

#include "ghostreef/game/level.hpp"
#include "ghostreef/view/render/stage.hpp"

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace ghostreef {

/// What a map can have that needs explaining, on a card and in How to play.
struct Feature {
    Card card;
    std::optional<Cell> tile{};    ///< The one that brings it, if one does.
    Fitting const* tool = nullptr; ///< For the lamp, the one that is fitted.

    /// These are on nearly every map, so only a pack's dives stop to explain them.
    [[nodiscard]] bool is_basic() const { return tile && traits_of(*tile).is_basic(); }
};

/// Those of all tiles, and those of a map's keys.
std::vector<Feature> tile_features();
std::vector<Feature> goal_features();
std::vector<Feature> shaft_and_lamp_features();

std::vector<Feature> features_of(Level const& level);

/// Of a Descent: only those that the card before the reef leaves unsaid.
std::vector<Feature> features_of_reef(Level const& level);

/// A name over a few lines, with a picture at their left.
struct Explanation {
    std::string name;
    Color color;
    std::string text;
    std::function<void(Stage const&, Point centre)> draw_picture;
    std::string note{}; ///< It stands after the name.
};

Explanation explain_feature(Feature const& feature, std::int64_t age);
Explanation explain_ghost(Stage const& page, std::span<Character const> cast, int role,
                          std::int64_t age);
/// In a grid, row by row, with all texts at the size at which the longest fits its cell.
void draw_explanations(Stage const& stage, std::span<Explanation const> all, Point corner,
                       Size cell, int columns = 2);

/// What clears the map, with its air and darkness, in a line.
std::string goal_in_words(Map const& map);

} // namespace ghostreef
