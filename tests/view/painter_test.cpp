#include "ghostreef/view/canvas.hpp"
#include "pictures.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(Painter, BlendsFillsAndPicturesInOrderWithinTheClip) {
    Image const image = draw_offscreen({500, 300}, checkout().assets(), [](Canvas& canvas) {
        canvas.fill({0, 0, 400, 300}, {200, 100, 0});
        canvas.clip(Rect{100, 0, 400, 300});
        canvas.picture("veil", 0, {50, 100}, [] { return Image{{400, 100}, {0, 0, 200, 64}}; });
        canvas.fill({300, 150, 50, 150}, ink::white.with_alpha(0));
        canvas.fill({0, 250, 500, 50}, ink::black.with_alpha(64));
    });
    EXPECT_EQ(average(image, {0, 0, 100, 300}), (Color{200, 100, 0}));
    EXPECT_EQ(average(image, {100, 100, 300, 100}), (Color{150, 75, 50}));
    EXPECT_EQ(average(image, {400, 100, 50, 100}), (Color{0, 0, 50}));
    EXPECT_EQ(average(image, {100, 250, 300, 50}), (Color{150, 75, 0}));
    EXPECT_EQ(average(image, {450, 0, 50, 300}), ink::black);
}

TEST(Painter, KeepsAPictureThatIsReplacedWithinAFrame) {
    Image const image = draw_offscreen({20, 10}, checkout().assets(), [](Canvas& canvas) {
        canvas.picture("square", 1, {0, 0}, [] { return Image{{10, 10}, ink::copper}; });
        canvas.picture("square", 2, {10, 0}, [] { return Image{{10, 10}, ink::glow}; });
    });
    EXPECT_EQ(average(image, {0, 0, 10, 10}), ink::copper);
    EXPECT_EQ(average(image, {10, 0, 10, 10}), ink::glow);
}

} // namespace
} // namespace ghostreef
