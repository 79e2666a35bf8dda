#include "ghostreef/game/crew.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/state_text.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "overheard.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

constexpr std::uint64_t secret_seed = 987'654'321;

bool has_presses(TurnBuffer const& buffer) {
    return buffer.turn || buffer.second_turn || buffer.early_press;
}

/// Checks that it was hidden, and returns how many of the others had queued a turn.
int put_back_hidden(State& told, State const& real, int seat) {
    int hidden_turns = 0;
    EXPECT_EQ(told.random.state, 0U);
    told.random = real.random;
    auto const put_back = [&](TurnBuffer& hidden, TurnBuffer const& truth) {
        EXPECT_FALSE(has_presses(hidden));
        hidden_turns += int{has_presses(truth)};
        hidden = truth;
    };
    for (int index = 0; index < submarine_count(real); ++index) {
        if (seat != (real.has_mate() ? index : real.diver))
            put_back(told.life.submarine(index), real.life.submarine(index));
    }
    if (!real.is_hunter(seat)) {
        put_back(told.life.ghost_control, real.life.ghost_control);
        EXPECT_TRUE(told.life.ghost_control.held.empty());
        told.life.ghost_control.held = real.life.ghost_control.held;
    }
    return hidden_turns;
}

/// The bot has `seat`, and pilots the others. From each turn on, the game that the bot was handed
/// must go as the real one does, once it has what is hidden. Returns how often that was a turn.
int check_exact_game(GameSetup const& setup, int seat, std::int64_t ticks) {
    Overheard player{seat, "exact 0"};
    GameRun run{setup};
    std::array<PilotInput, 2> pilots{{{PilotName::casual, 1, 0}, {PilotName::casual, 1, 1}}};
    std::optional<GameRun> copy;
    bool is_in_step = false;
    int hidden_turns = 0;
    while (run.state().tick < ticks && !ending_of(run) && !testing::Test::HasFailure()) {
        Input const own = player.input(run);
        State const& real = run.state();
        for (Json const& line : player.news()) {
            EXPECT_THAT(line.dump(), testing::Not(testing::HasSubstr("98765")));
            if (line.contains("setup")) {
                Replay const replay = parse_replay(line["setup"].get<std::string>(), "setup");
                EXPECT_EQ(replay.setup.seed, 0U);
                EXPECT_FALSE(replay.setup.generates_mazes());
                copy.emplace(replay.setup);
            }
            if (!line.contains("state") || !copy) continue;
            State told = parse_state(line["state"].get<std::string>());
            hidden_turns += put_back_hidden(told, real, seat);
            copy->restore(told);
            is_in_step = true;
        }
        is_in_step = is_in_step && real.phase < Phase::cleared;
        if (is_in_step) {
            EXPECT_EQ(copy->state(), real) << "tick " << real.tick;
        }
        std::array<Input, 2> inputs{};
        for (int other = 0; other < setup.seats(); ++other)
            inputs[other] = other == seat ? own : pilots[other].take_input(run);
        inputs[0].ghost_orders = own.ghost_orders;
        inputs[0].invincible = !real.has_hunter();
        if (is_in_step) copy->advance(inputs[0], inputs[1]);
        player.bot().after_tick(run, run.advance(inputs[0], inputs[1]));
    }
    EXPECT_TRUE(copy.has_value());
    return hidden_turns;
}

TEST(Exact, BringsTheLevelAndTheSameTurnAgain) {
    Overheard player{0, "exact 5"};
    GameRun run{setup_for(lagoon_maze())};
    std::vector<Json> lines;
    for (int turn = 0; turn <= 5; ++turn) {
        lines = player.until_turn(run);
        EXPECT_FALSE(lines[0].contains("state") || lines[0].contains("setup"));
    }
    ASSERT_EQ(lines.size(), 5U);
    EXPECT_EQ(lines[1], "exact");
    EXPECT_EQ(lines[2]["reason"], "exact");
    EXPECT_TRUE(lines[2]["setup"].is_string());
    EXPECT_EQ(lines[3].erase("state"), 1U);
    EXPECT_EQ(lines[3], lines[0]);
    EXPECT_TRUE(player.until_turn(run)[0]["state"].is_string());
}

TEST(Exact, IsAnErrorTheSecondTime) {
    Overheard player{0, "say exact"};
    GameRun run{setup_for(lagoon_maze())};
    EXPECT_THAT([&] { player.until_turn(run); },
                testing::ThrowsMessage<BotError>(testing::HasSubstr("'exact' twice")));
}

TEST(Exact, HoldsForEachSeatAndHidesTheOthersTurns) {
    GameSetup const alone = setup_for(lagoon_maze(), "quirky", 5, secret_seed);
    check_exact_game(alone, 0, 1500);
    EXPECT_GT(check_exact_game(alone, ghost_team_seat, 1500), 0);
    for (int const seat : {ghost_team_seat, 0, 1})
        EXPECT_GT(check_exact_game(seated(alone, Seating::crew), seat, 1500), 0);
    for (int const seat : {0, 1})
        EXPECT_GT(check_exact_game(seated(alone, Seating::hunt), seat, 12'000), 0);
}

TEST(Exact, HoldsInEveryModeAndHidesTheReefsToCome) {
    RuleSet const six = load_rules("six", checkout());
    for (ModePtr const& mode : {tour_of({maze_from("#G o.P.#"), lagoon_maze()}),
                                new_mode(endless_kind), dive_mode(lagoon_maze().map, {})})
        check_exact_game({mode, six, 1, secret_seed}, ghost_team_seat, 6000);
    for (int const depth : {1, 6, 11}) {
        check_exact_game({descent_mode("auger"), descent_rules(), depth, secret_seed},
                         ghost_team_seat, 12'000);
    }
    check_exact_game(daily_descent({2027, 1, 31}, descent_rules()), 0, 500);
}

} // namespace
} // namespace ghostreef
