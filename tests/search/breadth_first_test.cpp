#include "ghostreef/search/breadth_first.hpp"

#include <gmock/gmock.h>

#include <vector>

namespace ghostreef {
namespace {

std::vector<int> steps_over(std::vector<std::vector<int>> const& successors, int start) {
    return steps_from(start, static_cast<int>(successors.size()),
                      [&](int state, auto const& visit) {
                          for (int const next : successors[state]) visit(next);
                      });
}

TEST(BreadthFirst, TakesTheShortcutThoughItIsListedLast) {
    EXPECT_THAT(steps_over({{1, 3}, {2}, {3}, {4}, {}}, 0), testing::ElementsAre(0, 1, 2, 1, 2));
}

TEST(BreadthFirst, FollowsEdgesOneWayOnly) {
    EXPECT_THAT(steps_over({{1}, {2}, {}}, 1), testing::ElementsAre(unreachable, 0, 1));
}

TEST(BreadthFirst, ExpandsEachStateOnceDespiteLoops) {
    std::vector<int> expansions(3);
    std::vector<int> const steps = steps_from(0, 3, [&](int state, auto const& visit) {
        ++expansions[state];
        for (int const next : {0, 1, 2, 1}) visit(next);
    });
    EXPECT_THAT(steps, testing::ElementsAre(0, 1, 1));
    EXPECT_THAT(expansions, testing::Each(1));
}

} // namespace
} // namespace ghostreef
