#include "ghostreef/session/game_log.hpp"
#include "key_masher.hpp"
#include "support/allocations.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <utility>

namespace ghostreef {
namespace {

GameSetup seated_for(Seating seating, GameSetup setup = setup_for(lagoon_maze())) {
    setup.set_seating(seating);
    return setup;
}

/// Mashes both seats' keys, the swap too.
class TwoMashers {
public:
    explicit TwoMashers(std::uint64_t seed)
        : mashers_{KeyMasher{seed}, KeyMasher{seed + 1000}}, random_{seed} {}

    std::array<Input, 2> next_inputs() {
        std::array inputs{mashers_[0].next_input(), mashers_[1].next_input()};
        for (Input& input : inputs) input.swap = random_.below(100) == 0;
        return inputs;
    }

private:
    std::array<KeyMasher, 2> mashers_;
    Random random_;
};

GameSetup random_game_for(Seating seating, int seed) {
    Maze maze = seed % 2 == 0 ? random_maze(seed) : random_maze_with_all_tiles(seed);
    return seated_for(seating, setup_for(std::move(maze), seed % 3 == 0 ? "quirky" : "plain",
                                         1 + seed % 7, seed));
}

/// Only in a dead end, or from a flare's fright, may a steered ghost go back the way it came.
bool turned_back_unbidden(State const& before, GameRun const& run) {
    Life const& life = run.state().life;
    std::optional<std::uint8_t> const slot = before.life.ghost_control.slot;
    if (!slot || before.phase != Phase::play || run.state().phase != Phase::play) return false;
    Ghost const& was = before.life.ghost_slots[*slot];
    Ghost const& ghost = life.ghost_slots[*slot];
    return ghost.heading == opposite(was.heading) && !was.must_reverse &&
           run.state().dots_left == before.dots_left &&
           run.level().maze(run.state()).exits(ghost.tile()).size() > 1;
}

TEST(TwoSeats, RandomGamesKeepTheInvariants) {
    int rescues = 0;
    int second_halves = 0;
    for (int seed = 1; seed <= 160; ++seed) {
        SCOPED_TRACE(seed);
        GameRun run{random_game_for(seed % 4 < 2 ? Seating::crew : Seating::hunt, seed)};
        TwoMashers mashers{static_cast<std::uint64_t>(seed)};
        InvariantChecker checker;
        while (run.state().tick < 4000 && !run.is_over()) {
            State const before = run.state();
            auto const [first, second] = mashers.next_inputs();
            rescues += int{run.advance(first, second).rescued};
            ASSERT_EQ(checker.check(run.state(), run.level()), "");
            ASSERT_FALSE(turned_back_unbidden(before, run)) << "tick " << run.state().tick;
        }
        second_halves += run.state().diver;
    }
    EXPECT_GT(rescues, 10);
    EXPECT_GT(second_halves, 10);
}

TEST(TwoSeats, ATickAllocatesNothing) {
    for (Seating const seating : {Seating::crew, Seating::hunt}) {
        GameRun run{seated_for(seating)};
        TwoMashers mashers{1};
        auto const before = allocations_so_far();
        while (!run.is_over()) {
            auto const [first, second] = mashers.next_inputs();
            run.advance(first, second);
        }
        EXPECT_EQ(allocations_so_far(), before);
    }
}

TEST(TwoSeats, TheSecondInputDoesNothingToAGameForOne) {
    Timeline alone{seated_for(Seating::alone)};
    Timeline pestered = alone;
    TwoMashers mashers{1};
    while (!alone.run().is_over()) {
        auto const [first, second] = mashers.next_inputs();
        alone.play(first);
        pestered.play(first, second);
    }
    EXPECT_EQ(pestered.recording(), alone.recording());
}

TEST(TwoSeats, ARecordingSeeksAndRewindsWithBoth) {
    for (Seating const seating : {Seating::crew, Seating::hunt}) {
        Timeline game{seated_for(seating)};
        TwoMashers mashers{2};
        std::vector<State> states{game.run().state()};
        while (!game.run().is_over()) {
            auto const [first, second] = mashers.next_inputs();
            game.play(first, second);
            states.push_back(game.run().state());
        }
        EXPECT_EQ((Timeline{seated_for(seating), game.recording()}.verify()), std::nullopt);
        for (std::size_t const tick : {states.size() / 4, states.size() - 9, states.size() / 3}) {
            game.seek(static_cast<std::int64_t>(tick));
            EXPECT_EQ(game.run().state(), states[tick]);
        }
        for (int tick = 0; tick < 500; ++tick) game.play({}, {.held = {Direction::up}});
        EXPECT_EQ((Timeline{seated_for(seating), game.recording()}.verify()), std::nullopt);
    }
}

TEST(TwoSeats, TheSamePlayInBothHalvesOfAHuntIsADraw) {
    Timeline game{seated_for(Seating::hunt)};
    for (int const diver : {0, 1}) {
        TwoMashers mashers{3};
        do {
            ASSERT_FALSE(game.run().is_over());
            std::array<Input, 2> const inputs = mashers.next_inputs();
            game.play(inputs[diver], inputs[1 - diver]);
        } while (game.run().state().phase != Phase::game_over);
    }
    State const& end = game.run().state();
    EXPECT_TRUE(game.run().is_over());
    EXPECT_GT(end.score, 0);
    EXPECT_EQ(end.score, end.first_half_score);

    GameLog const log{game};
    EXPECT_EQ(std::ssize(log.losses()), 2 * game.run().level().rules().lives);
    EXPECT_EQ(log.dive_at(end.tick).tick, end.tick / 2 + 1);
    EXPECT_EQ(log.dots_eaten(end), game.run().level().maze().dots - end.dots_left);
}

} // namespace
} // namespace ghostreef
