#include "ghostreef/view/render/canvas.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(Painter, BlendsFillsAndPicturesInOrderWithinTheClip) {
    Image const image = draw_offscreen({500, 300}, checkout().assets(), [](Canvas& canvas) {
        canvas.fill({0, 0, 400, 300}, {200, 100, 0});
        canvas.clip(Rect{100, 0, 400, 300});
        canvas.picture(picture_name("veil"), 0, {50, 100},
                       [] { return Image{{400, 100}, {0, 0, 200, 64}}; });
        canvas.fill({300, 150, 50, 150}, ink::white.with_alpha(0));
        canvas.fill({0, 250, 500, 50}, ink::black.with_alpha(64));
    });
    EXPECT_EQ(average(image, {0, 0, 100, 300}), (Color{200, 100, 0}));
    EXPECT_EQ(average(image, {100, 100, 300, 100}), (Color{150, 75, 50}));
    EXPECT_EQ(average(image, {400, 100, 50, 100}), (Color{0, 0, 50}));
    EXPECT_EQ(average(image, {100, 250, 300, 50}), (Color{150, 75, 0}));
    EXPECT_EQ(average(image, {450, 0, 50, 300}), ink::black);
}

TEST(Painter, BlendsEveryAlphaAsPlainArithmeticDoes) {
    constexpr Color under{250, 3, 120};
    constexpr Color over{9, 255, 77};
    Image ramp{{7, 256}, over}; // Seven pixels are a batch and a rest.
    for (int alpha = 0; alpha < 256; ++alpha) {
        for (int x = 0; x < 7; ++x) ramp[{x, alpha}] = over.with_alpha(alpha).argb();
    }
    ramp.is_opaque = false;
    Image const image = draw_offscreen(ramp.size, checkout().assets(), [&](Canvas& canvas) {
        canvas.fill({0, 0, 7, 256}, under);
        canvas.picture(picture_name("ramp"), 0, {}, [&] { return ramp; });
    });
    for (int alpha = 0; alpha < 256; ++alpha) {
        Color const got = average(image, {0, alpha, 1, 1});
        EXPECT_NEAR(got.red, under.red + (over.red - under.red) * alpha / 255.0, 1.5);
        EXPECT_NEAR(got.green, under.green + (over.green - under.green) * alpha / 255.0, 1.5);
        EXPECT_NEAR(got.blue, under.blue + (over.blue - under.blue) * alpha / 255.0, 1.5);
        for (int x = 1; x < 7; ++x) EXPECT_EQ(average(image, {x, alpha, 1, 1}), got);
    }
}

TEST(Painter, KeepsAPictureThatIsReplacedWithinAFrame) {
    Image const image = draw_offscreen({20, 10}, checkout().assets(), [](Canvas& canvas) {
        canvas.picture(picture_name("square"), 1, {0, 0},
                       [] { return Image{{10, 10}, ink::copper}; });
        canvas.picture(picture_name("square"), 2, {10, 0},
                       [] { return Image{{10, 10}, ink::glow}; });
    });
    EXPECT_EQ(average(image, {0, 0, 10, 10}), ink::copper);
    EXPECT_EQ(average(image, {10, 0, 10, 10}), ink::glow);
}

} // namespace
} // namespace ghostreef
