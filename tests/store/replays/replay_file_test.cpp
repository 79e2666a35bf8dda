#include "ghostreef/store/replays/replay_file.hpp"

#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "session/dot_hunter.hpp"
#include "session/key_masher.hpp"
#include "user_folder.hpp"

#include <chrono>

namespace ghostreef {
namespace {

class Replays : public UserFolder {
protected:
    static Replay short_replay(GameSetup setup) {
        Timeline timeline{std::move(setup)};
        KeyMasher masher{1};
        while (timeline.tick() < 400) {
            Input input = masher.next_input();
            input.invincible = timeline.tick() < 300;
            timeline.play(input);
        }
        return replay_of(timeline, {"0123456789abcdef", true, true, 70});
    }

    static std::string refusal_of(std::string_view bytes) {
        try {
            parse_replay(bytes, "a.replay");
        } catch (UserError const& error) {
            return error.what();
        }
        return "accepted";
    }

    GameSetup setup = setup_for(maze_from("#######\n#P.o..#\n#.###.#\n#....G#\n#######\n"));
    std::string text = write_replay(short_replay(setup));
};

TEST_F(Replays, ComeBackAsTheyWereWrittenAndNeedNoOtherFile) {
    Path const rules =
        root.write("mine.toml", replaced(setup.rules.text, "lives = 3", "lives = 7"));
    setup = {single_mode(lagoon_maze()), load_rules(shown(rules), folders), 4, ~std::uint64_t{}};
    remove(rules);
    Replay const written = short_replay(setup);
    Replay const read = parse_replay(write_replay(written), "a.replay");
    EXPECT_EQ(read.recording, written.recording);
    EXPECT_EQ(read.notes, written.notes);
    EXPECT_EQ(read.setup.seed, setup.seed);
    EXPECT_EQ(table_for(read.setup).key, table_for(setup).key);
    EXPECT_EQ(play_through(read, "a.replay").run().state().lives, 7);
    EXPECT_EQ(write_replay(read), write_replay(written));
}

TEST_F(Replays, HoldBothSeatsAndEverySwap) {
    setup.set_seating(Seating::hunt);
    Timeline game{setup};
    game.play({.presses = {Direction::up}}, {.swap = true});
    game.play({}, {.held = {Direction::left}, .presses = {Direction::left}, .swap = true});
    game.play({}, {.held = {Direction::left}});
    text = write_replay(replay_of(game, {"0123456789abcdef"}));
    EXPECT_THAT(text, testing::HasSubstr("\"second_inputs\": [\n\"1 - s\",\n\"2 l ls\"\n]"));
    Replay const read = parse_replay(text, "a.replay");
    EXPECT_EQ(read.setup.seating(), Seating::hunt);
    EXPECT_EQ(read.recording, game.recording());
    EXPECT_THAT(refusal_of(replaced(text, "2 l ls", "2 l sl")),
                testing::HasSubstr("second seat's input 2 is malformed"));
    EXPECT_THAT(refusal_of(replaced(text, R"("hunt")", R"("duel")")),
                testing::HasSubstr("'seating' is not one of"));
}

TEST_F(Replays, OfAnEndlessHuntKeepTheMazesOfTheFurtherHalf) {
    setup.mode = new_mode(endless_kind);
    setup.set_seating(Seating::hunt);
    Timeline game{setup};
    DotHunter hunter;
    while (game.run().state().level == 1) {
        Input input = hunter.next_input(game.run().state(), game.run().level());
        input.invincible = true;
        game.play(input);
    }
    while (game.run().state().diver == 0) game.play({});
    Replay const read = parse_replay(write_replay(replay_of(game, {"0123456789abcdef"})), "a");
    EXPECT_EQ(game.run().state().level, 1);
    EXPECT_EQ(read.setup.mode->maps().size(), 2U);
}

TEST_F(Replays, KeepAHashSignInsideTheRules) {
    setup.rules = parse_rules(contents_of(sample_file("eight-2.toml")), "eight");
    Replay const read = parse_replay(write_replay(short_replay(setup)), "a.replay");
    EXPECT_TRUE(read.setup.rules.values->cast == setup.rules.values->cast);
    EXPECT_EQ(read.setup.rules.values->cast.at(6).name, "Lantern #2");
}

TEST_F(Replays, MayLeaveOutNotesThatHaveTheirDefaults) {
    Replay const replay = load_replay(sample_file("bare-2.replay"));
    EXPECT_EQ(replay.notes, GameNotes{replay.notes.id});
}

TEST_F(Replays, TakeAnyNameOfARulesFile) {
    setup.rules.name = "mes\u00a0règles";
    EXPECT_EQ(refusal_of(write_replay(short_replay(setup))), "accepted");
}

TEST_F(Replays, SurviveAByteOrderMarkAndWindowsLineEnds) {
    std::string mailed = "\xEF\xBB\xBF";
    for (char const letter : text) mailed += letter == '\n' ? "\r\n" : std::string{letter};
    EXPECT_EQ(refusal_of(mailed), "accepted");
}

TEST_F(Replays, AContinuedGameGoesOnAsIfItHadNeverStopped) {
    auto const tour = tour_of(std::vector{setup.maze(1), lagoon_maze()});
    for (auto const& course : {tour, new_mode(endless_kind)}) {
        GameSetup const game{course, setup.rules, 3, 5};
        Timeline whole = hunted_game(game, last_level, 7000);
        ASSERT_GT(whole.run().state().level, 3);
        Replay const finished = replay_of(whole, {"0123456789abcdef"});
        whole.seek(200);
        Replay const saved = parse_replay(write_replay(replay_of(whole, finished.notes)), "saved");
        Timeline continued = play_through(saved, "saved");
        while (continued.tick() < 7000)
            continued.play(finished.recording.input_at(continued.tick() + 1));
        EXPECT_EQ(write_replay(replay_of(continued, saved.notes)), write_replay(finished));
    }
}

TEST_F(Replays, CutAnywhereAreRefusedAsCut) {
    EXPECT_THAT(refusal_of(""), testing::HasSubstr("it is empty"));
    // The last line's end is the only byte that can be spared.
    for (std::size_t length = 1; length < text.size() - 1; ++length) {
        ASSERT_EQ(refusal_of(text.substr(0, length)),
                  "a.replay is not a whole replay: it is cut short")
            << length;
    }
}

TEST_F(Replays, WithAnyByteChangedAreRefused) {
    Random random{6};
    for (int round = 0; round < 400; ++round) {
        std::string damaged = text;
        char& byte = damaged[random.below(static_cast<int>(text.size()))];
        byte = static_cast<char>(byte ^ (1 << random.below(8)));
        if (byte == '\xA0') continue; // A no-break space, which reads as the space that it was.
        ASSERT_THAT(refusal_of(damaged), testing::StartsWith("a.replay ")) << "round " << round;
    }
}

TEST_F(Replays, AreRefusedWithTheCause) {
    struct Damage {
        char const* from;
        char const* to;
        char const* cause;
    };
    for (auto const [from, to, cause] : std::vector<Damage>{
             {R"("version": 7)", R"("version": 8)", "version 8 of its format, from a newer"},
             {R"("logic": 2)", R"("logic": 99)", "version 99 of the game's logic"},
             {"ghostreef replay", "letter", "another kind of file"},
             {R"("seed")", R"("sead")", "'seed' is missing"},
             {R"("ticks": 400)", R"("ticks": 900)", "2 hashes for 900 ticks"},
             {R"("inputs": [)", R"("inputs": ["9 x -",)", "input 1 is malformed"},
             {"#P.o", "#..o", "map 1 cannot be played"},
             {"lives = 3", "lives = 0", "'lives' must be"},
             {"lives = 3", "lives = 4", "differs from the recording at tick 180"},
             {R"("assisted": true)", R"("assisted": false)", "checksum is wrong"},
             {R"("mode")", "mode", "line 6 is not valid JSON"}}) {
        EXPECT_THAT(refusal_of(replaced(text, from, to)), testing::HasSubstr(cause));
    }
}

TEST_F(Replays, SavedGamesAreListedNewestFirst) {
    Path const older = root.write("saved/b.replay", text);
    Path const newer = root.write("saved/a.replay", text);
    last_write_time(older, last_write_time(newer) - std::chrono::minutes{1});
    EXPECT_THAT(list_saved_games(folders), testing::ElementsAre(newer, older));
}

TEST_F(Replays, ADamagedSavedGameIsSetAsideAndANewerOneLeftAlone) {
    Path const cut = root.write("saved/a.replay", text.substr(0, 500));
    Path const newer =
        root.write("saved/b.replay", replaced(text, R"("logic": 2)", R"("logic": 99)"));
    EXPECT_THROW(load_saved_game(cut), Damaged);
    EXPECT_THROW(load_saved_game(newer), FromNewerVersion);
    EXPECT_EQ(stored("saved/a.replay.damaged"), text.substr(0, 500));
    EXPECT_THAT(list_saved_games(folders), testing::ElementsAre(newer));
}

} // namespace
} // namespace ghostreef
