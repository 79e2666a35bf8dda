#include "editor/editor_icons.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace ghostreef {
namespace {

constexpr int icon_side = 28;

/// A line with round ends that may taper, in units from the icon's centre.
struct Dab {
    Point from;
    Point to;
    float first_radius = 1;
    float last_radius = first_radius;
    float opacity = 1;

    /// How far a place lies inside its outline.
    [[nodiscard]] float depth(float x, float y) const {
        auto const run = static_cast<float>(to.x - from.x);
        auto const rise = static_cast<float>(to.y - from.y);
        x -= static_cast<float>(from.x);
        y -= static_cast<float>(from.y);
        float const along =
            std::clamp((x * run + y * rise) / std::max(run * run + rise * rise, 1.0F), 0.0F, 1.0F);
        return std::lerp(first_radius, last_radius, along) -
               std::hypot(x - along * run, y - along * rise);
    }
};

std::vector<Dab> dabs_of(Tool tool) {
    std::vector<Dab> frame{
        {{-9, -7}, {9, -7}}, {{9, -7}, {9, 7}}, {{9, 7}, {-9, 7}}, {{-9, 7}, {-9, -7}}};
    switch (tool) {
    case Tool::brush: return {{{8, -8}, {0, 0}, 1, 2}, {{-4, 4}, {-9, 8}, 3.4F, 0.5F}};
    case Tool::line:
        return {{{-7, 7}, {7, -7}}, {{-7, 7}, {-7, 7}, 2.6F}, {{7, -7}, {7, -7}, 2.6F}};
    case Tool::frame: break;
    case Tool::block:
        for (int y = -6; y <= 6; y += 2) frame.push_back({{-8, y}, {8, y}, 1.6F, 1.6F, 0.6F});
        break;
    case Tool::fill: return {{{0, -9}, {0, 3}, 0.4F, 5}, {{0, 3}, {0, 3}, 5.6F}};
    case Tool::select:
        frame.clear();
        for (Point const side : {Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}}) {
            Point const corner{9 * side.x, 7 * side.y};
            frame.push_back({corner, {6 * side.x, corner.y}});
            frame.push_back({corner, {corner.x, 3 * side.y}});
            frame.push_back({{side.x, corner.y}, {0, corner.y}});
        }
        break;
    }
    return frame;
}

/// A drop, with the images that the symmetry gives it.
std::vector<Dab> dabs_of(Symmetry symmetry) {
    auto const drop = [](int x, int y) { return Dab{{-9 * x, -7 * y}, {-3 * x, -3 * y}, 3, 0.6F}; };
    constexpr Dab upright{{0, -11}, {0, 11}, 0.6F, 0.6F, 0.7F};
    constexpr Dab level{{-12, 0}, {12, 0}, 0.6F, 0.6F, 0.7F};
    switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::left_right:
        return {upright, {{-9, -3}, {-4, 5}, 3, 0.6F}, {{9, -3}, {4, 5}, 3, 0.6F}};
    case Symmetry::top_bottom:
        return {level, {{-4, -7}, {6, -3}, 3, 0.6F}, {{-4, 7}, {6, 3}, 3, 0.6F}};
    case Symmetry::both_mirrors:
        return {upright, level, drop(1, 1), drop(-1, 1), drop(1, -1), drop(-1, -1)};
    case Symmetry::half_turn:
        return {{{}, {}, 1.5F}, {{-7, -4}, {4, -8}, 3, 0.6F}, {{7, 4}, {-4, 8}, 3, 0.6F}};
    }
    return {{{-3, -2}, {5, 4}, 3, 0.6F}};
}

Image paint_dabs(std::vector<Dab> const& dabs, int pixels, Color color) {
    Image image{{pixels, pixels}, color.with_alpha(0)};
    float const scale = static_cast<float>(pixels) / icon_side;
    auto const place = [=](int pixel) {
        return static_cast<float>(2 * pixel + 1 - pixels) / (2 * scale);
    };
    for (int y = 0; y < pixels; ++y) {
        for (int x = 0; x < pixels; ++x) {
            float cover = 0;
            for (Dab const& dab : dabs) {
                float const depth = dab.depth(place(x), place(y)) * scale + 0.5F;
                cover = std::max(cover, dab.opacity * std::min(depth, 1.0F));
            }
            image[{x, y}] = color.with_alpha(static_cast<int>(255 * cover)).argb();
        }
    }
    return image;
}

template <class Subject>
void draw_dabs(Stage const& stage, char const* kind, Subject subject, Point centre, Color color) {
    int const pixels = stage.to_pixels(icon_side);
    stage.canvas().picture(picture_name(kind, static_cast<int>(subject)), color.argb(),
                           centred_on(stage.to_pixels(centre), {pixels, pixels}).corner(),
                           [&] { return paint_dabs(dabs_of(subject), pixels, color); });
}

} // namespace

void draw_tool_icon(Stage const& stage, Tool tool, Point centre, Color color) {
    draw_dabs(stage, "tool", tool, centre, color);
}

void draw_symmetry_icon(Stage const& stage, Symmetry symmetry, Point centre, Color color) {
    draw_dabs(stage, "symmetry", symmetry, centre, color);
}

} // namespace ghostreef
