#pragma once

#include "ghostreef/game/descent_rules.hpp"
#include "widgets/features.hpp"

namespace ghostreef {

// Fittings, rewards and hazards, as they are spelled out. `side` is that of the picture.

/// Its emblem, or the submarine that it shapes.
void draw_fitting(Stage const& stage, Fitting const& fitting, Point centre, int side);

/// Side by side from the left of `row`, as large as there is room for.
void draw_fitting_row(Stage const& stage, std::span<Fitting const* const> fittings, Rect row);

Explanation explain_reward(Label const& reward, int side);
Explanation explain_hazard(Hazard const& hazard, int side);

/// A tool says which key works it, if `lamp_key` names one.
Explanation explain_fitting(Fitting const& fitting, int side, std::string const& lamp_key = "");

/// In smaller type than `draw_explanations`. The picture gets a column of `picture_width`.
void draw_brief(Stage const& page, Explanation const& one, Rect area, int picture_width);

/// In a grid, row by row, and all in one size.
void draw_briefs(Stage const& page, std::span<Explanation const> all, Point corner, Size cell,
                 int columns);

/// A page has room for so many fittings.
inline constexpr int fittings_to_a_page = 15;
void draw_fitting_page(Stage const& stage, std::span<Fitting const* const> fittings, int page);

constexpr int fitting_columns(std::size_t fittings, int page) {
    return static_cast<int>(fittings) - page * fittings_to_a_page > 10 ? 3 : 2;
}

constexpr int fitting_pages(std::size_t fittings) {
    return (static_cast<int>(fittings) + fittings_to_a_page - 1) / fittings_to_a_page;
}

} // namespace ghostreef
