#include "descent/zone_chart.hpp"

#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/view/scenery/scenery.hpp"
#include "ghostreef/view/sprites/figures.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace ghostreef {
namespace {

/// Both are shares of the chart.
float sea_bed_at(float across) {
    return 0.56F + 0.33F * across + 0.025F * std::sin(41 * across) + 0.015F * std::sin(97 * across);
}

Image paint_zones(Size size, std::span<Water const> waters) {
    auto const width = static_cast<float>(size.width);
    auto const height = static_cast<float>(size.height);
    float const radius = height / 7;
    return paint_pixels(size, [&](int column, int row) {
        float const x = static_cast<float>(column) + 0.5F;
        float const y = static_cast<float>(row) + 0.5F;
        Color const accent = accent_of(waters[column * waters.size() / size.width]);
        Color const water = mix(mix(ink::frame, accent, 0.3F), ink::night,
                                std::min(0.1F + 0.55F * x / width + 0.35F * y / height, 1.0F));
        float const buried = y - height * sea_bed_at(x / width);
        Color const rock =
            mix(accent, ink::night, std::clamp(0.25F + 9 * buried / height, 0.25F, 0.8F));
        Color const color = mix(water, rock, std::clamp(buried + 0.5F, 0.0F, 1.0F));
        float const outside = std::hypot(std::max(radius - std::min(x, width - x), 0.0F),
                                         std::max(radius - std::min(y, height - y), 0.0F));
        return mix(color.with_alpha(0), color, std::clamp(radius - outside + 0.5F, 0.0F, 1.0F));
    });
}

} // namespace

DescentRules const& descent_of(Rules const& rules) {
    if (!rules.descent) throw std::logic_error{"these rules have no Descent"};
    return *rules.descent;
}

std::string depth_in_words(Level const& level) {
    return tr("Depth {} of {}", level.number(), descent_of(level.rules()).lair_level());
}

void draw_zone_chart(Stage const& stage, Level const& level, Rect area, bool is_beaten) {
    DescentRules const& descent = descent_of(level.rules());
    std::vector<Water> waters(descent.lair_level(), descent.lair.water);
    std::ranges::transform(descent.reefs, waters.begin(), &ReefPlan::water);
    std::size_t version = 0;
    for (Water const water : waters) version = version * 31 + static_cast<std::size_t>(water);
    Rect const pixels = stage.to_pixels(area);
    stage.canvas().picture(picture_name("zones", pixels.width, pixels.height), version,
                           pixels.corner(), [&] { return paint_zones(pixels.size(), waters); });

    int const count = descent.lair_level();
    auto const stop = [&](int depth) {
        return Point{area.x + area.width * (2 * depth - 1) / (2 * count),
                     area.y + area.height * (27 + 30 * depth / count) / 100};
    };
    int const figure = std::min(area.height * 3 / 4, 50);
    for (int depth = 1; depth < count; ++depth) {
        if (depth == level.number()) continue;
        bool const is_passed = depth < level.number();
        stage.canvas().sprite(sprites::dot, stage.to_pixels(stop(depth)),
                              stage.to_pixels(is_passed ? 56 : 36), is_passed ? 255 : 110);
    }
    std::span<Character const> const cast = level.rules().cast;
    auto const beast = std::ranges::find(cast, Look::leviathan, &Character::look);
    if (level.number() < count && beast != cast.end()) {
        draw_ghost(stage, cast, static_cast<int>(beast - cast.begin()), stop(count), figure * 3 / 4,
                   0, GhostState::swimming, Direction::left);
    }
    Point const here = stop(level.number());
    if (is_beaten) stage.sprite(sprites::star, here - Point{0, figure * 2 / 3}, figure);
    stage.sprite(sprites::hull(level.gear().shape()), here, figure);
}

} // namespace ghostreef
