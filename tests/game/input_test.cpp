#include "ghostreef/session/key_script.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

using enum Direction;

TEST(KeyScript, HeldKeysAreNewestFirstAndPressesLastOneTick) {
    KeyScript script{{{4, false, left}, {1, true, up}, {2, true, left}}};
    EXPECT_EQ(script.input_for(1), (Input{{up}, {up}}));
    EXPECT_EQ(script.input_for(2), (Input{{left, up}, {left}}));
    EXPECT_EQ(script.input_for(3), (Input{{left, up}, {}}));
    EXPECT_EQ(script.input_for(4), (Input{{up}, {}}));
}

TEST(KeyScript, APressAndReleaseWithinOneTickCounts) {
    KeyScript script{{{1, true, down}, {1, false, down}}};
    EXPECT_EQ(script.input_for(1), (Input{{}, {down}}));
}

TEST(DirectionList, HoldsEachDirectionOnce) {
    DirectionList list{up, left, down, right};
    list.push_back(up);
    list.push_front(down);
    EXPECT_EQ(list, (DirectionList{down, left, right, up}));
}

} // namespace
} // namespace ghostreef
