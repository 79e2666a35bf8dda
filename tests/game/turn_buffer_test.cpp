#include "scene.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

using enum Direction;

// Row 3 has openings upwards at x = 5, 7 and 11, and downwards at 5 and 11.
constexpr std::string_view side_streets = R"(ghosts: none
#############
#.          #
##### # ### #
#P          #
##### ##### #
##### ##### #
##### ##### #
#####       #
#############
)";

/// The player heads right along row 3, at 80 units a tick.
Scene walking_from(int x, Units past = 0, Rules const& rules = plain_rules()) {
    static SharedBoard const board = board_from(side_streets);
    Scene scene{board, rules};
    scene.put_player({x, 3}, right, past);
    return scene;
}

Tile where_it_stops(Scene& scene) {
    scene.run(120);
    return scene.player().tile();
}

constexpr Tile end_of_row{11, 3};

TEST(TurnBuffer, ThePlayerStartsLeftAndStaysFacingTheWall) {
    Scene scene{lagoon_board_with({})};
    EXPECT_EQ(scene.player().position, (Position{14 * 640 + 320, 15 * 640}));
    scene.run(200);
    EXPECT_EQ(scene.player().position, centre_of(Tile{7, 15}));
    EXPECT_EQ(scene.player().heading, left);
}

TEST(TurnBuffer, APressIntoAWallChangesNothingWhileItStands) {
    Scene scene = walking_from(1);
    scene.player().heading = left;
    scene.tap(up);
    EXPECT_EQ(scene.player().heading, left);
    scene.tap(right);
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, APressIntoAnOpeningStartsItAtOnce) {
    Scene scene = walking_from(11);
    scene.run(10);
    scene.tap(down);
    EXPECT_EQ(scene.player().position, (Position{11 * 640, 3 * 640 + 80}));
}

TEST(TurnBuffer, TheOppositeReversesAtOnceAndClearsTheBuffer) {
    Scene scene = walking_from(4, 200);
    scene.tap(up);
    scene.tap(left);
    EXPECT_EQ(scene.player().position, (Position{4 * 640 + 200, 3 * 640}));
    scene.tap(right);
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, ASidePressLooksExactlyThreeTilesAhead) {
    Scene in_reach = walking_from(2);
    in_reach.tap(up);
    EXPECT_EQ(where_it_stops(in_reach), (Tile{5, 1}));

    Scene too_early = walking_from(1, 639);
    too_early.tap(up);
    EXPECT_EQ(where_it_stops(too_early), end_of_row);
}

TEST(TurnBuffer, ASidePressTakesTheFirstOpeningOnItsOwnSide) {
    Scene scene = walking_from(4, 100);
    scene.tap(up);
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 1}));

    scene = walking_from(6);
    scene.tap(down);
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, TheTurnIsAtTheCentreAndTheLeftoverCarriesOn) {
    Scene scene = walking_from(4, 610);
    scene.tap(up);
    EXPECT_EQ(scene.player().position, (Position{5 * 640, 3 * 640 - 50}));
}

TEST(TurnBuffer, ASidePressLooksThroughTheSeam) {
    Scene scene{board_from("ghosts: none\n#######\n#.#####\n#    ##\n# ## ##\n  ## P \n#######")};
    scene.put_player({5, 4}, right, 200);
    scene.tap(up);
    EXPECT_EQ(where_it_stops(scene), (Tile{1, 1}));
}

TEST(TurnBuffer, AHeldKeyIsObeyedAtTheFirstOpenCentreHoweverFar) {
    Scene scene = walking_from(1);
    scene.held = {up};
    scene.tap(up);
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 1}));
}

TEST(TurnBuffer, TheNewestHeldKeyWithAnOpenWayWins) {
    auto const stop_holding = [](int x, DirectionList held) {
        Scene scene = walking_from(x);
        scene.held = held;
        scene.ticks_until([&] { return scene.player().heading != right; });
        scene.held = {};
        return where_it_stops(scene);
    };
    EXPECT_EQ(stop_holding(4, {up, down}), (Tile{5, 1}));
    EXPECT_EQ(stop_holding(4, {down, up}), (Tile{5, 7}));
    EXPECT_EQ(stop_holding(6, {down, up}), (Tile{7, 1}));
    EXPECT_EQ(stop_holding(4, {right, up}), (Tile{11, 1}));
}

TEST(TurnBuffer, HoldingQueuesNothing) {
    Scene scene = walking_from(4);
    scene.held = {up};
    scene.run(7);
    scene.held = {};
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, HoldingNeverReverses) {
    Scene scene = walking_from(4);
    scene.held = {left};
    EXPECT_EQ(where_it_stops(scene), end_of_row);
    EXPECT_EQ(scene.player().heading, right);
}

TEST(TurnBuffer, HoldingNeverOverridesAQueuedTurn) {
    Scene scene = walking_from(4);
    scene.tap(down);
    scene.held = {up};
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 7}));

    scene.put_player({8, 3}, left);
    scene.tap(down);
    scene.held = {up}; // Open at x = 7, on the way to the queued turn.
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 7}));
}

TEST(TurnBuffer, ANewerSidePressReplacesTheQueuedTurn) {
    Scene scene = walking_from(3);
    scene.tap(up);
    scene.tap(down);
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 7}));
}

TEST(TurnBuffer, ASidePressWithNoOpeningAlsoClearsTheQueuedTurn) {
    Scene scene = walking_from(6);
    scene.tap(up);
    scene.tap(down);
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, APressAheadCancelsUntilTheLastTileAndThenRollsAnSBend) {
    auto const stop_pressing_ahead_at = [](Units before_corner) {
        Scene scene = walking_from(3, 2 * 640 - before_corner - 80);
        scene.tap(up);
        scene.tap(right);
        return where_it_stops(scene);
    };
    EXPECT_EQ(stop_pressing_ahead_at(641), end_of_row);
    EXPECT_EQ(stop_pressing_ahead_at(640), (Tile{11, 1}));
    EXPECT_EQ(stop_pressing_ahead_at(0), (Tile{11, 1}));
}

TEST(TurnBuffer, ASecondTurnOutOfReachIsForgottenAndTheFirstStays) {
    Scene scene = walking_from(4, 200);
    scene.tap(down);
    scene.tap(right);
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 7}));
}

TEST(TurnBuffer, ANewSidePressDropsTheSecondTurnToo) {
    Scene scene = walking_from(4, 200);
    for (Direction const key : {up, right, up}) scene.tap(key);
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 1}));
}

TEST(TurnBuffer, ALatePressSnapsBackFromUpToAQuarterTile) {
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene = walking_from(5, 160, *rules);
        scene.tap(up);
        scene.run(3);
        EXPECT_EQ(scene.player().position, (Position{5 * 640, 3 * 640 - 4 * 80}));

        scene = walking_from(5, 161, *rules);
        scene.tap(up);
        EXPECT_EQ(where_it_stops(scene), (Tile{7, 1}));
    }
}

TEST(TurnBuffer, AHeldKeyIsNoLatePress) {
    Scene scene = walking_from(5, 80);
    scene.held = {up};
    EXPECT_EQ(where_it_stops(scene), (Tile{7, 1}));
}

TEST(TurnBuffer, ALatePressDoesNotUndoTheTurnJustMade) {
    Scene scene = walking_from(4, 600);
    scene.tap(up);
    scene.tap(right);
    EXPECT_EQ(scene.player().heading, up);
    EXPECT_EQ(where_it_stops(scene), (Tile{11, 1}));
}

TEST(TurnBuffer, ALatePressWorksAgainAtTheNextCentre) {
    for (Units const past : {600, 640}) { // It steps over the next centre, or lands on it.
        Scene scene{board_from("ghosts: none\n#####\n#.  #\n#   #\n#P  #\n#####")};
        scene.put_player({1, 3}, right, past);
        scene.tap(up);
        scene.run(8);
        scene.tap(right);
        EXPECT_EQ(where_it_stops(scene), (Tile{3, 2}));
    }
}

TEST(TurnBuffer, PressesInOneTickCountInTheirOrder) {
    Scene scene = walking_from(6, 320);
    scene.tick({.presses = {left, down}});
    EXPECT_EQ(where_it_stops(scene), (Tile{5, 7}));
}

TEST(TurnBuffer, TheLastPressDuringReadyIsObeyed) {
    Scene scene{lagoon_board_with({})};
    scene.state = new_game(scene.level, 1);
    scene.tap(up);
    scene.tap(right);
    scene.run(118);
    EXPECT_EQ(scene.player_pace(), 80);
    EXPECT_EQ(scene.player().heading, right);
}

TEST(TurnBuffer, AKeyLetGoDuringAPauseIsNotStuck) {
    Scene scene = walking_from(4);
    scene.state.phase = Phase::ghost_eaten;
    scene.held = {up};
    for (int i = 0; i < 10; ++i) scene.tick();
    scene.held = {};
    EXPECT_EQ(where_it_stops(scene), end_of_row);
}

TEST(TurnBuffer, AQueuedTurnGainsHalfATileIfTheRulesSaySo) {
    auto const gain_after = [](Ticks ticks, Rules const& rules) {
        Scene scene = walking_from(4, 600, rules);
        scene.tap(down);
        scene.run(ticks - 1);
        return scene.player().position.y - 3 * 640 - (ticks * 80 - 40);
    };
    EXPECT_EQ(gain_after(12, plain_rules()), 0);
    EXPECT_EQ(gain_after(12, quirky_rules()), 320);
    EXPECT_LT(gain_after(2, quirky_rules()), 320);
}

TEST(TurnBuffer, BothTurnsOfATightSBendGain) {
    Scene scene{board_from("ghosts: none\n#########\n##     .#\n#P ######\n#########"),
                quirky_rules(), 5};
    scene.put_player({1, 2}, right, 500);
    scene.tick({.presses = {up, right}});
    scene.run(19);
    EXPECT_EQ(scene.player().position, (Position{2 * 640 + 20 * 100 - 140 - 640 + 2 * 320, 640}));
}

} // namespace
} // namespace ghostreef
