#include "ghostreef/platform/swipe.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The ways that a stroke from 0,0 through these corners takes, reported in `steps` to a leg.
std::vector<Button> ways_through(std::vector<Point> const& corners, int steps = 20) {
    Swipe swipe{{}};
    std::vector<Button> ways;
    for (Point from; Point const to : corners) {
        for (int step = 1; step <= steps; ++step) {
            Point const leg = to - from;
            if (swipe.move_to(from + Point{leg.x * step / steps, leg.y * step / steps}))
                ways.push_back(swipe.way());
        }
        from = to;
    }
    return ways;
}

TEST(Swipe, ATremblingFingerGoesNoWay) {
    EXPECT_THAT(ways_through({{11, 0}, {-8, 9}, {0, -11}}), IsEmpty());
}

TEST(Swipe, AShortFlickIsEnough) {
    EXPECT_THAT(ways_through({{0, -12}}), ElementsAre(Button::up));
}

TEST(Swipe, EachCornerOfAStrokeIsOneTurnHoweverOftenItIsReported) {
    for (int const steps : {1, 3, 40}) {
        EXPECT_THAT(
            ways_through({{200, 0}, {200, 25}, {170, 25}, {170, -5}, {170, 25}}, steps),
            ElementsAre(Button::right, Button::down, Button::left, Button::up, Button::down))
            << steps;
    }
}

TEST(Swipe, AWobbleIsNoTurn) {
    EXPECT_THAT(ways_through({{30, 0}, {45, 12}, {60, -12}, {75, 12}, {70, 12}, {120, 0}}),
                ElementsAre(Button::right));
}

TEST(Swipe, ADiagonalStrokeKeepsOneWay) {
    EXPECT_THAT(ways_through({{50, 45}, {95, 100}, {150, 150}, {190, 210}}),
                ElementsAre(Button::right));
}

TEST(Swipe, ARoundedCornerTurnsOnce) {
    EXPECT_THAT(ways_through({{40, 0}, {55, 5}, {65, 15}, {70, 30}, {72, 70}}),
                ElementsAre(Button::right, Button::down));
}

} // namespace
} // namespace ghostreef
