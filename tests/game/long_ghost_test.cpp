#include "ghostreef/game/long_ghost.hpp"

#include "scene.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;
using testing::ElementsAre;

constexpr std::string_view ring = R"(goal: ghosts 1
ghosts: shark
##############
#G           #
# ########## #
# ########## #
#            #
######.#######
######o#######
######P#######
##############
)";

Rules with_a_long_shark(std::vector<GhostPhase> later = {}) {
    Rules rules = plain_rules();
    rules.cast[shark].temper = {};
    rules.cast[shark].length = 4;
    rules.cast[shark].later_phases = std::move(later);
    return rules;
}

std::vector<Tile> body_of(Scene& scene) {
    BodyTiles const body{scene.level, scene.ghost(shark)};
    return {body.begin(), body.end()};
}

/// Its head has just passed that tile.
void swim_past(Scene& scene, Tile tile) {
    ASSERT_NE(
        scene.ticks_until([&] { return !body_of(scene).empty() && body_of(scene)[0] == tile; }),
        Scene::never);
}

/// The shark swims round the ring clockwise, and has just turned down its right side.
Scene rounding_the_corner(Rules const& rules = with_a_long_shark()) {
    Scene scene{board_from(ring), rules};
    scene.put_player({6, 7}, down);
    scene.put_ghost(shark, {2, 1}, right);
    swim_past(scene, {12, 2});
    return scene;
}

Events touch(Scene& scene, Tile tile) {
    scene.put_player(tile, tile.y == 1 ? up : right);
    Events const events = scene.tick();
    scene.put_player({6, 7}, down);
    return events;
}

TEST(LongGhost, ItsBodyFollowsItsHeadRoundCorners) {
    Scene scene = rounding_the_corner();
    EXPECT_THAT(body_of(scene), ElementsAre(Tile{12, 2}, Tile{12, 1}, Tile{11, 1}, Tile{10, 1}));
}

TEST(LongGhost, ItsBodyFollowsThroughTheEdgeAndAWhirlpool) {
    Scene edge{board_from("ghosts: shark\n########\n  G  .P \n########\n"), with_a_long_shark()};
    edge.put_player({6, 1}, up);
    edge.put_ghost(shark, {2, 1}, left);
    swim_past(edge, {6, 1});
    EXPECT_THAT(body_of(edge), ElementsAre(Tile{6, 1}, Tile{7, 1}, Tile{0, 1}, Tile{1, 1}));

    Scene whirl{
        board_from(
            "ghosts: shark\n###########\n# @  G  @ #\n# #### ## #\n#P.       #\n###########\n"),
        with_a_long_shark()};
    whirl.put_ghost(shark, {5, 1}, left);
    swim_past(whirl, {7, 1});
    EXPECT_THAT(body_of(whirl), ElementsAre(Tile{7, 1}, Tile{8, 1}, Tile{3, 1}, Tile{4, 1}));
}

TEST(LongGhost, AllOfItsBodyIsDeadlyAndNothingBehindIt) {
    for (auto const& [x, is_deadly] : {std::pair{11, true}, {10, true}, {9, false}}) {
        Scene scene = rounding_the_corner();
        scene.invincible = false;
        Events const events = touch(scene, {x, 1});
        EXPECT_EQ(events.death, is_deadly) << x;
        EXPECT_EQ(events.caught_by == shark, is_deadly) << x;
    }
}

TEST(LongGhost, NeitherAWaveNorAFlareTurnsItBack) {
    Scene scene = rounding_the_corner();
    scene.eat_power_dot();
    EXPECT_TRUE(scene.ghost(shark).afraid);
    for (int tick = 0; tick < 40 * ticks_per_second; ++tick) {
        scene.tick();
        ASSERT_FALSE(scene.ghost(shark).must_reverse);
    }
    EXPECT_GT(scene.life().wave, 1);
}

TEST(LongGhost, UnderAFlareOnlyItsTailIsBittenAndThenItsHeadBursts) {
    Scene scene = rounding_the_corner();
    scene.invincible = false;
    scene.eat_power_dot();
    scene.life().sonar = 1000;
    EXPECT_FALSE(touch(scene, {11, 1}).bite);
    Events const at_its_head = scene.meet(shark);
    EXPECT_FALSE(at_its_head.ghost || at_its_head.death);

    scene = rounding_the_corner();
    scene.eat_power_dot();
    scene.life().sonar = 1000;
    for (int left = 3; left >= 0; --left) {
        std::int64_t const before = scene.state.score;
        EXPECT_TRUE(touch(scene, body_of(scene).back()).bite);
        EXPECT_EQ(std::ssize(body_of(scene)), left);
        EXPECT_EQ(scene.state.score - before, plain_rules().points.ghosts.front());
    }
    EXPECT_TRUE(scene.meet(shark).cleared);
}

TEST(LongGhost, GrowsIntoItsNextPhaseWhichOutlastsALostHull) {
    Scene scene = rounding_the_corner(with_a_long_shark({{6, 150, {Target::Kind::corner}}}));
    Units const first_pace = scene.pace_of(shark);
    scene.eat_power_dot();
    scene.life().sonar = 1000;
    Events events;
    while (!body_of(scene).empty()) events = touch(scene, body_of(scene).back());
    EXPECT_EQ(events.regrown, 0);
    EXPECT_FALSE(scene.ghost(shark).afraid || scene.ghost(shark).is_deadly());

    scene.life().sonar = 0;
    scene.run(regrowing_length + 120);
    EXPECT_EQ(body_of(scene).size(), 6U);
    EXPECT_EQ(scene.pace_of(shark), first_pace * 3 / 2);
    scene.die_of(shark);
    EXPECT_EQ(pieces_left(scene.level, scene.ghost(shark)), 6);
}

TEST(Patrol, GoesRoundItsMarksFromTheNearest) {
    Rules rules = plain_rules();
    rules.cast[eel].scatter = rules.cast[eel].chase = {Target::Kind::patrol};
    rules.waves = {{1, {}}};
    Maze maze = maze_from("ghosts: eel\n#########\n#       #\n# # # # #\n#P.    G#\n#########\n");
    maze.marks = {{1, 1}, {7, 1}, {3, 3}};
    Scene scene{std::make_shared<Board const>(std::move(maze)), rules};
    std::vector<int> reached;
    for (int mark = scene.ghost(eel).mark; reached.size() < 5; scene.tick()) {
        if (scene.ghost(eel).mark == mark) continue;
        EXPECT_EQ(scene.ghost(eel).tile(), scene.level.maze().marks[mark]);
        reached.push_back(std::exchange(mark, scene.ghost(eel).mark));
    }
    EXPECT_THAT(reached, ElementsAre(1, 2, 0, 1, 2));
}

TEST(RousedByAKey, ChasesFromThenOnThroughAFlareAndALostHull) {
    Rules rules = plain_rules();
    rules.cast[eel].temper = {Temper::Cause::key, Temper::for_good};
    Scene scene{board_from("ghosts: eel\n############\n#K Po    G|.\n############\n"), rules};
    scene.put_player({3, 1}, up);
    scene.run(30 * ticks_per_second);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::scatter);
    scene.put_player({1, 1}, left);
    scene.tick();
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
    scene.put_ghost(eel, {9, 1}, left);
    scene.life().sonar = scene.level.difficulty().fright + 5;
    scene.eat_power_dot();
    scene.run(scene.level.difficulty().fright);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
    scene.die_of(eel);
    EXPECT_EQ(scene.ghost(eel).mode, GhostMode::chase);
}

} // namespace
} // namespace ghostreef
