#include "ghostreef/view/render/stage.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

void on_stage(Size window, bool is_touched, std::function<void(Stage const&)> const& check) {
    draw_offscreen(window, checkout().assets(), [&](Canvas& canvas) {
        check({canvas, {{0, 0, window.width, window.height}, 1, is_touched}});
    });
}

constexpr Rect left_pane{0, 0, 400, 300};
constexpr Rect right_pane{400, 0, 400, 300};

TEST(Stage, StaysAsItIsInAWideWindowWithoutTouch) {
    on_stage(stage_size, false, [](Stage const& whole) {
        EXPECT_EQ(whole.showing(right_pane).to_pixels(right_pane), right_pane);
        EXPECT_EQ(whole.filling(right_pane).to_pixels(right_pane), right_pane);
        EXPECT_EQ(whole.stacking({left_pane, right_pane}).to_pixels(right_pane), right_pane);
    });
}

TEST(Stage, EnlargesABoxForAFingerButNotWithoutEnd) {
    on_stage({800, 300}, true, [](Stage const& whole) {
        EXPECT_EQ(whole.showing(right_pane).to_pixels(right_pane), (Rect{200, 0, 400, 300}));
        EXPECT_EQ(whole.showing({0, 0, 50, 50}).to_pixels(50), 60);
    });
}

TEST(Stage, StacksPanesInAnUprightWindowAndFindsTheWayBack) {
    on_stage({400, 800}, false, [](Stage const& whole) {
        Stage const stage = whole.stacking({left_pane, right_pane});
        EXPECT_EQ(stage.to_pixels(left_pane), (Rect{0, 100, 400, 300}));
        EXPECT_EQ(stage.to_pixels(right_pane), (Rect{0, 400, 400, 300}));
        EXPECT_EQ(stage.from_pixels({10, 399}), (Point{10, 299}));
        EXPECT_EQ(stage.from_pixels({10, 400}), (Point{410, 0}));
    });
}

TEST(Stage, FillsAnUprightWindowToItsFoot) {
    on_stage({400, 800}, false, [](Stage const& whole) {
        Stage const stage = whole.filling(right_pane);
        EXPECT_EQ(stage.to_pixels(stage.area()), (Rect{0, 0, 400, 800}));
        EXPECT_EQ(stage.from_foot(stage_size.height - 10), 790);
    });
}

} // namespace
} // namespace ghostreef
