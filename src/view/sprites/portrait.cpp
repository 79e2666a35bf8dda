#include "sprites/portrait.hpp"

#include <algorithm>
#include <array>

namespace ghostreef {
namespace {

/// A small picture is enlarged by whole pixels, so that its edges stay sharp.
Cutout cutout_of(GhostPicture const& picture) {
    constexpr int least_side = 128;
    int const times = std::max(least_side / std::max({picture.width, picture.height, 1}), 1);
    Rect const area{1, 1, picture.width * times, picture.height * times};
    Image const image = paint_pixels(area.inset(-1).size(), [&](int x, int y) {
        if (!area.contains({x, y})) return ink::black.with_alpha(0);
        int const first = 4 * ((y - 1) / times * picture.width + (x - 1) / times);
        return Color{picture.rgba[first], picture.rgba[first + 1], picture.rgba[first + 2],
                     picture.rgba[first + 3]};
    });
    Cutout cutout = cut_out(image, {});
    cutout.corner = {-cutout.image.size.width / 2, -cutout.image.size.height / 2};
    return cutout;
}

/// Its usual shade becomes `color`, however dark it was. Lines and eyes stay darker and lighter.
void gild(Image& image, Color color) {
    auto const light_of = [](Color pixel) {
        return (3 * pixel.red + 6 * pixel.green + pixel.blue) / 10;
    };
    std::vector<int> lights;
    for (std::uint32_t const argb : image.pixels) {
        if (color_of_pixel(argb).alpha > 127) lights.push_back(light_of(color_of_pixel(argb)));
    }
    std::ranges::sort(lights);
    int const usual = lights.empty() ? 0 : lights[lights.size() / 2];
    for (std::uint32_t& argb : image.pixels) {
        int const light = light_of(color_of_pixel(argb));
        auto const grey = static_cast<std::uint8_t>(light < usual ? 128 * light / usual
                                                                  : 128 + (light - usual) / 2);
        argb = Color{grey, grey, grey, color_of_pixel(argb).alpha}.argb();
    }
    apply_tint(image, color);
}

} // namespace

Portrait::Portrait(GhostPicture const& picture)
    : master_(full_master_of(cutout_of(picture))),
      // Its longer side is a tile and three fifths.
      master_tile_(std::max(std::max(master_.area.width, master_.area.height) * 5 / 8, 1)) {}

Cutout Portrait::paint(Sprite const& sprite, float tile) const {
    constexpr std::array<int, sheets::blank.frames> sway{0, 4, 0, -4};
    constexpr int percent_in_bubble = 72;
    Pose pose = (sprite.sheet == &sheets::blank ? sprite : scaled(sprite, percent_in_bubble)).pose;
    pose.tilt += sway[sprite.frame];
    Cutout figure = posed(master_, master_tile_, pose, tile);
    if (sprite.tint) gild(figure.image, *sprite.tint);
    return figure;
}

} // namespace ghostreef
