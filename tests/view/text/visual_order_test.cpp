#include "ghostreef/view/text/visual_order.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(VisualOrder, ArabicRunsFromTheRightAndIsJoined) {
    // Final reh, medial hah and initial beh; and one ligature for lam and alef.
    EXPECT_EQ(in_visual_order(U"\u0628\u062D\u0631"), U"\uFEAE\uFEA4\uFE91");
    EXPECT_EQ(in_visual_order(U"\u0644\u0627"), U"\uFEFB");
}

TEST(VisualOrder, NumbersAndLatinKeepTheirOrder) {
    EXPECT_EQ(in_visual_order(U"Dive \u05D9\u05DD 12"), U"Dive 12 \u05DD\u05D9");
    EXPECT_EQ(in_visual_order(U"Biển (2)"), U"Biển (2)");
    EXPECT_TRUE(runs_from_right("1. \u05D9\u05DD"));
    EXPECT_FALSE(runs_from_right("Dive \u05D9\u05DD"));
}

} // namespace
} // namespace ghostreef
