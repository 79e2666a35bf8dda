#include "ghostreef/base/text.hpp"
#include "ghostreef/store/bottles/bottle.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "session/ghost_team.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using testing::HasSubstr;

class ProgramGames : public UserFolder {
protected:
    static auto refusal(char const* cause) {
        return testing::ThrowsMessage<UserError>(HasSubstr(cause));
    }

    GameSetup setup = setup_for(lagoon_maze(), "plain", 5);
    GameNotes notes{.id = "0123456789abcdef", .diver = "keen", .ghost_team = "python3 net.py"};
};

TEST_F(ProgramGames, KeepOrdersSeedsAndNamesAndSetNoScore) {
    Timeline const game = ordered_game(setup, 3000);
    Replay const read = parse_replay(write_replay(replay_of(game, notes)), "a");
    EXPECT_EQ(read.recording, game.recording());
    notes.assisted = true;
    EXPECT_EQ(read.notes, notes);
    EXPECT_EQ(play_through(read, "a").run().state(), game.run().state());
}

TEST_F(ProgramGames, AreReadStrictly) {
    setup.set_seating(Seating::crew);
    Timeline game{setup};
    Input input{.invincible = true};
    input.ghost_orders.set(1, Direction::left);
    game.play(input, {.held = {Direction::up}}, 5);
    game.play({}, {}, ~std::uint64_t{});
    std::string const text = write_replay(replay_of(game, notes));
    std::string const too_long(longest_program_name + 1, 'x');
    for (auto const [from, to, cause] : std::vector<std::array<char const*, 3>>{
             {"* @-l", "* @-l-", "input 1 is malformed"},
             {"* @-l", "* @", "input 1 is malformed"},
             {"* @-l", "* @xl", "input 1 is malformed"},
             {"* @-l", "@-l *", "input 1 is malformed"},
             {"* @-l", "* @--------l", "input 1 is malformed"},
             {"1 u -", "1 u - @l", "second seat's input 1 is malformed"},
             {R"("1 5")", R"("0 5")", "new seed 1 is malformed"},
             {R"("1 5")", R"("1 -5")", "new seed 1 is malformed"},
             {R"("1 5")", R"("1")", "new seed 1 is malformed"},
             {R"("1 5")", R"("2 5")", "new seed 2 is malformed or out of order"},
             {"2 18446744073709551615", "3 1", "new seed 2 is malformed"},
             {"2 18446744073709551615", "2 18446744073709551616", "new seed 2 is malformed"},
             {R"("assisted": true)", R"("assisted": false)", "is not 'assisted'"},
             {R"("diver": "keen")", R"("diver": 1)", "'diver'"},
             {"python3 net.py", too_long.c_str(), "'ghost_team' has more than 200 characters"}}) {
        std::string const damaged = replaced(text, from, to);
        EXPECT_THAT([&] { parse_replay(damaged, "a"); }, refusal(cause)) << to;
    }
}

TEST_F(ProgramGames, TakeAnyName) {
    notes.diver = "a\xFF\n\x1B[2J{}\"\u00a0Риф";
    notes.ghost_team = "python3 " + std::string(5000, 'x') + "/ana.py";
    GameNotes const read = parse_replay(write_replay(replay_of(Timeline{setup}, notes)), "a").notes;
    EXPECT_EQ(read.diver, "a\uFFFD\uFFFD\uFFFD[2J{}\"\u00a0Риф");
    EXPECT_EQ(read.ghost_team.size(), longest_program_name);
    EXPECT_THAT(read.ghost_team, testing::AllOf(testing::StartsWith("python3 x"),
                                                HasSubstr("x...x"), testing::EndsWith("/ana.py")));
}

TEST_F(ProgramGames, GoIntoABottleWithTheirNamesButNotWithOrdersOrSeeds) {
    Timeline game{setup};
    game.play({});
    auto const bottle = [&] { return bottle_of(replay_of(game, notes), "Ana", folders); };
    GameNotes const opened = open_bottled_game(bottle(), folders).notes;
    EXPECT_EQ(opened.diver, notes.diver);
    EXPECT_EQ(opened.ghost_team, notes.ghost_team);

    game.play({}, {}, 5);
    EXPECT_THAT(bottle, refusal("Send its replay"));
    game.seek(1);
    Input input;
    input.ghost_orders.set(0, Direction::up);
    game.play(input);
    EXPECT_THAT(bottle, refusal("Send its replay"));
}

} // namespace
} // namespace ghostreef
