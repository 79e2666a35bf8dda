#include "ghostreef/game/hash.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/session.hpp"
#include "support/fixtures.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

/// Says that it is not ready as often as it is told to.
struct SlowInput final : InputSource {
    int waits = 0;
    int taken = 0;
    std::optional<Ending> told;

    bool is_ready(GameRun const& /*run*/) override { return waits-- <= 0; }
    Input take_input(GameRun const& /*run*/) override {
        ++taken;
        return {};
    }
    void after_game(GameRun const& /*run*/, GameResult const& result) override {
        told = result.ending;
    }
};

/// One seat of a recording, which must outlive it.
class RecordedInput final : public InputSource {
public:
    RecordedInput(Recording const& recording, int seat) : recording_(recording), seat_(seat) {}

    Input take_input(GameRun const& run) override {
        return recording_.input_at(run.state().tick + 1, seat_);
    }

private:
    Recording const& recording_;
    int seat_;
};

TEST(Session, RewindingAndPlayingAgainGivesTheSameStatesAndLog) {
    for (std::uint64_t seed = 1; seed <= 18; ++seed) {
        SCOPED_TRACE(seed);
        GameSetup setup = setup_for(lagoon_maze(), seed % 2 == 0 ? "plain" : "quirky", 3, seed);
        if (seed > 6)
            setup.mode = tour_of({maze_from("#G o.P.#"), random_maze_with_all_tiles(seed)});
        if (seed > 15) setup.mode = new_mode(endless_kind);
        setup.set_seating(static_cast<Seating>(seed % 3));
        PilotInput first{PilotName::votes, seed, 0};
        PilotInput second{PilotName::random, seed, 1};
        Session session{Timeline{setup}};
        Random random{seed};
        std::vector<State> states{session.state()};
        while (!session.ending() && session.state().tick < 4000) {
            session.seats = {&first, setup.seats() > 1 ? &second : nullptr};
            for (int ticks = 1 + random.below(400); ticks > 0 && !session.ending(); --ticks) {
                session.tick();
                states.push_back(session.state());
            }
            Recording const recording = session.timeline().recording();
            GameLog const log = session.log();
            RecordedInput first_again{recording, 0};
            RecordedInput second_again{recording, 1};
            session.seats = {&first_again, &second_again};
            for (session.rewind(1 + random.below(900)); session.state().tick < recording.ticks;
                 session.tick())
                ASSERT_TRUE(session.state() == states.at(session.state().tick));
            ASSERT_TRUE(session.state() == states.back());
            ASSERT_TRUE(session.timeline().recording() == recording);
            ASSERT_TRUE(session.log() == log);
        }
    }
}

TEST(Session, PlaysTheSameWithoutARecording) {
    GameSetup const setup = setup_for(lagoon_maze());
    auto const last_hash = [](Session session) {
        PilotInput pilot{PilotName::random, 4};
        session.seats.front() = &pilot;
        while (!session.ending()) session.tick();
        return hash_of(session.state());
    };
    EXPECT_EQ(last_hash(Session{setup}), last_hash(Session{Timeline{setup}}));
}

TEST(Session, TakesNoInputUntilEverySeatIsReadyAndTellsBothTheEnd) {
    Session session{seated(setup_for(lagoon_maze()), Seating::crew)};
    SlowInput quick;
    SlowInput slow;
    slow.waits = 2;
    session.seats = {&quick, &slow};
    int asked = 1;
    while (!session.is_ready()) ++asked;
    session.tick();
    EXPECT_EQ(asked, 3);
    EXPECT_EQ(quick.taken, 1);
    session.stop(Ending::score);
    EXPECT_FALSE(session.is_ready());
    session.dismiss_players();
    EXPECT_EQ(quick.told, Ending::score);
    EXPECT_EQ(slow.told, Ending::score);
}

TEST(GameMode, ADiveOrADescentCannotBeAHunt) {
    for (ModePtr const& mode : {dive_mode(lagoon_maze().map, {}), descent_mode()}) {
        EXPECT_EQ(mode->with_seating(Seating::crew)->seating(), Seating::crew);
        EXPECT_THROW(std::ignore = mode->with_seating(Seating::hunt), UserError);
    }
}

} // namespace
} // namespace ghostreef
