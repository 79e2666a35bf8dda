#pragma once

#include "ghostreef/view/render/canvas.hpp"
#include "ghostreef/view/sprites/serpent.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <algorithm>

namespace ghostreef {

/// On black, four tiles wide, with the sprite in the middle.
inline Image picture_of_sprite(Sprite const& sprite, int tile = 24) {
    return draw_offscreen({4 * tile, 4 * tile}, checkout().assets(), [&](Canvas& canvas) {
        canvas.sprite(sprite, {2 * tile, 2 * tile}, 2 * tile);
    });
}

/// What a submarine can take of a ghost under a flare: the Leviathan's tail, and all of any other.
inline Sprite edible_part(Look look, Color color, GhostState state) {
    if (look != Look::leviathan) return ghost_sprite(look, color, Direction::right, 0, state);
    return part_sprite({BodyPart::Kind::tail}, color, 0, state);
}

/// The sum of all pixels' channels, each times its weight.
inline std::int64_t light_of(Image const& image, Color weights = {1, 1, 1}) {
    std::int64_t sum = 0;
    for (Color const color : colors_in(image, whole_of(image)))
        sum += color.red * weights.red + color.green * weights.green + color.blue * weights.blue;
    return sum;
}

/// Around all that is brighter than a glow.
inline Rect lit_box(Image const& image) {
    Rect box;
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            std::uint32_t const argb = image[{x, y}];
            if ((argb >> 16U & 0xFFU) < 110 && (argb >> 8U & 0xFFU) < 110 && (argb & 0xFFU) < 110)
                continue;
            box = box.width == 0 ? Rect{x, y, 1, 1} : bounding_box(box, {x, y, 1, 1});
        }
    }
    return box;
}

} // namespace ghostreef
