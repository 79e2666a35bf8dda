#include "ghostreef/game/crew.hpp"

#include "ghostreef/game/steering.hpp"
#include "scene.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace ghostreef {
namespace {

using enum Direction;
using enum old::Role;

/// Both lie still in corners of the lagoon, and only the shark plays, far off.
class Crew : public testing::Test {
protected:
    Crew() {
        scene.invincible = false;
        scene.put_player({1, 15}, left);
        put_mate({24, 15}, right);
        scene.state.dots.erase(scene.level.maze().number({24, 15}));
        --scene.state.dots_left;
    }

    void put_mate(Tile tile, Direction heading) {
        life.mate = {};
        life.mate.position = centre_of(tile);
        life.mate.heading = heading;
    }

    void send_shark_away() { scene.put_ghost(shark, {1, 1}, right); }

    Events catch_seat(int seat) {
        scene.put_ghost(shark, life.submarine(seat).tile(), life.submarine(seat).heading);
        Events const events = scene.tick();
        send_shark_away();
        return events;
    }

    void wait(Ticks ticks) {
        for (; ticks > 0; --ticks) {
            ASSERT_FALSE(scene.tick().death);
            send_shark_away();
        }
    }

    Scene scene{lagoon_board_with({shark}), plain_rules(), 1, Seating::crew};
    State& state = scene.state;
    Life& life = scene.life();
};

TEST(CrewStart, IsTheSecondPOrElseTheFirst) {
    auto const life_on = [](std::string_view row, Seating seating) {
        std::string const map = "ghosts: none\n#######\n" + std::string{row} + "\n#######\n";
        return Scene{board_from(map), plain_rules(), 1, seating}.state.life;
    };
    EXPECT_EQ(life_on("#P...P#", Seating::crew).player.tile(), (Tile{1, 1}));
    EXPECT_EQ(life_on("#P...P#", Seating::crew).mate.tile(), (Tile{5, 1}));
    EXPECT_EQ(life_on("#..P..#", Seating::crew).mate.tile(), (Tile{3, 1}));
    EXPECT_EQ(life_on("#P...P#", Seating::alone).player.tile(), (Tile{1, 1}));
}

TEST_F(Crew, EachSeatSteersItsOwnAndTheyPassThroughEachOther) {
    scene.put_player({10, 15}, left);
    put_mate({14, 15}, right);
    scene.tick({.presses = {right}}, {.presses = {left}});
    wait(50);
    EXPECT_GT(life.player.position.x, life.mate.position.x + 2 * tile_units);
}

TEST_F(Crew, ShareTheScoreAndAPearlCountsOnce) {
    int const pearl = plain_rules().points.dot;
    scene.put_player({3, 5}, left);
    put_mate({20, 5}, right);
    scene.tick();
    EXPECT_EQ(state.score, 2 * pearl);
    scene.put_player({10, 5}, left);
    put_mate({10, 5}, right);
    scene.tick();
    EXPECT_EQ(state.score, 3 * pearl);
}

TEST_F(Crew, AFlareOfOneLetsTheOtherBurstGhosts) {
    scene.eat_power_dot();
    Events const events = catch_seat(1);
    EXPECT_TRUE(events.ghost);
    EXPECT_FALSE(events.disabled);
}

TEST_F(Crew, ACaughtOneLiesDisabledWhilePlayGoesOn) {
    for (int const seat : {0, 1}) {
        State const before = state;
        Events const events = catch_seat(seat);
        EXPECT_TRUE(events.disabled);
        EXPECT_FALSE(events.death);
        EXPECT_EQ(life.submarine(seat).disabled, 10 * ticks_per_second);
        EXPECT_EQ(life.submarine(1 - seat).disabled, 0);

        scene.tick({.presses = {up}}, {.presses = {up}});
        EXPECT_EQ(life.submarine(seat).position, before.life.submarine(seat).position);
        EXPECT_NE(life.submarine(1 - seat).position, before.life.submarine(1 - seat).position);
        EXPECT_EQ(state.phase, Phase::play);
        EXPECT_EQ(state.lives, before.lives);
        state = before;
    }
}

TEST_F(Crew, ADisabledOneIsNotCaughtAgainAndBurstsNoGhost) {
    catch_seat(1);
    EXPECT_FALSE(catch_seat(1).disabled);
    EXPECT_EQ(life.mate.disabled, rescue_ticks - 1);
    scene.eat_power_dot();
    EXPECT_FALSE(catch_seat(1).ghost);
}

TEST_F(Crew, ATouchInTheLastTickOfTenSecondsSavesAtNoCost) {
    State const before = state;
    catch_seat(1);
    wait(rescue_ticks - 1);
    scene.put_player({24, 15}, right);
    Events const events = scene.tick();
    EXPECT_TRUE(events.rescued);
    EXPECT_FALSE(events.death);
    EXPECT_EQ(life.mate.disabled, 0);
    EXPECT_EQ(state.lives, before.lives);
    EXPECT_EQ(state.score, before.score);
}

TEST_F(Crew, ALifeIsLostAfterTenSecondsAndBothStartAgain) {
    catch_seat(1);
    wait(rescue_ticks - 1);
    Events const events = scene.tick();
    EXPECT_TRUE(events.death);
    EXPECT_EQ(events.caught_by, Role{shark});
    EXPECT_EQ(last_caught(life).tile(), (Tile{24, 15}));
    EXPECT_EQ(state.lives, plain_rules().lives - 1);

    scene.run(plain_rules().pauses.dying);
    EXPECT_EQ(state.phase, Phase::ready);
    EXPECT_EQ(life.mate, life.player);
    EXPECT_EQ(life.mate.position, centre_of(scene.level.maze().player_start));
}

TEST_F(Crew, OneLifeIsLostAtOnceWhenBothAreDown) {
    catch_seat(1);
    Events const events = catch_seat(0);
    EXPECT_TRUE(events.death);
    EXPECT_FALSE(events.disabled);
    EXPECT_EQ(last_caught(life).tile(), (Tile{1, 15}));
    EXPECT_EQ(state.lives, plain_rules().lives - 1);
}

TEST_F(Crew, BothCaughtInOneTickLoseOneLife) {
    put_mate({1, 15}, left);
    Events const events = catch_seat(0);
    EXPECT_TRUE(events.death);
    EXPECT_FALSE(events.disabled);
    EXPECT_EQ(state.lives, plain_rules().lives - 1);
}

TEST_F(Crew, ANearMissSavesNobody) {
    catch_seat(0);
    auto const saved_from = [&](Units distance) {
        put_mate({1, 15}, right);
        life.mate.position.x += distance;
        life.mate.stall = 1;
        return scene.tick().rescued;
    };
    EXPECT_FALSE(saved_from(half_tile));
    EXPECT_TRUE(saved_from(half_tile - 1));
}

TEST_F(Crew, NoRescueWhileADeadlyGhostLiesOnTheWreck) {
    scene.put_player({12, 15}, left);
    life.player.stall = 1;
    catch_seat(0);
    put_mate({12, 15}, right);
    life.mate.position.x += half_tile - 1;
    life.mate.stall = 2;
    scene.put_ghost(shark, {12, 15}, left);
    EXPECT_FALSE(scene.tick().rescued);
    send_shark_away();
    EXPECT_TRUE(scene.tick().rescued);
}

TEST_F(Crew, ARescuedOneObeysItsLastPress) {
    catch_seat(1);
    scene.tick({}, {.presses = {left}});
    scene.tick({}, {.presses = {up}});
    scene.put_player({24, 15}, right);
    scene.run(2);
    EXPECT_EQ(life.mate.heading, up);
}

TEST_F(Crew, APressInAPauseIsKeptForEach) {
    state.phase = Phase::ready;
    scene.tick({.presses = {up}}, {.presses = {left}});
    scene.run(plain_rules().pauses.ready);
    EXPECT_EQ(life.player.heading, up);
    EXPECT_EQ(life.mate.heading, left);
}

TEST_F(Crew, TheTenSecondsStandStillInAPause) {
    catch_seat(1);
    scene.eat_power_dot();
    ASSERT_TRUE(scene.meet(shark).ghost);
    Ticks const left_before = life.mate.disabled;
    while (state.phase_age < plain_rules().pauses.ghost_eaten) scene.tick();
    EXPECT_EQ(life.mate.disabled, left_before);
}

TEST_F(Crew, ToClearTheLevelSavesTheOneThatIsDown) {
    catch_seat(1);
    scene.leave_dots(1);
    EXPECT_TRUE(scene.eat_power_dot().cleared);
    EXPECT_EQ(state.lives, plain_rules().lives);
    start_level(state, scene.level);
    EXPECT_EQ(life.mate.disabled, 0);
}

TEST_F(Crew, NeitherIsCaughtWhileInvincible) {
    scene.invincible = true;
    EXPECT_FALSE(catch_seat(0).disabled);
    EXPECT_FALSE(catch_seat(1).disabled);
}

TEST_F(Crew, AGhostHuntsByStepsAndNotByTheStraightLine) {
    Ghost& ghost = scene.put_ghost(shark, {12, 5}, left);
    ghost.mode = GhostMode::chase;
    scene.put_player({9, 1}, left);
    put_mate({18, 5}, left);
    EXPECT_EQ(aim_of(state, scene.level, ghost).target, (Tile{18, 5}));
    life.mate.disabled = 1;
    EXPECT_EQ(aim_of(state, scene.level, ghost).target, (Tile{9, 1}));
}

/// For one who may set out any way, and then turns back only in a dead end.
std::vector<int> ghost_steps_from(Maze const& maze, Tile start) {
    std::vector<int> steps(maze.walkable.size(), unreachable);
    std::set<std::pair<int, Direction>> taken;
    std::vector<std::pair<Tile, DirectionSet>> ring{{start, maze.exits(start)}};
    for (int count = 0; !ring.empty(); ++count) {
        for (auto const& [tile, exits] : std::exchange(ring, {})) {
            if (steps[maze.number(tile)] == unreachable) steps[maze.number(tile)] = count;
            for (Direction const exit : all_directions) {
                if (!exits.contains(exit) || !taken.emplace(maze.number(tile), exit).second)
                    continue;
                Tile const next = maze.neighbour(tile, exit);
                ring.emplace_back(next, maze.onward_exits(next, exit));
            }
        }
    }
    return steps;
}

TEST(CrewQuarry, IsTheNearerByAPlainSearchWhicheverSeatItHas) {
    int ties = 0;
    for (int seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        Maze const maze = seed % 2 == 0 ? random_maze(seed) : random_maze_with_all_tiles(seed);
        Scene scene{std::make_shared<Board const>(maze), plain_rules(), 1, Seating::crew};
        scene.state.keys_left = 0;
        Life& life = scene.life();
        Random random{7};
        for (int sample = 0; sample < 100; ++sample) {
            auto const put_anywhere = [&](Actor& actor) {
                int const tile = random.below(maze.walkable_count());
                actor.position = centre_of(maze.walkable[tile]);
                return tile;
            };
            Ghost ghost;
            std::vector<int> const steps =
                ghost_steps_from(maze, maze.walkable[put_anywhere(ghost)]);
            std::array const away{steps[put_anywhere(life.player)], steps[put_anywhere(life.mate)]};
            if (life.player == life.mate || std::ranges::count(away, unreachable) > 0) continue;
            int const quarry = hunted_seat(scene.state, scene.level, ghost);
            ASSERT_LE(away[quarry], away[1 - quarry]);
            ties += int{away[0] == away[1]};
            std::swap(life.player, life.mate);
            ASSERT_EQ(hunted_seat(scene.state, scene.level, ghost), 1 - quarry);
        }
    }
    EXPECT_GT(ties, 20);
}

TEST(CrewRevival, AGhostWaitsForBothToBeAway) {
    Scene scene{board_from("##########\n#G......P#\n##########\n"), plain_rules(), 1,
                Seating::crew};
    scene.put_player({8, 1}, right);
    scene.life().mate.position = centre_of(Tile{1, 1});
    Ghost& ghost = scene.ghost(shark);
    ghost.mode = GhostMode::eaten;
    ghost.house_state = HouseState::resting;
    scene.run(2 * plain_rules().ghosts.revive_wait);
    EXPECT_EQ(ghost.house_state, HouseState::resting);
    scene.life().mate = scene.player();
    scene.tick();
    EXPECT_EQ(ghost.house_state, HouseState::roaming);
}

} // namespace
} // namespace ghostreef
