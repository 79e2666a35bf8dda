#include "water.hpp"

#include "chance.hpp"

#include <vector>

namespace ghostreef::scenery {
namespace {

constexpr Ramp water_by_depth{{3, 22, 25}, {5, 43, 53}, {9, 76, 88}};
constexpr Paint shaft_light{84, 190, 180};
constexpr float shaft_slant = 0.3F;

// Places here are in heights of the sea, so that it looks alike behind a map of any size.

float shaft_at(float across) {
    float const broad = noise({across * 7 + 3, 5}) + 0.45F * noise({across * 17, 9.5F});
    return ease(-0.15F, 0.75F, broad) * (0.85F + 0.15F * noise({across * 55, 4}));
}

/// How far down a range of distant rock begins.
float ridge_at(float across, float range) {
    float const crags = ease(0.05F, 0.6F, noise({across * 4.3F, 20 + range * 3}));
    return 0.7F + 0.13F * range + 0.09F * noise({across * 2.1F, 11 + range * 5}) -
           (0.17F - 0.07F * range) * crags +
           0.022F * (1 - 2 * std::abs(noise({across * 16, range}))) +
           0.007F * (1 - 2 * std::abs(noise({across * 47, range})));
}

/// The light that plays on the underside of the waves.
float ripple_at(Vec place) {
    float const far = 1 / (0.17F - place.y);
    float const wave =
        noise({place.x * 11 + far * 0.3F, far * 1.1F}) + 0.5F * noise({place.x * 27, far * 2.3F});
    return ease(0.45F, 0, std::abs(wave));
}

} // namespace

void paint_water(Easel const& easel, Depths depths) {
    constexpr float ripple_depth = 0.11F;
    Rect const area = easel.area();
    float const height = depths.floor - depths.surface;
    auto const slant_at = [](int y) { return whole(real(y) * shaft_slant); };

    int const first_shaft = area.x - slant_at(area.bottom());
    std::vector<float> shafts(area.right() - slant_at(area.y) - first_shaft);
    for (int i = 0; i < std::ssize(shafts); ++i)
        shafts[i] = shaft_at(easel.place_of(first_shaft + i) / height);
    std::vector<std::array<float, 2>> ridges(area.width);
    for (int i = 0; i < area.width; ++i) {
        float const across = easel.place_of(area.x + i) / height;
        ridges[i] = {ridge_at(across, 0), ridge_at(across, 1)};
    }

    float const sharpness = std::min(height * easel.scale(), 300.0F);
    for (int y = area.y; y < area.bottom(); ++y) {
        float const down = (easel.place_of(y) - depths.surface) / height;
        Paint const plain = water_by_depth.at(1 - 2 * unit(down));
        float const sun = 0.24F * ease(1.15F, -0.3F, down);
        float const ripples = 0.13F * ease(ripple_depth, -0.03F, down);
        float const* const shaft = &shafts[area.x - slant_at(y) - first_shaft];
        std::span<std::uint32_t> const row = easel.row(y);
        for (int i = 0; i < area.width; ++i) {
            float light = sun * shaft[i];
            if (ripples > 0)
                light += ripples * ripple_at({easel.place_of(area.x + i) / height, down});
            float kept = 1;
            for (float const ridge : ridges[i]) kept -= 0.15F * unit((down - ridge) * sharpness);
            // A fine weave hides the steps of so slow a gradient.
            float const weave = real(((area.x + i) * 2 + y * 3) & 3) * 0.25F;
            Paint const lit = blend(plain, shaft_light, light);
            row[i] = argb_of(
                {lit.red * kept + weave, lit.green * kept + weave, lit.blue * kept + weave});
        }
    }
}

} // namespace ghostreef::scenery
