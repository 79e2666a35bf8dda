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
using enum old::Role;

Direction choice_at(Scene& scene, Role role, GhostMode mode, Tile tile, Direction heading) {
    Ghost& ghost = scene.put_ghost(role, tile, heading);
    ghost.mode = mode;
    scene.tick();
    return ghost.heading;
}

/// The shark's choice when it hunts a player who cannot move.
Direction hunt_from(Scene& scene, Tile tile, Direction heading, Tile target) {
    State const before = scene.state;
    scene.put_player(target, up);
    scene.player().stall = 1;
    scene.state.dots.erase(scene.level.maze().number(target));
    Direction const choice = choice_at(scene, shark, GhostMode::chase, tile, heading);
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

TEST(Steering, ChoicesMatchAPlainSearchOnTheLagoon) {
    expect_choices_of_a_search(lagoon_board(), 1500);
}

TEST(Steering, ChoicesMatchAPlainSearchOnRandomMazes) {
    for (int seed = 1; seed <= 25; ++seed) {
        SCOPED_TRACE(seed);
        Maze maze = random_maze(seed);
        maze.map.ghosts = {"shark"};
        expect_choices_of_a_search(std::make_shared<Board const>(maze), 150);
    }
}

TEST(Steering, TheTableTakesTheTunnelWhereAStraightLineDoesNot) {
    Scene by_table = lagoon_scene();
    EXPECT_EQ(hunt_from(by_table, {5, 11}, down, {22, 11}), left);
    Scene by_eye = lagoon_scene(quirky_rules());
    EXPECT_EQ(hunt_from(by_eye, {5, 11}, down, {22, 11}), right);
}

TEST(Steering, ATargetThatIsNotWalkableIsApproachedInAStraightLine) {
    Scene const scene = lagoon_scene();
    DirectionSet const exits = scene.level.maze().onward_exits({5, 11}, down);
    EXPECT_EQ(best_exit(scene.level.board(), Steering::table, {5, 11}, exits, {22, 10}), right);
    EXPECT_EQ(best_exit(scene.level.board(), Steering::table, {5, 11}, exits, {4, 40}), down);
}

TEST(Steering, TiesGoUpLeftDownRight) {
    SharedBoard const room =
        board_from("#######\n#.   P#\n#     #\n#  G  #\n#     #\n#    .#\n#######");
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene{room, *rules};
        EXPECT_EQ(hunt_from(scene, {3, 3}, up, {2, 2}), up);
        EXPECT_EQ(hunt_from(scene, {3, 3}, down, {2, 4}), left);
        EXPECT_EQ(hunt_from(scene, {3, 3}, down, {4, 4}), down);
    }
}

TEST(Steering, AGhostReversesOnlyInADeadEnd) {
    SharedBoard const corridor = board_from("########\n#.P G  #\n########");
    for (Rules const* const rules : {&plain_rules(), &quirky_rules()}) {
        Scene scene{corridor, *rules};
        EXPECT_EQ(hunt_from(scene, {5, 1}, right, {2, 1}), right);
        EXPECT_EQ(hunt_from(scene, {6, 1}, right, {2, 1}), left);
    }
}

TEST(Steering, OnlyStraightLineSteeringObeysNoUp) {
    Scene by_table = lagoon_scene();
    EXPECT_EQ(hunt_from(by_table, {12, 7}, left, {12, 5}), up);
    Scene by_eye = lagoon_scene(quirky_rules());
    EXPECT_EQ(hunt_from(by_eye, {12, 7}, left, {12, 5}), left);
}

constexpr std::string_view no_up_junction = R"(no-up: 2,3 4,3
######
#AG###
## #.#
#P   #
######
)";

TEST(Steering, NoUpYieldsWhereThereIsNoOtherWay) {
    Scene scene{board_from(no_up_junction), quirky_rules()};
    EXPECT_EQ(hunt_from(scene, {4, 3}, right, {1, 3}), up);
}

TEST(Steering, EatenGhostsAndSquidAfterTheBaitUseTheTableUnderAnySteering) {
    Scene scene{board_from("ghosts: squid\n" + std::string{no_up_junction}), quirky_rules()};
    EXPECT_EQ(choice_at(scene, squid, GhostMode::eaten, {2, 3}, left), up);
    EXPECT_EQ(choice_at(scene, squid, GhostMode::scatter, {2, 3}, left), up);
}

std::set<Direction> random_choices(Scene scene, Role role, GhostMode mode, Tile tile) {
    std::set<Direction> choices;
    for (int i = 0; i < 40; ++i) choices.insert(choice_at(scene, role, mode, tile, left));
    return choices;
}

TEST(Steering, FrightenedGhostsTakeAnyOnwardExitAndIgnoreNoUp) {
    Scene const scene = lagoon_scene(quirky_rules());
    EXPECT_EQ(random_choices(scene, shark, GhostMode::frightened, {5, 5}),
              (std::set{up, left, down}));
    EXPECT_EQ(random_choices(scene, shark, GhostMode::frightened, {12, 7}), (std::set{up, left}));
}

TEST(Steering, PufferWandersByAnyOnwardExit) {
    EXPECT_EQ(random_choices(lagoon_scene(plain_rules(), 5), puffer, GhostMode::scatter, {5, 5}),
              (std::set{up, left, down}));
}

} // namespace
} // namespace ghostreef
