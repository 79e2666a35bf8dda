#include "ghostreef/game/hunt.hpp"

#include "ghostreef/game/ghost_forecast.hpp"
#include "scene.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// The submarine lies still in a corner of the lagoon, and the second seat has the shark. Along
/// row 5 there are ways up at 1, 5, 12, 17 and 24, and down at 1, 5, 8, 12, 21 and 24.
class Hunt : public testing::Test {
protected:
    Hunt() { scene.put_player({1, 15}, left); }

    void put_shark(Tile tile, Direction heading, Units past = 0) {
        scene.put_ghost(shark, tile, heading, past);
        life.ghost_control = {};
        life.ghost_control.slot = ghost.slot;
    }

    void press(DirectionList keys) { scene.tick({}, {.presses = keys}); }
    void swap() { scene.tick({}, {.swap = true}); }

    /// Where the shark next changes its heading, and to what.
    Turn next_turn(DirectionList held = {}) {
        Direction const heading = ghost.heading;
        for (int tick = 0; tick < 600 && ghost.heading == heading; ++tick)
            scene.tick({}, {.held = held});
        return {ghost.tile(), ghost.heading};
    }

    [[nodiscard]] std::optional<Role> steered() const {
        for (Ghost const& candidate : life.ghosts()) {
            if (is_steered(life, candidate)) return candidate.role;
        }
        return std::nullopt;
    }

    Scene scene{lagoon_board(), plain_rules(), 1, Seating::hunt};
    Life& life = scene.life();
    Ghost& ghost = scene.ghost(shark);
};

TEST_F(Hunt, TheHunterStartsWithTheFirstGhostAtLarge) {
    EXPECT_EQ(steered(), shark);
    EXPECT_TRUE(planned_routes(scene.state, scene.level)[ghost.slot].empty());
}

TEST_F(Hunt, WithoutAKeyItGoesStraightOnAndChoosesOnlyAtAWall) {
    put_shark({23, 5}, left);
    ghost.mode = GhostMode::chase;
    EXPECT_EQ(next_turn(), (Turn{{1, 5}, down}));
}

TEST_F(Hunt, APressIsQueuedForTheNextOpening) {
    put_shark({10, 5}, left);
    press({down});
    EXPECT_EQ(next_turn(), (Turn{{8, 5}, down}));
}

TEST_F(Hunt, APressTooFarFromAnOpeningIsForgottenButAHeldKeyIsNot) {
    put_shark({11, 5}, left);
    press({up});
    EXPECT_EQ(next_turn().tile, (Tile{1, 5}));
    put_shark({11, 5}, left);
    EXPECT_EQ(next_turn({up}), (Turn{{5, 5}, up}));
}

TEST_F(Hunt, TwoTurnsAreQueuedForABend) {
    put_shark({9, 1}, right, 100);
    press({down});
    press({right});
    EXPECT_EQ(next_turn(), (Turn{{10, 1}, down}));
    ASSERT_TRUE(life.ghost_control.turn);
    EXPECT_EQ(next_turn(), (Turn{{10, 3}, right}));
}

TEST_F(Hunt, ALatePressStillTurnsIt) {
    put_shark({8, 5}, left, plain_rules().player.late_turn);
    press({down});
    EXPECT_EQ(ghost.heading, down);
    EXPECT_EQ(ghost.position.x, 8 * tile_units);
    put_shark({8, 5}, left, plain_rules().player.late_turn + 1);
    press({down});
    EXPECT_EQ(next_turn(), (Turn{{5, 5}, down}));
}

TEST_F(Hunt, ItCannotTurnBackByAnyKeys) {
    put_shark({8, 5}, left, 10);
    press({right});
    EXPECT_EQ(next_turn({right}).tile, (Tile{1, 5}));

    put_shark({8, 5}, left, 10);
    press({down, right});
    EXPECT_EQ(ghost.heading, left);

    put_shark({8, 5}, left, 10);
    press({down});
    press({right});
    EXPECT_EQ(ghost.heading, down);
}

TEST_F(Hunt, ItCannotBeKeptOnTheSpot) {
    put_shark({8, 5}, left, 10);
    for (int tick = 0; tick < 20; ++tick) press({down, right});
    EXPECT_LT(ghost.tile().x, 7);
}

TEST_F(Hunt, ItIsNoFasterForItsTurns) {
    Rules rules = plain_rules();
    rules.player.turn_gain = half_tile;
    scene = Scene{lagoon_board(), rules, 1, Seating::hunt};
    put_shark({9, 5}, left);
    Units const pace = scene.pace_of(shark);
    press({down});
    next_turn();
    EXPECT_EQ(scene.pace_of(shark), pace);
}

TEST_F(Hunt, ItSlowsInATunnelAndUnderAFlareAsAnyGhostDoes) {
    put_shark({2, 11}, left);
    EXPECT_EQ(scene.pace_of(shark), scene.level.difficulty().tunnel_speed);
    scene.eat_power_dot();
    put_shark({15, 5}, left, 10);
    EXPECT_EQ(scene.pace_of(shark), scene.level.difficulty().fright_ghost_speed);
}

TEST_F(Hunt, ItKeepsToNoUpTilesWhereGhostsDo) {
    for (bool const obeys : {false, true}) {
        Rules rules = plain_rules();
        rules.ghosts.steering = obeys ? Steering::straight_line : Steering::table;
        scene = Scene{lagoon_board(), rules, 1, Seating::hunt};
        put_shark({13, 7}, left);
        for (int tick = 0; tick < 20; ++tick) scene.tick({}, {.held = {up}, .presses = {up}});
        EXPECT_EQ(ghost.heading, obeys ? left : up);
        EXPECT_NE(ghost.tile(), (Tile{12, 7}));
    }
}

TEST_F(Hunt, AFlareTurnsItBackButAWaveDoesNot) {
    put_shark({20, 5}, left, 10);
    life.wave_age = scene.level.waves().front();
    scene.tick();
    ASSERT_EQ(ghost.mode, GhostMode::chase);
    EXPECT_FALSE(ghost.must_reverse);

    press({up});
    scene.eat_power_dot();
    EXPECT_EQ(next_turn({left}), (Turn{{19, 5}, right}));
    EXPECT_EQ(next_turn({down}), (Turn{{21, 5}, down}));
}

TEST_F(Hunt, ASonarHoldsItAndKeepsTheLastPress) {
    put_shark({8, 5}, left, 10);
    Position const before = ghost.position;
    life.sonar = 5;
    press({down});
    EXPECT_EQ(ghost.position, before);
    EXPECT_EQ(next_turn(), (Turn{{8, 5}, down}));
}

TEST_F(Hunt, APressInAPauseIsKept) {
    put_shark({10, 5}, left);
    scene.state.phase = Phase::ready;
    press({down});
    EXPECT_EQ(next_turn(), (Turn{{8, 5}, down}));
}

TEST_F(Hunt, ASwapGoesRoundTheGhostsAtLarge) {
    swap();
    EXPECT_EQ(steered(), shark) << "it is the only one";
    scene.put_ghost(shrimp, {20, 5}, left);
    scene.put_ghost(crab, {10, 5}, left).mode = GhostMode::eaten;
    EXPECT_EQ(next_to_steer(life), scene.ghost(shrimp).slot);
    swap();
    EXPECT_EQ(steered(), shrimp);
    swap();
    EXPECT_EQ(steered(), shark);
    scene.tick({.swap = true});
    EXPECT_EQ(steered(), shark) << "the diver has no say";
}

TEST_F(Hunt, AGhostThatIsLetGoForgetsItsTurnAndHuntsByItself) {
    put_shark({10, 5}, left);
    scene.put_ghost(shrimp, {20, 5}, left);
    press({down});
    swap();
    EXPECT_FALSE(life.ghost_control.turn);
    ghost.mode = GhostMode::chase;
    scene.put_player({5, 1}, up);
    EXPECT_EQ(next_turn({down}), (Turn{{5, 5}, up}));
}

TEST_F(Hunt, TheHunterGetsAnotherWhenItsGhostBurstsAndWaitsIfNoneIsFree) {
    scene.put_ghost(shrimp, {20, 5}, left);
    scene.eat_power_dot();
    ASSERT_TRUE(scene.meet(shark).ghost);
    EXPECT_EQ(steered(), shrimp);
    ASSERT_TRUE(scene.meet(shrimp).ghost);
    EXPECT_EQ(steered(), std::nullopt);
    EXPECT_NE(scene.ticks_until([&] { return steered().has_value(); }), Scene::never);
}

TEST_F(Hunt, ItsCatchCostsALifeAndItIsSteeredAgainInTheNext) {
    scene.die_of(shark);
    EXPECT_EQ(scene.state.lives, plain_rules().lives - 1);
    EXPECT_EQ(steered(), shark);
}

TEST_F(Hunt, InTheSecondHalfTheSeatsChangeSides) {
    scene.state.tick = 5000;
    scene.state.score = 700;
    scene.state.phase = Phase::game_over;
    ASSERT_TRUE(is_half_time(scene.state));
    scene.state = change_sides(scene.state, scene.level, 1);
    EXPECT_EQ(scene.state.tick, 5000);
    EXPECT_EQ(life, new_game(scene.level, 1, Seating::hunt).life);
    EXPECT_EQ(hunt_scores(scene.state), (std::array<std::int64_t, 2>{700, 0}));

    scene.state.phase = Phase::play;
    put_shark({8, 5}, left);
    scene.tick({.presses = {down}}, {.presses = {right}});
    EXPECT_EQ(ghost.heading, down);
    EXPECT_EQ(life.player.heading, right);
}

TEST(HuntWinner, HasTheHigherScore) {
    auto const winner = [](int diver, int score, Phase phase) {
        State state;
        state.seating = Seating::hunt;
        state.diver = static_cast<std::uint8_t>(diver);
        state.first_half_score = diver * 500;
        state.score = score;
        state.phase = phase;
        return hunt_winner(state);
    };
    EXPECT_EQ(winner(0, 500, Phase::game_over), std::nullopt);
    EXPECT_EQ(winner(1, 490, Phase::play), std::nullopt);
    EXPECT_EQ(winner(1, 490, Phase::game_over), 0);
    EXPECT_EQ(winner(1, 500, Phase::game_over), std::nullopt);
    EXPECT_EQ(winner(1, 510, Phase::game_over), 1);
}

} // namespace
} // namespace ghostreef
