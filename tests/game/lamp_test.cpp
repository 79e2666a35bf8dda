#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/goal.hpp"
#include "scene.hpp"

#include <gtest/gtest.h>

#include <string>

namespace ghostreef {
namespace {

using enum old::Role;

/// A long row of pearls to the left of the start, and a ghost that is shut away.
Scene pearl_row(std::string const& keys = "lamp: flash") {
    std::string const wall(95, '#');
    return Scene{board_from(keys + "\n" + wall + "\n#" + std::string(9, ' ') +
                            std::string(78, '.') + "PK|.G#\n" + wall + "\n")};
}

TEST(Lamp, ARunOfPearlsChargesItAndEachStepMultipliesPoints) {
    Scene scene = pearl_row();
    int const pearl = scene.level.rules().points.dot;
    std::vector<int> points;
    int brightenings = 0;
    while (points.size() < 70) {
        std::int64_t const before = scene.state.score;
        Events const events = scene.tick();
        brightenings += int{events.lamp_brightened};
        if (events.dot) points.push_back(static_cast<int>(scene.state.score - before));
    }
    // 1 to 6 and then 7 a pearl pass 90 with the 16th, and each further step takes 13.
    for (int i = 0; i < 70; ++i)
        EXPECT_EQ(points[i], pearl * (1 + int{i >= 16} + int{i >= 29} + int{i >= 42})) << i;
    EXPECT_EQ(brightenings, 3);
}

TEST(Lamp, TakesNoChargeOnAMapWithoutOne) {
    Scene scene = pearl_row("name: Plain");
    scene.run(400);
    EXPECT_GT(scene.life().dots_eaten, 30);
    EXPECT_EQ(scene.life().lamp, Lamp{});
}

TEST(Lamp, IdlingDrainsItAfterASecondAndBreaksTheRun) {
    Scene scene = pearl_row();
    scene.put_player({1, 1}, Direction::left);
    scene.life().lamp = {.charge = 100, .run = 5};
    scene.run(ticks_per_second);
    EXPECT_EQ(scene.life().lamp.charge, 100);
    scene.run(2 * ticks_per_second);
    EXPECT_EQ(scene.life().lamp.charge, 80);
    scene.eat_dots(1);
    EXPECT_EQ(scene.life().lamp.charge, 81);
}

/// The submarine rests at the left end of the top lane, with a side lane below it.
Scene corner_with(int charge) {
    Scene scene{board_from("lamp: flash\nghosts: shark eel\n"
                           "#################\n"
                           "#P              #\n"
                           "# ############# #\n"
                           "#    .   G     G#\n"
                           "#################\n")};
    scene.life().lamp.charge = charge;
    scene.invincible = false;
    scene.put_ghost(eel, {9, 3}, Direction::right);
    return scene;
}

TEST(Lamp, ALostHullEmptiesIt) {
    Scene scene = corner_with(200);
    scene.die_of(shark);
    EXPECT_EQ(scene.life().lamp.charge, 0);
}

TEST(Lamp, ANearMissGivesHalfAStep) {
    Scene scene = corner_with(0);
    scene.put_ghost(shark, {2, 1}, Direction::right);
    scene.run(15);
    EXPECT_EQ(scene.life().lamp.charge, Lamp::step_size / 2);
}

TEST(Lamp, AtItsBrightestNoGhostScatters) {
    Scene scene = corner_with(3 * Lamp::step_size - 1);
    ASSERT_EQ(scene.ghost(eel).mode, GhostMode::scatter);
    scene.put_ghost(shark, {2, 1}, Direction::right);
    scene.run(15);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
    scene.tick(press_lamp);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::scatter);
}

TEST(Flash, NeedsAWholeStep) {
    Scene scene = corner_with(Lamp::step_size - 1);
    scene.put_ghost(shark, {4, 1}, Direction::left);
    EXPECT_FALSE(scene.tick(press_lamp).acted[0].any());
    EXPECT_EQ(scene.life().lamp.charge, Lamp::step_size - 1);
    EXPECT_TRUE(scene.ghost(shark).is_deadly());
}

TEST(Flash, StunsDownTheLanesForTwelveTilesAndNotThroughWalls) {
    for (auto const& [tile, is_stunned] :
         {std::pair{Tile{13, 1}, true}, {{14, 1}, false}, {{1, 3}, true}, {{3, 3}, false}}) {
        Scene scene = corner_with(100);
        scene.put_ghost(shark, tile, Direction::left);
        EXPECT_TRUE(scene.tick(press_lamp).acted[0].any());
        EXPECT_EQ(scene.life().lamp.charge, 10);
        EXPECT_EQ(scene.ghost(shark).stun > 0, is_stunned) << tile;
    }
}

TEST(Flash, IsStoppedByAShutGate) {
    Scene scene = pearl_row();
    Tile const start = scene.player().tile();
    EXPECT_EQ(stun_reach(scene.state, scene.level.maze(), start, Direction::right, 12), 1);
    scene.state.keys_left = 0;
    EXPECT_EQ(stun_reach(scene.state, scene.level.maze(), start, Direction::right, 12), 4);
}

TEST(Flash, AStunnedGhostIsStillAndHarmlessForFourSecondsAndPaysNoNearMiss) {
    Scene scene = corner_with(Lamp::step_size);
    scene.put_ghost(shark, {2, 1}, Direction::left);
    scene.life().ghost_count = 1;
    scene.tick();
    Position const place = scene.ghost(shark).position;
    scene.tick(press_lamp);
    scene.put_player({2, 1}, Direction::up);
    scene.run(4 * ticks_per_second - 1);
    EXPECT_EQ(scene.ghost(shark).position, place);
    EXPECT_EQ(scene.life().lamp.charge, 0);
    EXPECT_EQ(scene.state.phase, Phase::play);
    EXPECT_TRUE(scene.tick().death);
}

TEST(Flash, EitherOfACrewSpendsTheSharedChargeButAHunterCannot) {
    for (Seating const seating : {Seating::crew, Seating::hunt}) {
        Scene scene{board_from("lamp: flash\n#######\n#P . G#\n#######\n"), plain_rules(), 1,
                    seating};
        scene.life().lamp.charge = 100;
        EXPECT_EQ(scene.tick({}, press_lamp).acted[1].any(), seating == Seating::crew);
        EXPECT_EQ(scene.life().lamp.step(), seating == Seating::crew ? 0 : 1);
    }
}

Scene way_out(std::string const& goal) {
    return Scene{
        board_from("ghosts: none\ngoal: " + goal + "\n##########\n#..E...EP#\n##########\n")};
}

TEST(ExitGoal, IsMetAtTheFirstShaftThatIsReachedOpen) {
    for (auto const& [goal, shaft] : {std::pair{"exit", 7}, {"exit 60", 3}}) {
        Scene scene = way_out(goal);
        int openings = 0;
        while (scene.state.phase == Phase::play && scene.state.tick < 999)
            openings += int{scene.tick().shafts_opened};
        EXPECT_EQ(scene.state.phase, Phase::cleared);
        EXPECT_EQ(scene.player().tile().x, shaft);
        EXPECT_EQ(openings, shaft == 7 ? 0 : 1);
    }
}

TEST(ExitGoal, RoundsItsShareUpAndIsNotMetByTheLastPearl) {
    Scene scene = way_out("exit 61");
    EXPECT_EQ(goal_target(scene.level.maze()), 4);
    scene.run(200);
    EXPECT_EQ(scene.state.dots_left, 0);
    EXPECT_EQ(scene.state.phase, Phase::play);
    scene.tap(Direction::right);
    scene.ticks_until([&] { return scene.state.phase == Phase::cleared; }, 60);
    EXPECT_EQ(scene.state.phase, Phase::cleared);
}

} // namespace
} // namespace ghostreef
