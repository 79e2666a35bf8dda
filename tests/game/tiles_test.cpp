#include "ghostreef/game/ghost_forecast.hpp"
#include "scene.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

constexpr std::string_view stream = R"(
#########
#P.....G#
#.##.##.#
#.>>>>>.#
#.##.##.#
#o......#
#########
)";

// The right basin can be reached only through the whirlpool.
constexpr std::string_view two_basins = R"(
#############
#P  G.#o.   #
# ### # # # #
#  @  #  @  #
# ### # ### #
#     #     #
#############
)";

constexpr std::string_view lock = R"(
#########
#K P| .G#
# ### # #
#K ! o  #
#########
)";

TEST(Currents, CarryEveryoneAlongButNobodyAcross) {
    Scene scene{board_from(stream)};
    Difficulty const& speeds = scene.level.difficulty();
    scene.put_player({3, 3}, right);
    EXPECT_EQ(scene.player_pace(), speeds.player_speed * 3 / 2);
    scene.put_player({4, 3}, up);
    EXPECT_EQ(scene.player_pace(), speeds.player_speed);
    scene.put_ghost(shark, {3, 3}, right);
    EXPECT_EQ(scene.pace_of(shark), speeds.ghost_speed * 3 / 2);
    scene.put_ghost(shark, {4, 3}, down, 100);
    EXPECT_EQ(scene.pace_of(shark), speeds.ghost_speed);
    scene.put_ghost(shark, {3, 3}, right).mode = GhostMode::eaten;
    EXPECT_EQ(scene.pace_of(shark), plain_rules().ghosts.homing_speed * 3 / 2);
}

TEST(Currents, LetNobodyTurnBackFromTheFirstStepOnToTheLastStepOff) {
    Scene scene{board_from(stream)};
    for (Units past = 1; past <= 6 * tile_units; past += 71) {
        scene.put_player({1, 3}, right, past);
        scene.tap(left);
        ASSERT_EQ(scene.player().heading, right) << past;
    }
    scene.put_ghost(shark, {3, 3}, right).must_reverse = true;
    scene.tick();
    EXPECT_EQ(scene.ghost(shark).heading, right);
}

TEST(Currents, AreEnteredAndLeftSidewaysButQueueNoTurnUpstream) {
    Scene scene{board_from(stream)};
    scene.put_player({4, 2}, down, 300);
    scene.tap(left);
    EXPECT_EQ(scene.player().turn, (Turn{{4, 5}, left}));
    scene.tap(right);
    EXPECT_EQ(scene.player().turn, (Turn{{4, 3}, right}));
    scene.put_player({2, 3}, right);
    scene.tap(up);
    EXPECT_NE(scene.ticks_until([&] { return scene.player().tile() == Tile{4, 2}; }), Scene::never);
}

TEST(Whirlpools, PutThePlayerOnTheTwinWithItsHeadingAndLoseNoDistance) {
    Scene scene{board_from(two_basins)};
    Units const speed = scene.level.difficulty().player_speed;
    for (Units gap = 1; gap <= speed + 1; ++gap) {
        scene.put_player({3, 3}, right, -gap);
        Position const before = scene.player().position;
        bool const arrives = gap <= speed;
        ASSERT_EQ(scene.tick().whirlpool, arrives);
        ASSERT_EQ(scene.player().position,
                  (Position{(arrives ? 9 : 3) * tile_units + speed - gap, 3 * tile_units}));
        ASSERT_EQ(whirlpool_between(before, scene.player().position, scene.level.maze()),
                  arrives ? std::optional{Tile(3, 3)} : std::nullopt);
        ASSERT_EQ(scene.tick().whirlpool, !arrives);
    }
}

TEST(Whirlpools, PutAGhostOnTheTwinOnce) {
    Scene scene{board_from(two_basins)};
    scene.put_player({1, 1}, left);
    Units const speed = scene.level.difficulty().ghost_speed;
    for (Units gap = 1; gap <= speed; ++gap) {
        Ghost const& ghost = scene.put_ghost(shark, {9, 3}, left, -gap);
        scene.run(2);
        ASSERT_EQ(ghost.position, (Position{3 * tile_units + gap - 2 * speed, 3 * tile_units}));
    }
}

TEST(Whirlpools, KeepATurnThatIsQueuedForTheFarSide) {
    Scene scene{board_from(two_basins)};
    scene.put_player({2, 3}, right);
    scene.tap(up);
    EXPECT_EQ(scene.player().turn, (Turn{{9, 3}, up}));
    EXPECT_NE(scene.ticks_until([&] { return scene.player().tile() == Tile{9, 2}; }), Scene::never);
    scene.put_player({2, 3}, right, 100);
    scene.tap(down);
    EXPECT_EQ(scene.player().turn, (Turn{{11, 3}, down}));
}

TEST(Whirlpools, TakeBackOneWhoReversesUnlessItIsALateTurn) {
    Scene scene{board_from(two_basins)};
    Units const late = plain_rules().player.late_turn;
    scene.put_player({9, 3}, right, late);
    scene.tap(left);
    scene.run(8);
    EXPECT_EQ(scene.player().tile(), (Tile{8, 3}));
    scene.put_player({9, 3}, right, late + 1);
    scene.tap(left);
    scene.run(8);
    EXPECT_EQ(scene.player().tile(), (Tile{2, 3}));
}

TEST(Whirlpools, AreOnTheGhostsWayThereAndHome) {
    Scene scene{board_from(two_basins)};
    scene.put_player({11, 5}, right);
    Ghost& ghost = scene.put_ghost(shark, {2, 3}, right);
    ghost.mode = GhostMode::chase;
    EXPECT_THAT(planned_routes(scene.state, scene.level)[0],
                testing::ElementsAre(Tile{2, 3}, Tile{3, 3}, Tile{9, 3}, Tile{10, 3}, Tile{11, 3},
                                     Tile{11, 4}, Tile{11, 5}));
    scene.put_ghost(shark, {7, 1}, right).mode = GhostMode::eaten;
    EXPECT_NE(scene.ticks_until([&] { return ghost.house_state == HouseState::resting; }),
              Scene::never);
}

TEST(Gates, AreAWallUntilTheLastKeyAndStayOpenAfterALostLife) {
    Scene scene{board_from(lock)};
    auto const gets_through = [&scene] {
        scene.put_player({3, 1}, right);
        scene.run(12);
        return scene.player().position != centre_of(Tile{3, 1});
    };
    EXPECT_FALSE(gets_through());
    scene.put_player({1, 1}, left);
    Events const first = scene.tick();
    EXPECT_TRUE(first.key && !first.gates_opened);
    EXPECT_FALSE(gets_through());
    scene.put_player({1, 3}, left);
    EXPECT_TRUE(scene.tick().gates_opened);
    EXPECT_TRUE(gets_through());
    scene.die_of(shark);
    EXPECT_TRUE(gets_through());
    start_level(scene.state, scene.level);
    EXPECT_EQ(scene.state.keys_left, 2);
}

TEST(Gates, ChangeTheGhostsRoutes) {
    Scene scene{board_from(lock)};
    scene.put_ghost(shark, {6, 1}, left).mode = GhostMode::chase;
    EXPECT_EQ(planned_routes(scene.state, scene.level)[0].size(), 12);
    scene.state.keys_left = 0;
    EXPECT_EQ(planned_routes(scene.state, scene.level)[0].size(), 4);
}

TEST(Gates, GiveABoardASecondTable) {
    SharedBoard const board = board_from(lock);
    EXPECT_EQ(board->table_bytes(), 2 * board->routes.bytes());
    EXPECT_EQ(board_from(two_basins)->shut, nullptr);
}

TEST(Gates, DrawAGhostTowardsATargetBehindThem) {
    Scene scene{board_from("#########\n#   #####\n# # #####\n#  G |PK#\n#### ##.#\n#########\n")};
    scene.put_player({7, 3}, up, 0);
    scene.state.dots.erase(scene.level.maze().number({7, 3}));
    scene.put_ghost(shark, {3, 3}, right).mode = GhostMode::chase;
    scene.tick();
    EXPECT_EQ(scene.ghost(shark).heading, right);
}

TEST(Sonar, HoldsGhostsForThreeSecondsOnceAndTheyStillKill) {
    Scene scene{board_from(lock)};
    Position const start = scene.ghost(shark).position;
    scene.put_player({3, 3}, up);
    EXPECT_TRUE(scene.tick().sonar);
    EXPECT_FALSE(scene.tick().sonar);
    EXPECT_GT(planned_routes(scene.state, scene.level)[0].size(), 1);
    Scene touched = scene;
    touched.invincible = false;
    EXPECT_TRUE(touched.meet(shark).death);
    scene.run(178);
    EXPECT_EQ(scene.ghost(shark).position, start);
    scene.run(1);
    EXPECT_NE(scene.ghost(shark).position, start);
}

} // namespace
} // namespace ghostreef
