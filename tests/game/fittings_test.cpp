#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/steering.hpp"
#include "scene.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// Two long lanes with a thin wall between them, and a third behind a thick one.
constexpr std::string_view lanes = R"(
#########################
#           P           #
# ##################### #
#                       #
# ##################### #
# ##################### #
# ##################### #
#G                    o.#
#########################
)";

Scene fitted(std::string const& keys, std::string_view grid = lanes) {
    Scene scene{board_from("ghosts: shark\n" + keys + "\n" + std::string{grid})};
    scene.invincible = false;
    if (scene.level.gear().tool() != nullptr) scene.life().lamp.charge = Lamp::step_size + 20;
    return scene;
}

Action action_of(Scene const& scene, std::string_view id) {
    return scene.level.rules().fitting(id)->action.value_or(Action{});
}

/// The shark comes head on, and is two tiles off.
Scene head_on(std::string const& keys) {
    Scene scene = fitted(keys);
    scene.put_player({12, 1}, left);
    scene.put_ghost(shark, {10, 1}, right, 1).mode = GhostMode::chase;
    return scene;
}

bool survives(Scene& scene, Ticks ticks) {
    scene.run(ticks);
    return scene.state.phase == Phase::play;
}

TEST(Tools, EachCostsAStepAndGetsOutOfAHeadOnMeeting) {
    int tools = 0;
    for (Fitting const& tool : plain_rules().fittings) {
        if (!tool.is_tool()) continue;
        SCOPED_TRACE(tool.id);
        ++tools;
        Scene idle = head_on("lamp: " + tool.id);
        EXPECT_FALSE(survives(idle, 40));

        Scene scene = head_on("lamp: " + tool.id);
        EXPECT_TRUE(scene.tick(press_lamp).acted[0][0]);
        EXPECT_EQ(scene.life().lamp.charge, 20);
        EXPECT_FALSE(scene.tick(press_lamp).any_acted()) << "with no step left";
        EXPECT_TRUE(survives(scene, 40));
    }
    EXPECT_GE(tools, 6);
}

TEST(Tools, InkTurnsAGhostBackAndKeepsItOffTheTile) {
    Scene scene = head_on("lamp: ink");
    scene.invincible = true;
    scene.tick(press_lamp);
    EXPECT_EQ(scene.ghost(shark).heading, left);
    // It can come round the other way, and then turns back before the cloud.
    auto const is_on_the_ink = [&] {
        scene.put_player({12, 1}, up);
        return scene.ghost(shark).tile() == Tile{12, 1};
    };
    Ticks const length = action_of(scene, "ink").length;
    EXPECT_EQ(scene.ticks_until(is_on_the_ink, length - 1), Scene::never);
    EXPECT_NE(scene.ticks_until(is_on_the_ink), Scene::never);
}

TEST(Tools, ADecoyIsHuntedForAsLongAsItBurns) {
    Scene scene = head_on("lamp: decoy");
    scene.invincible = true;
    scene.tick(press_lamp);
    scene.run(action_of(scene, "decoy").length - 1);
    EXPECT_EQ(aim_of(scene.state, scene.level, scene.ghost(shark)).target, (Tile{12, 1}));
    scene.tick();
    EXPECT_NE(aim_of(scene.state, scene.level, scene.ghost(shark)).target, (Tile{12, 1}));
}

TEST(Tools, ADashIsAtFullSpeedAndEnds) {
    Scene scene = fitted("lamp: dash");
    scene.put_player({23, 3}, left);
    Units const usual = scene.player_pace();
    scene.tick(press_lamp);
    EXPECT_EQ(scene.player_pace(), max_speed);
    scene.invincible = true;
    scene.run(action_of(scene, "dash").length);
    scene.put_player({23, 3}, left);
    EXPECT_EQ(scene.player_pace(), usual);
}

TEST(Tools, ADrillTakesTheSideAwayFromDangerAndIsFreeWhereThereIsNone) {
    for (auto const& [ghost_row, landing_row] : {std::pair{1, 7}, {7, 1}}) {
        Scene scene = fitted("lamp: drill");
        scene.put_player({12, 3}, left);
        scene.put_ghost(shark, {13, ghost_row}, left);
        EXPECT_EQ(drill_landing(scene.state, scene.level, scene.player(), 8),
                  (Tile{12, landing_row}));
        scene.tick(press_lamp);
        EXPECT_EQ(scene.player().tile(), (Tile{12, landing_row}));
    }
    Scene boxed = fitted("lamp: drill", "#########\n#G    P.#\n#########\n");
    EXPECT_FALSE(boxed.tick(press_lamp).any_acted());
    EXPECT_EQ(boxed.life().lamp.step(), 1);
}

TEST(Tools, ADrillDoesNotBreakIntoWhatGatesShutOff) {
    Scene scene = fitted("lamp: drill", "#######\n#GKP  #\n#####|#\n#.    #\n#######\n");
    scene.put_player({3, 1}, right);
    EXPECT_EQ(drill_landing(scene.state, scene.level, scene.player(), 8), std::nullopt);
    scene.state.keys_left = 0;
    EXPECT_EQ(drill_landing(scene.state, scene.level, scene.player(), 8), (Tile{3, 3}));
}

TEST(Passives, AMagnetTakesPearlsDownSideLanesButNoFlare) {
    Scene scene =
        fitted("fittings: magnet",
               "#######\n###.###\n###.###\n###o###\n#  P G#\n###.###\n###.###\n###.###\n#######\n");
    Maze const& maze = scene.level.maze();
    scene.put_player({3, 4}, left);
    scene.tick();
    for (auto const& [y, is_left] :
         {std::pair{1, true}, {2, false}, {3, true}, {5, false}, {6, false}, {7, true}})
        EXPECT_EQ(scene.state.dots.contains(maze.number({3, y})), is_left) << y;
}

TEST(Passives, AKeelSwimsUpACurrentAndNoGhostDoes) {
    constexpr std::string_view stream = "#########\n# >>>>>P#\n# ##### #\n#.     G#\n#########\n";
    for (bool const has_keel : {false, true}) {
        Scene scene = fitted(has_keel ? "fittings: keel" : "fittings: magnet", stream);
        scene.invincible = true;
        scene.put_player({7, 1}, left);
        scene.run(70);
        EXPECT_EQ(scene.player().tile().x, has_keel ? 1 : 7);
        EXPECT_FALSE(scene.level.maze().exits({7, 1}).contains(left));
    }
}

TEST(Passives, AKeelIsFlungOnByEitherEndOfACurrent) {
    for (auto const& [x, way] : {std::pair{1, right}, {7, left}}) {
        Scene scene =
            fitted("fittings: keel", "#########\n#  >>>  #\n# ##### #\n#.P    G#\n#########\n");
        scene.invincible = true;
        scene.put_player({x, 1}, way);
        scene.run(8);
        EXPECT_EQ(scene.player().dash, 0);
        scene.run(8);
        EXPECT_GT(scene.player().dash, 0);
    }
}

TEST(Passives, AWakeSlowsOnlyAGhostCloseBehind) {
    Scene scene = fitted("fittings: wake");
    auto const pace_from = [&](int x) {
        scene.put_player({12, 1}, left);
        scene.put_ghost(shark, {x, 1}, x > 12 ? left : right, 200);
        return scene.pace_of(shark);
    };
    EXPECT_EQ(pace_from(14), scene.level.difficulty().tunnel_speed);
    EXPECT_GT(pace_from(17), scene.level.difficulty().tunnel_speed);
    EXPECT_EQ(pace_from(10), pace_from(17));
}

TEST(Passives, ACloakHidesOnlyInKelp) {
    for (bool const is_in_kelp : {false, true}) {
        Scene scene = fitted("fittings: cloak", "########\n#= P  G#\n######.#\n########\n");
        scene.put_player({is_in_kelp ? 1 : 2, 1}, up);
        EXPECT_EQ(scene.meet(shark).death, !is_in_kelp);
    }
}

TEST(Passives, FinsWinDistanceOnAQueuedTurn) {
    auto const depth_after_the_turn = [](std::string const& keys) {
        Rules rules = plain_rules();
        rules.player.turn_gain = 0;
        Scene scene{board_from("ghosts: shark\n" + keys + std::string{lanes}), rules};
        scene.put_player({3, 1}, left);
        scene.tap(down);
        scene.run(48);
        return scene.player().position.y;
    };
    Units const gain = plain_rules().fitting("fins")->traits.turn_gain;
    EXPECT_EQ(depth_after_the_turn("fittings: fins") - depth_after_the_turn("name: Plain"), gain);
}

TEST(Passives, AJetIsFastOnlyWhileNoPearlsAreTaken) {
    Scene scene = fitted("fittings: jet");
    Units const usual = scene.level.difficulty().player_speed;
    scene.run(20);
    EXPECT_EQ(scene.player_pace(),
              usual * plain_rules().fitting("jet")->traits.empty_lane_percent / 100);
    scene.life().lamp.idle = 0;
    EXPECT_EQ(scene.player_pace(), usual);
}

TEST(Passives, PercentsMultiplyWithEachOtherAndWithTheLamp) {
    Scene scene = fitted("lamp: flash\nfittings: siren rich");
    scene.eat_dots(1);
    EXPECT_EQ(scene.state.score, plain_rules().points.dot * 2 * 2 * 3);
    EXPECT_GT(scene.level.difficulty().ghost_speed, plain_rules().levels[0].ghost_speed);
}

TEST(Passives, ABurstFeedsAChainFlareUpToAWholeOne) {
    Scene scene = fitted("fittings: chain");
    scene.eat_power_dot();
    scene.life().fright = 30;
    EXPECT_TRUE(scene.meet(shark).ghost);
    EXPECT_EQ(scene.life().fright, 29 + action_of(scene, "chain").length);

    scene = fitted("fittings: chain");
    scene.eat_power_dot();
    scene.meet(shark);
    EXPECT_EQ(scene.life().fright, scene.level.difficulty().fright);
}

TEST(Passives, ADynamoAddsAStepToANearMiss) {
    auto const charge_from_a_near_miss = [](std::string const& keys) {
        Scene scene = fitted("lamp: flash\n" + keys);
        scene.life().lamp.charge = 0;
        scene.put_ghost(shark, {13, 1}, right);
        scene.run(20);
        return scene.life().lamp.charge;
    };
    EXPECT_EQ(charge_from_a_near_miss(""), Lamp::step_size / 2);
    EXPECT_EQ(charge_from_a_near_miss("fittings: dynamo"), Lamp::step_size * 3 / 2);
}

TEST(Passives, BackwashStunsOnTurningBackAndThenRests) {
    Scene scene = fitted("fittings: backwash");
    scene.invincible = true;
    scene.put_player({12, 1}, left, 100);
    scene.put_ghost(shark, {14, 1}, left);
    EXPECT_TRUE(scene.tap(right).any_acted());
    EXPECT_FALSE(scene.ghost(shark).is_deadly());
    EXPECT_FALSE(scene.tap(left).any_acted());
    scene.run(action_of(scene, "backwash").rest);
    scene.put_player({12, 1}, left, 100);
    EXPECT_TRUE(scene.tap(right).any_acted());
}

TEST(Passives, SalvageRingsTheBell) {
    Scene scene = fitted("fittings: bell");
    scene.life().bonus = 100;
    EXPECT_TRUE(scene.tick().bonus);
    EXPECT_EQ(scene.life().fright, action_of(scene, "bell").length);
    EXPECT_TRUE(scene.ghost(shark).afraid);
}

TEST(Passives, ALifelineSpendsTheChargeInPlaceOfAHull) {
    Scene scene = fitted("lamp: flash\nfittings: lifeline");
    int const cost = action_of(scene, "lifeline").cost * Lamp::step_size;
    scene.life().lamp.charge = cost;
    EXPECT_FALSE(scene.meet(shark).death);
    EXPECT_EQ(scene.life().lamp.step(), 0);

    scene = fitted("lamp: flash\nfittings: lifeline");
    scene.life().lamp.charge = cost - 1;
    EXPECT_TRUE(scene.meet(shark).death);
}

TEST(Passives, ATrapdoorShutsAtTheEdgeAndAtAWhirlpool) {
    for (char const* const grid :
         {"########\n  P  .G \n########\n",
          "###########\n#@  P . @ #\n# ## ## # #\n#        G#\n###########\n"}) {
        Scene scene = fitted("fittings: trapdoor", grid);
        scene.invincible = true;
        EXPECT_NE(scene.ticks_until([&] { return scene.life().sonar > 0; }, 40), Scene::never);
        EXPECT_GT(scene.player().tile().x, 4);
    }
}

TEST(Passives, AChimeRingsWithEachFullRunOfPearls) {
    std::string const wall(70, '#');
    Scene scene =
        fitted("fittings: chime", wall + "\n#" + std::string(63, '.') + "PK|.G#\n" + wall + "\n");
    std::vector<int> rang_at;
    for (int tick = 0; tick < 650; ++tick) {
        if (scene.tick().any_acted()) rang_at.push_back(scene.life().dots_eaten);
    }
    int const run = action_of(scene, "chime").pearls;
    ASSERT_GE(rang_at.size(), 2U);
    EXPECT_EQ(rang_at[0], run);
    EXPECT_EQ(rang_at[1], 2 * run);
}

TEST(Shafts, MakeTheGhostsBoldAndTheLastPearlPaysUnderRulesThatSaySo) {
    Rules rules = plain_rules();
    rules.ghosts.bold_percent = 150;
    rules.points.last_dot = 700;
    Scene scene{
        board_from("goal: exit 50\nghosts: eel\n############\n#E..P     G#\n############\n"),
        rules};
    scene.put_player({4, 1}, up);
    Units const calm = scene.pace_of(eel);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::scatter);
    scene.eat_dots(1);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
    EXPECT_EQ(scene.pace_of(eel), calm * 3 / 2);
    scene.life().bonus = 0;
    std::int64_t const before = scene.state.score;
    scene.eat_dots(1);
    EXPECT_EQ(scene.state.score - before, rules.points.dot + 700);
    scene.die_of(eel);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
}

} // namespace
} // namespace ghostreef
