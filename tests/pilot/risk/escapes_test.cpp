#include "risk/escapes.hpp"

#include "flight.hpp"
#include "search/moves.hpp"

#include <gtest/gtest.h>

#include <bitset>
#include <vector>

namespace ghostreef {
namespace {

using PlainFutures = std::bitset<Futures::all_count>;

Futures futures_from(PlainFutures const& plain) {
    Futures futures;
    for (int index = 0; index < Futures::all_count; ++index) {
        if (!plain[index]) continue;
        futures = futures | (Futures::with_walks(Walks{1} << index % all_walks) &
                             Futures::with_bait(index / all_walks));
    }
    return futures;
}

bool look_alike(int one, int other, KnownChance seen) {
    if (seen.knows_bait && one / all_walks != other / all_walks) return false;
    auto const [first, last] = std::minmax({one % all_walks, other % all_walks});
    for (int walk = first + 1; walk <= last; ++walk) {
        if ((seen.partings >> walk & 1U) != 0) return false;
    }
    return true;
}

PlainFutures plain_groups_ahead(PlainFutures const& own, PlainFutures const& other,
                                KnownChance seen) {
    PlainFutures ahead;
    for (int future = 0; future < Futures::all_count; ++future) {
        PlainFutures group;
        for (int index = 0; index < Futures::all_count; ++index) {
            group[index] = look_alike(future, index, seen);
        }
        ahead[future] = (own & group).count() > (other & group).count();
    }
    return ahead;
}

TEST(Futures, AreComparedInGroupsAsAPlainCountHasIt) {
    Random dice{12};
    for (int round = 0; round < 40; ++round) {
        PlainFutures own;
        PlainFutures other;
        KnownChance seen{.knows_bait = round % 2 == 0};
        for (int index = 0; index < Futures::all_count; ++index) {
            own[index] = dice.below(2) == 0;
            other[index] = dice.below(2) == 0;
        }
        for (int parting = 0; parting < round; ++parting) {
            seen.partings |= Walks{1} << dice.below(all_walks);
        }
        ASSERT_EQ(futures_from(own).count(), own.count());
        ASSERT_EQ(futures_from(own).groups_ahead_of(futures_from(other), seen),
                  futures_from(plain_groups_ahead(own, other, seen)))
            << "round " << round;
    }
}

/// The shark follows the player to a fork. Straight on is a long corridor, into whose far end the
/// puffer may turn. Down is a loop that the puffer cannot reach in time.
Flight fork_before_a_wanderer() {
    Flight flight{"ghosts: shark puffer\n\n"
                  "##################################\n"
                  "#G P                            ##\n"
                  "##### ########################  ##\n"
                  "#####                    ######G##\n"
                  "##### ################## #########\n"
                  "#####.                   #########\n"
                  "##################################"};
    flight.player().heading = Direction::right;
    flight.ghost().heading = Direction::right;
    flight.ghost().mode = GhostMode::chase;
    flight.state.life.wave = 1;
    flight.state.life.ghosts().back().heading = Direction::up;
    return flight;
}

std::optional<Detour> detour_from(Flight const& flight, std::vector<Direction> plan,
                                  int moves_at_once) {
    Evaluator evaluator;
    evaluator.prepare(flight.state, flight.level, 0, horizon);
    Escapes escapes;
    escapes.start(flight.state, flight.level, std::move(plan), false);
    while (!escapes.is_done()) {
        EXPECT_LE(escapes.think(evaluator, flight.level, moves_at_once), moves_at_once);
    }
    return escapes.detour();
}

/// From going straight on. It has no moves if none is found.
Detour detour_at_the_fork(int moves_at_once) {
    return detour_from(fork_before_a_wanderer(), std::vector(horizon, Direction::right),
                       moves_at_once)
        .value_or(Detour{});
}

TEST(Escapes, LeaveAPlanThatAWandererMayShut) {
    Flight flight = fork_before_a_wanderer();
    Detour const detour = detour_at_the_fork(1000);
    ASSERT_FALSE(detour.moves.empty());
    EXPECT_GT(detour.futures_saved, 0);
    EXPECT_EQ(detour.moves[detour.settled_moves - 1], Direction::down);
    for (Direction const move : detour.moves) {
        for (Ticks tick = 0; tick < beat_length(flight.level); ++tick) {
            ASSERT_FALSE(imagine_tick(flight.state, flight.level, move).death);
        }
    }
}

TEST(Escapes, FindNothingAgainstAPlanThatSurvivesEveryFuture) {
    Flight const flight = fork_before_a_wanderer();
    Detour const detour = detour_at_the_fork(1000);
    ASSERT_FALSE(detour.moves.empty());
    EXPECT_FALSE(detour_from(flight, detour.moves, 1000));
}

TEST(Escapes, FindTheSameAMoveAtATime) {
    Detour const at_once = detour_at_the_fork(100'000);
    Detour const bit_by_bit = detour_at_the_fork(1);
    ASSERT_FALSE(at_once.moves.empty());
    EXPECT_EQ(bit_by_bit.moves, at_once.moves);
    EXPECT_EQ(bit_by_bit.futures_saved, at_once.futures_saved);
}

} // namespace
} // namespace ghostreef
