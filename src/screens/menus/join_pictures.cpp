#include "menus/join_pictures.hpp"

#include "ghostreef/view/hud/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

namespace ghostreef {
namespace {

/// One pixel of a picture that is painted a shape at a time. It is `x` and `y` units from the
/// middle.
struct Dab {
    float x;
    float y;
    float pixels_per_unit;
    Color color;

    /// Lays `paint` on, if the pixel lies some way `inside` the shape.
    void cover(float inside, Color paint) {
        color = mix(color, paint, std::clamp(inside * pixels_per_unit + 0.5F, 0.0F, 1.0F));
    }
    [[nodiscard]] float in_disc(float centre_x, float centre_y, float radius) const {
        return radius - std::hypot(x - centre_x, y - centre_y);
    }
    [[nodiscard]] float in_box(float centre_x, float centre_y, float half_width,
                               float half_height) const {
        return std::min(half_width - std::abs(x - centre_x), half_height - std::abs(y - centre_y));
    }
};

void draw_painted(Stage const& stage, PictureName name, Rect area,
                  std::function<void(Dab&)> const& paint) {
    Rect const pixels = stage.to_pixels(area);
    stage.canvas().picture(name, pixels.width, pixels.corner(), [&] {
        Image image{pixels.size(), ink::panel};
        float const scale = static_cast<float>(pixels.width) / static_cast<float>(area.width);
        for (int y = 0; y < pixels.height; ++y) {
            for (int x = 0; x < pixels.width; ++x) {
                Dab dab{static_cast<float>(2 * x + 1 - pixels.width) / (2 * scale),
                        static_cast<float>(2 * y + 1 - pixels.height) / (2 * scale), scale,
                        ink::panel};
                paint(dab);
                image[{x, y}] = dab.color.argb();
            }
        }
        return image;
    });
}

/// Shafts of light from above, over two banks of sand.
void paint_sea(Dab& dab, float radius) {
    float const depth = std::clamp((dab.y + radius) / (2 * radius), 0.0F, 1.0F);
    float const slant = (dab.x + 40) / (dab.y + 260);
    float const shaft = std::max(std::sin(slant * 34) + 0.6F * std::sin(slant * 57 + 1), 0.0F);
    Color const water = mix({30, 132, 146}, {6, 44, 62}, depth);
    dab.cover(dab.in_disc(0, 0, radius), mix(water, ink::glow, 0.16F * shaft * (1 - depth)));
    float const glass = dab.in_disc(0, 0, radius);
    dab.cover(std::min(glass, dab.y - 52 - 6 * std::sin(dab.x / 21 + 2)), {9, 52, 64});
    dab.cover(std::min(glass, dab.y - 64 - 5 * std::sin(dab.x / 17)), {5, 34, 44});
    // The rim shades the glass.
    float const shade = std::clamp(1 - glass / 16, 0.0F, 1.0F);
    dab.cover(glass, mix(dab.color, ink::night, 0.6F * shade * shade));
}

/// A rounded ring with ten rivets, lit from the top left.
void paint_rim(Dab& dab, float radius, float half_width, Color metal) {
    constexpr float between_rivets = std::numbers::pi_v<float> / 5;
    float const distance = std::max(std::hypot(dab.x, dab.y), 1.0F);
    float const across = std::clamp((distance - radius) / half_width, -1.0F, 1.0F);
    float const light = -(0.5F * dab.x + 0.85F * dab.y) / distance * (across + 0.3F) * 0.42F -
                        0.25F * across * across;
    dab.cover(half_width + 1.5F - std::abs(distance - radius), ink::night);
    dab.cover(half_width - std::abs(distance - radius),
              mix(metal, light > 0 ? ink::white : ink::night, std::abs(light)));

    float const angle = std::round(std::atan2(dab.y, dab.x) / between_rivets) * between_rivets;
    float const x = radius * std::cos(angle);
    float const y = radius * std::sin(angle);
    dab.cover(dab.in_disc(x + 0.4F, y + 0.7F, 3.6F), mix(metal, ink::night, 0.6F));
    dab.cover(dab.in_disc(x, y, 2.6F), mix(metal, ink::white, 0.55F));
}

void paint_pad(Dab& dab) {
    float const side = std::copysign(1.0F, dab.x);
    float const body = std::max({dab.in_disc(18 * side, -3, 15), dab.in_box(0, -4, 20, 14),
                                 dab.in_disc(22 * side, 4, 12.5F), dab.in_disc(25 * side, 11, 10)});
    dab.cover(body, ink::frame);
    dab.cover(body - 1.2F, ink::selection);
    dab.cover(std::max(dab.in_box(-18, -3, 7, 2.2F), dab.in_box(-18, -3, 2.2F, 7)), ink::glow);
    dab.cover(std::max({dab.in_disc(18, -8.5F, 2.6F), dab.in_disc(18, 2.5F, 2.6F),
                        dab.in_disc(12.5F, -3, 2.6F), dab.in_disc(23.5F, -3, 2.6F)}),
              ink::glow);
}

void draw_key_cross(Stage const& stage, Bindings const& bindings, Device set, Point centre) {
    auto const label = [&](Button button) { return key_label(bindings.key(button, set)); };
    int const middle = key_width(stage, label(Button::down));
    int const left = centre.x - middle / 2;
    int const y = centre.y + 12;
    draw_key(stage, label(Button::up),
             {centre.x - key_width(stage, label(Button::up)) / 2, y - 23});
    draw_key(stage, label(Button::left), {left - 3 - key_width(stage, label(Button::left)), y});
    draw_key(stage, label(Button::down), {left, y});
    draw_key(stage, label(Button::right), {left + middle + 3, y});
}

} // namespace

void draw_porthole(Stage const& stage, Point centre, int seat, bool lit) {
    constexpr int side = 2 * porthole_radius + 4;
    constexpr float half_rim = 7;
    draw_painted(stage, picture_name("porthole", seat, lit), centred_on(centre, {side, side}),
                 [&](Dab& dab) {
                     paint_sea(dab, porthole_radius - half_rim);
                     paint_rim(dab, porthole_radius - half_rim, half_rim, seat_color(seat));
                     if (!lit) dab.color = mix(dab.color, ink::panel, 0.68F);
                 });
}

void draw_devices(Stage const& stage, Bindings const& bindings, std::span<Device const> devices,
                  Point centre) {
    constexpr int pitch = 108;
    centre.x -= static_cast<int>(devices.size() - 1) * pitch / 2;
    for (Device const device : devices) {
        if (is_pad(device)) {
            draw_painted(stage, picture_name("pad"), centred_on(centre, {76, 46}), paint_pad);
        } else {
            draw_key_cross(stage, bindings, device, centre);
        }
        centre.x += pitch;
    }
}

} // namespace ghostreef
