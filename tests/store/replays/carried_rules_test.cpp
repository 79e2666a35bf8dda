#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "night_watch.hpp"
#include "session/key_masher.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

Replay mashed_game(GameSetup setup) {
    Timeline timeline{std::move(setup)};
    KeyMasher masher{1};
    while (timeline.tick() < 400) {
        Input input = masher.next_input();
        input.invincible = true;
        timeline.play(input);
    }
    return replay_of(timeline, {"0123456789abcdef"});
}

/// It is read and played, and must then be written just as it was.
Replay expect_round_trip(std::string const& text) {
    Replay read = parse_replay(text, "a.replay");
    EXPECT_EQ(write_replay(replay_of(play_through(read, "a.replay"), read.notes)), text);
    return read;
}

void expect_damaged(std::string const& text, std::string const& cause) {
    EXPECT_THAT([&] { parse_replay(text, "a.replay"); },
                testing::ThrowsMessage<Damaged>(testing::HasSubstr(cause)));
}

TEST(CarriedRules, BringTheirBaseAndTheirPictures) {
    // Each length has its own padding in base64.
    for (std::string const tail : {"", "1", "12"}) {
        std::string const png = contents_of(night_watch("guard.png")) + tail;
        GameSetup const setup{single_mode(maze_from(contents_of(night_watch("vault.txt")))),
                              parse_rules(guard_rules("Страж.png"), "guard",
                                          [&](auto const&) { return std::string{png}; })};
        std::string const text = write_replay(mashed_game(setup));
        RuleSet const rules = expect_round_trip(text).setup.rules;
        EXPECT_EQ(rules.fingerprint, setup.rules.fingerprint);
        EXPECT_EQ(rules.values->cast.back().picture->png, png);

        expect_damaged(replaced(text, "\"pictures\"", "\"other\""), "'pictures'");
        expect_damaged(replaced(text, "iVBORw0K", "iVBORw0"), "is malformed");
        expect_damaged(replaced(text, "iVBORw0K", "iVBOR?0K"), "is malformed");
        expect_damaged(replaced(text, "iVBORw0K", "AAAAAAAA"), "is no PNG");
    }
}

TEST(CarriedRules, BringTheCommonFittingsOfTheirDay) {
    std::string const then = "[[fitting]]\nid = 'magnet'\nname = 'Old'\nline = ''\nlook = 'jet'\n"
                             "speed_percent = 50\n";
    GameSetup setup{single_mode(lagoon_maze()), load_rules("six", checkout())};
    Map map = setup.mode->maps().front();
    map.fittings = {"magnet"};
    setup.mode = setup.mode->with_map(1, map);
    std::string const today = mashed_game(setup).recording.last_hash;
    setup.rules = parse_rules(setup.rules.text, "six", {}, then);
    EXPECT_NE(expect_round_trip(write_replay(mashed_game(setup))).recording.last_hash, today);
}

TEST(DescentReplay, ADamagedOneIsRefused) {
    GameSetup const setup{descent_mode("dart"), descent_rules(), 3};
    Replay const game = mashed_game(setup);
    std::string const text = write_replay(game);
    expect_round_trip(text);
    expect_damaged(replaced(text, R"("submarine": "dart")", R"("submarine": "raft")"),
                   "no submarine 'raft'");
    expect_damaged(replaced(text, R"("start_level": 3)", R"("start_level": 99)"), "ends at depth");
    expect_damaged(replaced(text, R"("level": 3)", R"("level": 99)"), "ends at depth");
    expect_damaged(replaced(text, R"("[[fitting]]")", R"("[[fit]]")"), "is not a whole replay");

    Replay odd = game;
    odd.setup.rules.text = load_rules("six", checkout()).text;
    expect_damaged(write_replay(odd), "no [descent] table");
    for (char const* const map : {"####\n#P.#\n####\n", "goal: exit\n####\n#PE#\n####\n"}) {
        odd = game;
        odd.setup.mode = new_mode(descent_kind, {maze_from(map).map});
        expect_damaged(write_replay(odd), "map 1 cannot be played");
    }
}

TEST(DescentReplay, OddReefsWithShaftsTakeEveryHazard) {
    std::vector<Map> const reefs(11,
                                 maze_from("goal: exit\nghosts: none\n#####\n#EPE#\n#####\n").map);
    for (std::uint64_t seed = 1; seed < 5; ++seed) {
        Timeline game{{new_mode(descent_kind, reefs), descent_rules(), 1, seed}};
        while (!game.run().is_over() && game.tick() < 5000) game.play({});
        EXPECT_TRUE(game.run().is_won());
        expect_round_trip(write_replay(replay_of(game, {"0123456789abcdef"})));
    }
}

} // namespace
} // namespace ghostreef
