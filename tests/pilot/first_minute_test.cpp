#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/packs/pack.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <memory>

namespace ghostreef {
namespace {

/// Stands for a new player. It needs up to five seconds to find the keys. Then it throws a die
/// every half second: it lets go on one face, plays as `votes` does on `good_faces`, and steers at
/// random on the rest.
class Beginner {
public:
    Beginner(int good_faces, std::uint64_t seed)
        : good_faces_(good_faces), random_{seed}, votes_(make_pilot(PilotName::votes, seed)),
          wanderer_(make_pilot(PilotName::random, seed)),
          hands_off_(random_.below(5 * ticks_per_second)) {}

    Input next_input(GameRun const& run) {
        if (run.state().phase != Phase::play || hands_off_-- > 0) return {};
        if (run.state().tick % (ticks_per_second / 2) == 0) throw_ = random_.below(6);
        if (throw_ == 0) return {};
        return (throw_ <= good_faces_ ? votes_ : wanderer_)->next_input(run.state(), run.level());
    }

private:
    int good_faces_;
    Random random_;
    std::unique_ptr<Pilot> votes_;
    std::unique_ptr<Pilot> wanderer_;
    Ticks hands_off_;
    int throw_ = 0;
};

/// A ghost is after the submarine, and near enough to be felt.
bool is_chased(State const& state) {
    constexpr int near_tiles = 8;
    return std::ranges::any_of(state.life.ghosts(), [&](Ghost const& ghost) {
        return ghost.mode == GhostMode::chase &&
               squared_distance(ghost.tile(), state.life.player.tile()) <= near_tiles * near_tiles;
    });
}

GameSetup expedition_dive(int number) {
    static Pack const pack = load_pack(expedition_folder(checkout()), checkout());
    PackDive const& dive = pack.dives.at(number - 1);
    if (!dive.setup) throw UserError{dive.error()};
    return *dive.setup;
}

/// In how many of a hundred games.
struct BeginnersGames {
    int chased_in_15_seconds = 0;
    int burst_in_a_minute = 0;
    int won = 0;
};

BeginnersGames beginners_on(int dive, int good_faces) {
    BeginnersGames games;
    GameSetup setup = expedition_dive(dive);
    for (setup.seed = 1; setup.seed <= 100; ++setup.seed) {
        GameRun run{setup};
        Beginner player{good_faces, setup.seed};
        bool chased = false;
        bool burst = false;
        while (!run.is_won() && !run.is_over() && run.state().tick < 300 * ticks_per_second) {
            Events const events = run.advance(player.next_input(run));
            std::int64_t const seconds = run.state().tick / ticks_per_second;
            chased = chased || (seconds < 15 && is_chased(run.state()));
            burst = burst || (seconds < 60 && events.ghost);
        }
        games.chased_in_15_seconds += int{chased};
        games.burst_in_a_minute += int{burst};
        games.won += int{run.is_won()};
    }
    return games;
}

TEST(FirstMinute, TheFirstDiveLeadsFromAChaseToAFlareWithNoKeyPressed) {
    GameRun run{expedition_dive(1)};
    bool chased = false;
    while (!run.is_over() && !run.advance({}).power_dot) chased = chased || is_chased(run.state());
    EXPECT_TRUE(chased);
    EXPECT_FALSE(run.state().life.after_death);
    EXPECT_LT(run.state().tick, 10 * ticks_per_second);
}

TEST(FirstMinute, TurningBackAtThatFlareBurstsTheSharkAndCostsNoHull) {
    for (Ticks delay = 0; delay <= 2 * ticks_per_second; delay += 10) {
        GameRun run{expedition_dive(1)};
        while (!run.is_over() && !run.advance({}).power_dot) {
        }
        for (Ticks tick = 0; tick < delay; ++tick) run.advance({});
        bool burst = run.advance({.presses = {Direction::right}}).ghost;
        // The submarine then passes the wreck, where the shark forms again.
        for (Ticks tick = 0; tick < 6 * ticks_per_second; ++tick)
            burst = run.advance({}).ghost || burst;
        EXPECT_TRUE(burst) << delay;
        EXPECT_FALSE(run.state().life.after_death) << delay;
        EXPECT_EQ(run.state().phase, Phase::play) << delay;
    }
}

TEST(FirstMinuteOverManySeeds, ABeginnerIsChasedBurstsAGhostAndWins) {
    for (int const dive : {1, 2}) {
        for (int const good_faces : {2, 4}) {
            SCOPED_TRACE(testing::Message()
                         << "dive " << dive << ", " << good_faces << " good faces");
            BeginnersGames const games = beginners_on(dive, good_faces);
            EXPECT_GE(games.chased_in_15_seconds, 95);
            EXPECT_GE(games.burst_in_a_minute, 95);
            EXPECT_GE(games.won, 90);
        }
    }
}

} // namespace
} // namespace ghostreef
