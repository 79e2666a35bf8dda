#include "scene.hpp"

#include "ghostreef/game/steering.hpp"
#include "support/plain_steering.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <memory>
#include <set>
#include <string>

namespace ghostreef {
namespace {

using enum Direction;
using enum GhostName;

Direction choice_at(Scene& scene, GhostName name, GhostMode mode, Tile tile, Direction heading) {
    Ghost& ghost = scene.put_ghost(name, tile, heading);
    ghost.mode = mode;
    scene.tick();
    return ghost.heading;
}

/// Blinky's choice when he hunts a the player who cannot move.
Direction hunt_from(Scene& scene, Tile tile, Direction heading, Tile target) {
    State const before = scene.state;
    scene.put_player(target, up);
    scene.player().stall = 1;
    scene.state.dots.erase(scene.level.maze().number(target));
    Direction const choice = choice_at(scene, blinky, GhostMode::chase, tile, heading);
    scene.state = before;
    return choice;
}

void expect_choices_of_a_search(SharedBoard const& board, int samples) {
    Scene scene{board};
    Maze const& maze = board->maze;
    Random random{6};
    auto const any_tile = [&] { return maze.walkable[random.below(maze.walkable_count())]; };
    for (; samples > 0; --samples) {
        Tile const tile = any_tile();
        Tile const target = any_tile();
        DirectionSet const exits = maze.exits(tile);
        Direction const heading = opposite(exits[random.below(exits.size())]);
        ASSERT_EQ(hunt_from(scene, tile, heading, target),
                  exit_by_search(maze.map.cells, tile, heading, target))
            << "from " << tile << " heading " << heading << " to " << target;
    }
}

TEST(Steering, ChoicesMatchAPlainSearchOnTheClassicMaze) {
    expect_choices_of_a_search(classic_board(), 1500);
}

TEST(Steering, ChoicesMatchAPlainSearchOnRandomMazes) {
    for (int seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        Maze maze = random_maze(seed);
        maze.map.ghosts = {blinky};
        expect_choices_of_a_search(std::make_shared<Board const>(maze), 150);
    }
}

TEST(Steering, TheTableTakesTheTunnelWhereAStraightLineDoesNot) {
    Scene six = classic_scene();
    EXPECT_EQ(hunt_from(six, {6, 14}, down, {24, 14}), left);
    Scene classic = classic_scene(classic_rules());
    EXPECT_EQ(hunt_from(classic, {6, 14}, down, {24, 14}), right);
}

TEST(Steering, ATargetThatIsNotWalkableIsApproachedInAStraightLine) {
    Scene const scene = classic_scene();
    DirectionSet const exits = scene.level.maze().onward_exits({6, 14}, down);
    EXPECT_EQ(best_exit(scene.level, Steering::table, {6, 14}, exits, {24, 13}), right);
    EXPECT_EQ(best_exit(scene.level, Steering::table, {6, 14}, exits, {5, 40}), down);
}

TEST(Steering, TiesGoUpLeftDownRight) {
    SharedBoard const room =
        board_from("#######\n#.   P#\n#     #\n#  G  #\n#     #\n#    .#\n#######");
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene{room, *rules};
        EXPECT_EQ(hunt_from(scene, {3, 3}, up, {2, 2}), up);
        EXPECT_EQ(hunt_from(scene, {3, 3}, down, {2, 4}), left);
        EXPECT_EQ(hunt_from(scene, {3, 3}, down, {4, 4}), down);
    }
}

TEST(Steering, AGhostReversesOnlyInADeadEnd) {
    SharedBoard const corridor = board_from("########\n#.P G  #\n########");
    for (Rules const* const rules : {&six_rules(), &classic_rules()}) {
        Scene scene{corridor, *rules};
        EXPECT_EQ(hunt_from(scene, {5, 1}, right, {2, 1}), right);
        EXPECT_EQ(hunt_from(scene, {6, 1}, right, {2, 1}), left);
    }
}

TEST(Steering, OnlyClassicSteeringObeysNoUp) {
    Scene six = classic_scene();
    EXPECT_EQ(hunt_from(six, {12, 11}, left, {12, 8}), up);
    Scene classic = classic_scene(classic_rules());
    EXPECT_EQ(hunt_from(classic, {12, 11}, left, {12, 8}), left);
}

constexpr std::string_view no_up_junction = R"(no-up: 2,3 4,3
######
#AG###
## #.#
#P   #
######
)";

TEST(Steering, NoUpYieldsWhereThereIsNoOtherWay) {
    Scene scene{board_from(no_up_junction), classic_rules()};
    EXPECT_EQ(hunt_from(scene, {4, 3}, right, {1, 3}), up);
}

TEST(Steering, EyesAndGreendyAfterTheBaitUseTheTableUnderClassicToo) {
    Scene scene{board_from("ghosts: greendy\n" + std::string{no_up_junction}), classic_rules()};
    EXPECT_EQ(choice_at(scene, greendy, GhostMode::eaten, {2, 3}, left), up);
    EXPECT_EQ(choice_at(scene, greendy, GhostMode::scatter, {2, 3}, left), up);
}

std::set<Direction> random_choices(Scene scene, GhostName name, GhostMode mode, Tile tile) {
    std::set<Direction> choices;
    for (int i = 0; i < 40; ++i) choices.insert(choice_at(scene, name, mode, tile, left));
    return choices;
}

TEST(Steering, FrightenedGhostsTakeAnyOnwardExitAndIgnoreNoUp) {
    Scene const scene = classic_scene(classic_rules());
    EXPECT_EQ(random_choices(scene, blinky, GhostMode::frightened, {6, 5}),
              (std::set{up, left, down}));
    EXPECT_EQ(random_choices(scene, blinky, GhostMode::frightened, {12, 11}), (std::set{up, left}));
}

TEST(Steering, FriendyWandersByAnyOnwardExit) {
    EXPECT_EQ(random_choices(classic_scene(six_rules(), 5), friendy, GhostMode::scatter, {6, 5}),
              (std::set{up, left, down}));
}

} // namespace
} // namespace ghostreef
