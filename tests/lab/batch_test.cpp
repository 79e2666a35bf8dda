#include "ghostreef/lab/batch.hpp"

#include "ghostreef/lab/picture.hpp"
#include "support/batch_results.hpp"
#include "support/varied_games.hpp"

#include <gtest/gtest.h>

#include <cstring>

namespace ghostreef {
namespace {

std::vector<TurnGame> varied_starts() {
    std::vector<TurnGame> starts;
    starts.reserve(11);
    for (std::uint64_t seed = 0; seed < 11; ++seed)
        starts.emplace_back(varied_game(seed), TurnRules{});
    return starts;
}

std::vector<std::int64_t> random_actions(Random& random, std::size_t count) {
    std::vector<std::int64_t> actions(count);
    for (std::int64_t& action : actions) action = random.below(button_action);
    return actions;
}

TEST(Batch, ItsResultsDoNotDependOnItsThreads) {
    std::vector<TurnGame> const starts = varied_starts();
    for (auto const kind :
         {ObservationKind::planes, ObservationKind::compact, ObservationKind::view}) {
        Observer const observer{kind, frame_of(starts)};
        Batch alone{starts, observer, {.size = 50, .most_steps = 25}};
        Batch shared{starts, observer, {.size = 50, .threads = 3, .most_steps = 25}};
        BatchResults one{alone};
        BatchResults other{shared};
        one.reset(5, starts);
        other.reset(5, starts);
        Random random{1};
        for (int round = 0; round < 60; ++round) {
            std::vector<std::int64_t> const actions = random_actions(random, 50);
            one.step(actions);
            other.step(actions);
            ASSERT_EQ(std::memcmp(one.observations.data(), other.observations.data(),
                                  one.observations.size()),
                      0);
            ASSERT_EQ(one.counts, other.counts);
            ASSERT_EQ(one.rewards, other.rewards);
        }
        EXPECT_NE(alone.game(0).run().setup().seed, 5U);
    }
}

TEST(Batch, AWrongActionMovesNoGame) {
    std::vector<TurnGame> const starts = varied_starts();
    Batch batch{starts, {ObservationKind::compact, {}}, {.size = 2}};
    BatchResults results{batch};
    results.reset(0, starts);
    EXPECT_THROW(results.step(std::array<std::int64_t, 2>{0, button_action}),
                 std::invalid_argument);
    EXPECT_EQ(batch.game(0).moves(), "");
}

TEST(Observations, SuitEverySeatOfEveryGame) {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        auto const seating = static_cast<Seating>(seed % 3);
        TurnGame game{seated(varied_game(seed), seating),
                      {has_hunter(seating) ? Side::diver : Side::both}};
        Frame const frame = frame_of({&game, 1});
        std::vector<float> planes(plane_names().size() * frame.width * frame.height);
        std::vector<float> compact(compact_names().size(), 2);
        std::vector<std::uint8_t> view(view_names().size() * view_side * view_side);
        Random random{seed};
        for (int turn = 0; turn < 100 && !game.ending(); ++turn) {
            game.play(random.below(action_count));
            int const seat = turn % 2 == 0 ? game.seat() : game.state().seats() - 1;
            write_planes(game, seat, frame, planes.data());
            write_view(game, seat, view.data());
            write_compact(game, seat, compact.data());
            ASSERT_TRUE(
                std::ranges::all_of(compact, [](float value) { return std::abs(value) <= 1; }));
        }
        std::vector<std::uint8_t> picture(std::size_t{3} * frame.width * frame.height *
                                          picture_tile * picture_tile);
        write_picture(game, frame, picture.data());
        std::vector<std::uint8_t> over_white(picture.size(), 255);
        write_picture(game, frame, over_white.data());
        EXPECT_TRUE(picture == over_white) << seed;
    }
}

TEST(ThreadTeam, DoesEachPieceOnceInEachRound) {
    ThreadTeam team{3, 10};
    std::array<int, 10> done{};
    for (int round = 1; round <= 500; ++round) {
        team.run([&](int piece, bool /*on_callers_thread*/) { ++done[piece]; });
        ASSERT_EQ(std::ranges::count(done, round), 10);
    }
}

TEST(ThreadTeam, PassesOnAnErrorAndWorksAgain) {
    ThreadTeam team{2, 8};
    auto const fail_at_last = [](int piece, bool /*on_callers_thread*/) {
        if (piece == 7) throw UserError{"no"};
    };
    EXPECT_THROW(team.run(fail_at_last), UserError);
    std::atomic<int> done = 0;
    team.run([&](int /*piece*/, bool /*on_callers_thread*/) { ++done; });
    EXPECT_EQ(done, 8);
}

} // namespace
} // namespace ghostreef
