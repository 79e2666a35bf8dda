#include "scene.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/shoal.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/allocations.hpp"
#include "support/fixtures.hpp"
#include "support/plain_shoal.hpp"
#include "support/random_maze.hpp"

#include <gmock/gmock.h>

#include <future>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;
using testing::ElementsAre;
using testing::IsEmpty;

/// All six are in the shoal all the time, and as fast as the submarine.
Rules const& shoal_rules() {
    static Rules const rules = [] {
        Rules all = *load_rules("shoal", checkout()).values;
        for (Character& ghost : all.cast) {
            ghost.scatter = ghost.chase = {Target::Kind::shoal};
            ghost.temper = {};
            ghost.from_level = 1;
        }
        all.levels[0].ghost_speed = all.levels[0].player_speed;
        return all;
    }();
    return rules;
}

/// The submarine is on the middle rung, between the junctions 1,3 and 11,3.
Scene ladder_scene(Seating seating = Seating::alone, Rules const& rules = shoal_rules()) {
    Scene scene{board_from("ghosts: shark, eel\n"
                           "#############\n"
                           "#G         .#\n"
                           "# ######### #\n"
                           "#     P     #\n"
                           "# ######### #\n"
                           "#           #\n"
                           "# ######### #\n"
                           "#          G#\n"
                           "#############\n"),
                rules, 1, seating};
    scene.put_player({6, 3}, left);
    scene.put_ghost(shark, {2, 1}, left);
    scene.put_ghost(eel, {10, 5}, right);
    return scene;
}

std::vector<Knot> net_of(Scene const& scene) {
    return shoal_net(scene.state, scene.level);
}

std::optional<Tile> heads_for(Scene& scene, Role role) {
    return aim_of(scene.state, scene.level, scene.ghost(role)).target;
}

TEST(Shoal, ClosesBothEndsOfACorridor) {
    Scene scene = ladder_scene();
    EXPECT_THAT(net_of(scene),
                ElementsAre(Knot{0, {6, 3}, left, {1, 3}}, Knot{1, {6, 3}, right, {11, 3}}));
    EXPECT_EQ(heads_for(scene, shark), (Tile{6, 3})) << "it has the first knot, and so drives";
    EXPECT_EQ(heads_for(scene, eel), (Tile{11, 3}));
}

TEST(Shoal, SendsOneGhostToAJunctionAndTheNextBeyondTheOther) {
    Scene scene = ladder_scene();
    scene.put_ghost(eel, {3, 1}, left);
    EXPECT_THAT(net_of(scene),
                ElementsAre(Knot{0, {6, 3}, left, {1, 3}}, Knot{1, {11, 5}, left, {1, 5}}))
        << "the eel is too late for 11,3 and 11,5";
}

TEST(Shoal, KnowsThatAGhostCannotTurnBack) {
    Scene scene = ladder_scene();
    scene.put_ghost(eel, {10, 5}, left);
    EXPECT_NE(net_of(scene).at(1).junction, (Tile{11, 3}));
}

TEST(Shoal, GoesFromItsKnotDownTheCorridorAndKeepsItClosed) {
    Scene scene = ladder_scene();
    scene.put_ghost(eel, {11, 3}, up);
    EXPECT_EQ(heads_for(scene, eel), (Tile{10, 3}));
    scene.put_ghost(eel, {9, 3}, left);
    EXPECT_EQ(net_of(scene).at(1), (Knot{1, {6, 3}, right, {11, 3}}));
}

TEST(Shoal, DoesNotCountOnOneThatIsHarmlessOrSteered) {
    auto const expect_eel_alone = [](Scene const& scene) {
        EXPECT_THAT(net_of(scene), ElementsAre(testing::Field(&Knot::slot, 1)));
    };
    Scene frightened = ladder_scene();
    frightened.ghost(shark).afraid = true;
    expect_eel_alone(frightened);

    Scene stunned = ladder_scene();
    stunned.ghost(shark).stun = 9;
    expect_eel_alone(stunned);

    Scene hunt = ladder_scene(Seating::hunt);
    hunt.life().ghost_control.slot = 0;
    expect_eel_alone(hunt);
}

/// A pilot can only guess where such a ghost will be, and must still foresee the shoal.
TEST(Shoal, TakesNoNoticeOfAGhostOutsideIt) {
    Rules rules = shoal_rules();
    rules.cast[shark].scatter = {Target::Kind::random};
    Scene const scene = ladder_scene(Seating::alone, rules);
    EXPECT_THAT(net_of(scene), ElementsAre(Knot{1, {6, 3}, right, {11, 3}}));
}

TEST(Shoal, DropsItsNetForADecoy) {
    Scene scene = ladder_scene();
    scene.life().decoy = {{5, 7}, 60};
    EXPECT_THAT(net_of(scene), IsEmpty());
    EXPECT_EQ(heads_for(scene, shark), (Tile{5, 7}));
}

TEST(Shoal, CastsANetForEachOfACrew) {
    Scene scene = ladder_scene(Seating::crew);
    scene.life().mate.position = centre_of(Tile{9, 7});
    EXPECT_THAT(net_of(scene),
                ElementsAre(Knot{0, {6, 3}, left, {1, 3}}, Knot{1, {9, 7}, right, {11, 5}}));
}

/// Everyone is somewhere along a step that can be taken, and the gates are open or shut.
Scene shuffled_scene(SharedBoard const& board, Random& random) {
    Scene scene{board, shoal_rules(), 1 + random.below(16)};
    if (random.below(2) == 0) scene.state.keys_left = 0;
    Maze const& maze = scene.level.maze(scene.state);
    auto const anywhere = [&] {
        for (;;) {
            Tile const tile = maze.walkable[random.below(maze.walkable_count())];
            Direction const exit = all_directions[random.below(4)];
            if (!maze.exits(tile).contains(exit)) continue;
            return Actor{moved(centre_of(tile), exit, 1 + random.below(tile_units - 1), maze),
                         exit};
        }
    };
    static_cast<Actor&>(scene.player()) = anywhere();
    for (Ghost& ghost : scene.life().ghosts()) {
        static_cast<Actor&>(ghost) = anywhere();
        ghost.house_state = HouseState::roaming;
        ghost.mode = GhostMode::chase;
    }
    return scene;
}

template <class Check>
void for_shuffled_scenes(int scenes_a_maze, Check const& check) {
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        SCOPED_TRACE(seed);
        auto const board = std::make_shared<Board const>(
            seed % 3 == 0 ? random_maze(seed) : random_maze_with_all_tiles(seed));
        Random random{seed};
        for (int count = 0; count < scenes_a_maze; ++count) check(shuffled_scene(board, random));
    }
}

TEST(Shoal, CastsTheNetThatAPlainSearchFinds) {
    std::size_t knots = 0;
    for_shuffled_scenes(20, [&](Scene const& scene) {
        EXPECT_EQ(net_of(scene), net_by_search(scene.state, scene.level));
        knots += net_of(scene).size();
    });
    EXPECT_GT(knots, 1000U);
}

TEST(Shoal, KnowsNothingOfKeysOrOfChance) {
    for_shuffled_scenes(3, [](Scene const& scene) {
        State plain = scene.state;
        State told = plain;
        told.random = {plain.random.next()};
        Player& player = told.life.player;
        player.turn = player.second_turn = Turn{player.tile(), opposite(player.heading)};
        player.early_press = down;
        player.just_turned = !player.just_turned;
        player.gain = half_tile;
        player.heading = opposite(player.heading);

        Random const untouched = told.random;
        for (Ticks tick = 0; tick < 2 * ticks_per_second; ++tick) {
            move_ghosts(plain, scene.level, plain.life.ghosts());
            move_ghosts(told, scene.level, told.life.ghosts());
        }
        EXPECT_EQ(told.life.ghost_slots, plain.life.ghost_slots);
        EXPECT_EQ(told.random, untouched);
    });
}

TEST(Shoal, OfOneMakesStraightForTheSubmarine) {
    for_shuffled_scenes(5, [](Scene scene) {
        scene.life().ghost_count = 1;
        EXPECT_EQ(aim_of(scene.state, scene.level, scene.life().ghost_slots[0]).target,
                  scene.player().tile());
    });
}

TEST(Shoal, LeavesNoTileOfTheReefSafeToLieStillOn) {
    auto const reef = std::make_shared<Board const>(reef_maze());
    Random random{1};
    for (Tile const tile : reef->maze.walkable) {
        Scene scene = shuffled_scene(reef, random);
        Life& life = scene.life();
        life.player.position = centre_of(tile);
        life.ghost_count = 2 + random.below(life.ghost_count - 1);
        auto const has_caught = [&](Ghost const& ghost) {
            return in_contact(ghost.position, life.player.position, reef->maze);
        };
        for (Ticks tick = 0; std::ranges::none_of(life.ghosts(), has_caught); ++tick) {
            ASSERT_LT(tick, 20 * ticks_per_second) << tile;
            move_ghosts(scene.state, scene.level, life.ghosts());
        }
    }
}

TEST(Shoal, HuntsInOpenWaterOfTheLargestSize) {
    std::string map = "ghosts: shark, eel, crab\n" + std::string(66, '#') + '\n';
    for (int y = 0; y < 64; ++y) map += '#' + std::string(64, '.') + "#\n";
    map += std::string(66, '#') + '\n';
    map[map.find('.')] = 'P';
    map[map.rfind('.')] = 'G';
    Scene scene{board_from(map), shoal_rules()};
    ASSERT_EQ(scene.level.maze().walkable_count(), max_walkable);
    scene.invincible = false;
    EXPECT_NE(scene.ticks_until([&] { return scene.state.phase == Phase::dying; }), Scene::never);
}

TEST(Shoal, MovesACopyOfAGhostAsItWouldTheGhost) {
    Scene scene = ladder_scene();
    Ghost const copy = scene.ghost(eel);
    scene.put_ghost(eel, {5, 7}, left);
    EXPECT_EQ(aim_of(scene.state, scene.level, copy).target, (Tile{11, 3}));
}

TEST(Shoal, AllocatesNothingAfterItsFirstChoice) {
    Scene scene = ladder_scene();
    scene.run(60);
    std::int64_t const before = allocations_so_far();
    for (Ticks tick = 0; tick < 600; ++tick) step(scene.state, scene.level, {.invincible = true});
    EXPECT_EQ(allocations_so_far(), before);
}

TEST(Shoal, PlaysAlikeOnThreadsThatShareANewBoard) {
    Level const level{std::make_shared<Board const>(reef_maze()),
                      std::make_shared<Rules const>(shoal_rules()), 1};
    auto const play = [&level] {
        State state = new_game(level, 1);
        while (state.tick < 2000) step(state, level, {.invincible = true});
        return state;
    };
    std::future<State> other = std::async(std::launch::async, play);
    State const own = play();
    EXPECT_EQ(other.get(), own);
}

} // namespace
} // namespace ghostreef
