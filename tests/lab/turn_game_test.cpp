#include "ghostreef/lab/turn_game.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/lab/game_files.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "support/varied_games.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void play_at_random(TurnGame& game, Random& random, int turns) {
    for (; turns > 0 && !game.ending(); --turns) game.play(random.below(action_count));
}

/// The protocol's turns with nothing left out: every tick is a `step`.
State play_tick_by_tick(GameSetup const& setup, Random random, std::int64_t ticks) {
    GameRun run{setup};
    BotInput input{0};
    while (!ending_of(run) && run.state().tick < ticks) {
        if (input.has_choice(run.state(), run.level()))
            input.obey({.way = way_of(random.below(action_count))});
        run.advance(input.keys(run.state(), run.level()));
    }
    return run.state();
}

TEST(TurnGame, EndsAsTheGameThatIsPlayedTickByTick) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        GameSetup const setup = varied_game(seed);
        std::int64_t const ticks = 500 + 23 * static_cast<int>(seed);
        TurnGame game{setup, {.tick_limit = ticks}};
        Random random{seed};
        play_at_random(game, random, 10'000);
        ASSERT_TRUE(game.state() == play_tick_by_tick(setup, {seed}, ticks)) << seed;
        EXPECT_EQ(game.take_tally().points(), game.state().score) << seed;
    }
}

TEST(TurnGame, ATurnComesBeforeEveryCentreThatTheSubmarineLeaves) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        TurnGame game{varied_game(seed), {}};
        Random random{seed};
        for (int turn = 0; turn < 200 && !game.ending(); ++turn) {
            TurnGame const before = game;
            Choice const choice = game.viewpoint(0);
            Direction const way = choice.exits[random.below(choice.exits.size())];
            game.play(index_of(way));
            if (game.ending() || game.state().life.ghost_count != before.state().life.ghost_count ||
                game.state().tick - before.state().tick > ticks_per_second)
                continue;
            ASSERT_EQ(game.viewpoint(0).tile, before.level().maze().neighbour(choice.tile, way))
                << seed;
        }
    }
}

TurnGame game_of_any_side(std::uint64_t seed) {
    auto const side = static_cast<Side>(seed % 3);
    auto const seating = static_cast<Seating>(seed / 3 % (side == Side::diver ? 3 : 2));
    GameSetup setup = varied_game(seed);
    if (setup.rules.text.empty()) setup = varied_game(seed + 1); // A random cast has no file.
    return {seated(setup, seating), {side, 3000}};
}

TEST(TurnGame, ACopyAndItsTextGoOnAsTheGameDoes) {
    for (std::uint64_t seed = 0; seed < 36; ++seed) {
        TurnGame game = game_of_any_side(seed);
        Random random{seed};
        play_at_random(game, random, 60);
        game.reseed(seed + 1);
        play_at_random(game, random, 60);
        std::array twins{game, parse_game(game_text(game))};
        Random const later = random;
        play_at_random(game, random, 150);
        for (TurnGame& twin : twins) {
            random = later;
            play_at_random(twin, random, 150);
            ASSERT_TRUE(twin.state() == game.state()) << seed;
            ASSERT_EQ(twin.moves(), game.moves()) << seed;
        }
    }
}

TEST(TurnGame, ItsReplayEndsInTheSameState) {
    TemporaryFolder const folder;
    Path const file = folder.path() / "a.replay";
    for (std::uint64_t seed = 0; seed < 36; ++seed) {
        TurnGame game = game_of_any_side(seed);
        Random random{seed};
        for (int stretch = 0; stretch < 3; ++stretch) {
            game.reseed(random.next());
            play_at_random(game, random, 40);
        }
        save_replay(game, file);
        EXPECT_EQ(hash_of(play_through(load_replay(file), file).run().state()),
                  hash_of(game.state()))
            << seed;
    }
}

TEST(TurnGame, ARestartIsANewGame) {
    for (std::uint64_t seed = 0; seed < 18; ++seed) {
        TurnGame game = game_of_any_side(seed);
        Random random{seed};
        play_at_random(game, random, 300);
        game.restart(77);
        TurnGame fresh{game.run().setup(), game.turn_rules()};
        Random again = random;
        play_at_random(game, random, 50);
        play_at_random(fresh, again, 50);
        EXPECT_EQ(game.run().setup().seed, 77U);
        EXPECT_TRUE(game.state() == fresh.state()) << seed;
    }
}

TEST(TurnGame, ADamagedTextIsRefused) {
    std::string const text = game_text(TurnGame{setup_for(reef_maze()), {}});
    std::string changed = text;
    changed[text.size() / 2] ^= 1;
    for (std::string const& bad : {changed, text.substr(0, text.size() - 1), std::string{}})
        EXPECT_THAT([&] { parse_game(bad); }, ThrowsMessage<UserError>(HasSubstr("damaged")));
}

TEST(TurnGame, MovesThatDoNotFitAreRefused) {
    for (char const* const moves : {"01x", "01(", "01(12", "01(-1)"}) {
        TurnGame game{setup_for(reef_maze()), {}};
        EXPECT_THAT([&] { game.play_moves(moves); }, ThrowsMessage<UserError>(HasSubstr("move 3")));
    }
}

TEST(MoveLog, ACopyKeepsItsOwnEnd) {
    MoveLog log;
    std::string plain;
    for (int length = 0; length < 500; ++length) {
        MoveLog copy = log;
        copy.append('x');
        ASSERT_EQ(copy.text(), plain + 'x');
        plain += static_cast<char>('0' + length % 7);
        log.append(plain.back());
    }
}

} // namespace
} // namespace ghostreef
