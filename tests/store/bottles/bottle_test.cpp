#include "ghostreef/store/bottles/bottle.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "session/key_masher.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using testing::HasSubstr;

class Bottles : public UserFolder {
protected:
    static Timeline mashed(GameSetup setup, std::int64_t ticks, std::uint64_t seed = 1) {
        Timeline game{std::move(setup)};
        KeyMasher first{seed};
        KeyMasher second{seed + 1};
        while (game.tick() < ticks && !game.run().is_over()) {
            Input input = first.next_input();
            input.lamp = game.tick() % 211 == 0;
            game.play(input, game.run().setup().seats() > 1 ? second.next_input() : Input{});
        }
        return game;
    }

    [[nodiscard]] std::string line_of(Timeline const& game, std::string const& name = "Ana") const {
        return bottle_of(replay_of(game, {}), name, folders);
    }

    [[nodiscard]] std::string refusal_of(std::string const& text) const {
        try {
            open_bottle(text, folders);
        } catch (UserError const& error) {
            return error.what();
        }
        return "";
    }

    [[nodiscard]] GameSetup dive(int number) const {
        return setup_of(load_pack(expedition_folder(folders), folders).dives.at(number - 1));
    }

    std::string line = line_of(mashed(dive(7), 900));
};

TEST_F(Bottles, GiveBackEveryTickOfAnyGame) {
    for (std::uint64_t seed = 1; seed <= 18; ++seed) {
        SCOPED_TRACE(seed);
        Maze const maze = seed % 2 == 0 ? lagoon_maze() : reef_maze();
        Timeline game = mashed(seated(setup_for(maze, seed % 4 < 2 ? "plain" : "quirky", 5, seed),
                                      static_cast<Seating>(seed % 3)),
                               1500, seed);
        Timeline opened = open_bottled_game(line_of(game), folders).timeline;
        ASSERT_EQ(opened.tick(), game.tick());
        game.seek(0);
        opened.seek(0);
        // An echo shows every tick, so it is not enough that the ends agree.
        while (!game.at_end()) {
            game.replay();
            opened.replay();
            ASSERT_EQ(opened.run().state().life.player.position,
                      game.run().state().life.player.position);
        }
        EXPECT_EQ(hash_of(opened.run().state()), hash_of(game.run().state()));
    }
}

TEST_F(Bottles, HaveOnlyLettersAndDigits) {
    EXPECT_TRUE(std::ranges::all_of(line, [](char letter) { return std::isalnum(letter) != 0; }));
}

TEST_F(Bottles, SurviveAChat) {
    auto const broken = [&](std::string const& with) {
        std::string text;
        for (std::size_t at = 0; at < line.size(); at += 7) text += line.substr(at, 7) + with;
        return text;
    };
    for (std::string const& text :
         {"Beat this!" + line + "Ana", "https://example.org/reef/#" + line + ".", broken("\r\n"),
          broken("\n> "), broken("\u200B"), broken("-\n"), "```\n" + line + "\n```",
          "\xEF\xBB\xBF“" + line + "” 🙂", line + "\n> " + line, line.substr(0, 40) + "… " + line,
          "GhostReefV is how they begin: " + line})
        EXPECT_EQ(open_bottled_game(text, folders).line, line) << text;
}

TEST_F(Bottles, ThatAreCutAnywhereSaySo) {
    for (std::size_t kept = bottle_start.size(); kept < line.size(); ++kept) {
        EXPECT_THAT(refusal_of(line.substr(0, kept)), HasSubstr("is cut")) << kept;
        if (kept > 30) {
            EXPECT_THAT(refusal_of(line.substr(0, kept) + " see you at eight, then"),
                        HasSubstr("is cut"))
                << kept;
        }
    }
    EXPECT_THAT(refusal_of(line.substr(3)), HasSubstr("its beginning is cut off"));
    EXPECT_THAT(refusal_of(line.substr(0, 40) + line.substr(50)), HasSubstr("is cut"));
}

TEST_F(Bottles, WithAnyLetterChangedOrAddedSaySo) {
    for (std::size_t at = line.find('C'); at < line.size() - 2; ++at) {
        std::string changed = line;
        changed[at] = changed[at] == 'a' ? 'b' : 'a';
        EXPECT_THAT(refusal_of(changed), HasSubstr("has been changed")) << at;
        EXPECT_THAT(refusal_of(std::string{line}.insert(at, "x")), HasSubstr("has been changed"));
    }
}

TEST_F(Bottles, ThatAreNewerOrTooLargeOrTwoSaySo) {
    EXPECT_THAT(refusal_of(replaced(line, "V1L", "V2L")), HasSubstr("from a newer release"));
    EXPECT_THAT(refusal_of(replaced(line, "V1L", "V1L99999")), HasSubstr("too large"));
    EXPECT_THAT(refusal_of(line + std::string(most_bottle_bytes, ' ')), HasSubstr("too large"));
    EXPECT_THAT(refusal_of(line + line_of(mashed(dive(1), 9))), HasSubstr("several bottles"));
    EXPECT_THAT(refusal_of(""), HasSubstr("no bottle"));
}

TEST_F(Bottles, KeepANameAsText) {
    Timeline const game = mashed(dive(1), 9);
    EXPECT_EQ(open_bottled_game(line_of(game, "Hà {} %s \"../"), folders).name, "Hà {} %s \"../");
    EXPECT_THAT(open_bottled_game(line_of(game, "a\x1b[2J\n"), folders).name,
                testing::Not(testing::AnyOf(HasSubstr("\x1b"), HasSubstr("\n"))));
    EXPECT_THROW((void)line_of(game, std::string(longest_sender + 1, 'a')), UserError);
}

TEST_F(Bottles, MarkAidsAndShowInvincibilityThatIsNotOwnedUpTo) {
    Timeline game{dive(1)};
    game.play({});
    GameNotes const slow =
        open_bottled_game(
            bottle_of(replay_of(game, {.id = "", .speed = 60, .junction_assist = true}), "",
                      folders),
            folders)
            .notes;
    EXPECT_EQ(slow.speed, 60);
    EXPECT_TRUE(slow.junction_assist);
    EXPECT_FALSE(slow.assisted);
    game.play({.invincible = true});
    game.play({});
    EXPECT_TRUE(open_bottled_game(line_of(game), folders).notes.assisted);
}

TEST_F(Bottles, AreMatchedBySignaturesAndNeverByNames) {
    auto const match = [&](GameSetup const& setup) {
        return match_bottle(open_bottled_game(line_of(mashed(setup, 60)), folders), folders);
    };
    GameSetup const real = dive(7);
    EXPECT_EQ(match(real).dive.value_or(DivePlace{}).index, 6);

    GameSetup renamed = real;
    Map map = real.mode->maps().front();
    map.name = "Another name";
    renamed.mode = dive_mode(map, {real.dive()->lives, 1, "Another pack", 2});
    EXPECT_EQ(match(renamed).dive.value_or(DivePlace{}).index, 6);
    EXPECT_EQ(race_id(renamed), race_id(real));

    GameSetup doctored = real;
    doctored.rules = load_rules("gentle", folders);
    doctored.rules.name = real.rules.name;
    GameSetup reseeded = real;
    reseeded.seed = 2;
    for (GameSetup const& other : {doctored, reseeded}) {
        EXPECT_FALSE(match(other).dive);
        EXPECT_NE(race_id(other), race_id(real));
    }
}

TEST_F(Bottles, OfADiveThatHasChangedStillOpenAsAnotherVersion) {
    namespace fs = std::filesystem;
    TemporaryFolder later;
    Folders const next{later.path(), folders.user};
    fs::create_directories(expedition_folder(next));
    fs::copy(expedition_folder(folders), expedition_folder(next), fs::copy_options::recursive);
    fs::create_directories(next.assets());
    fs::copy(folders.assets() / "rules", next.assets() / "rules", fs::copy_options::recursive);
    std::string const six = contents_of(next.assets() / "rules" / "six.toml");
    later.write("assets/rules/six.toml", replaced(six, "lives = 3", "lives = 4"));

    BottledGame const game = open_bottled_game(line, next);
    EXPECT_EQ(game.timeline.tick(), open_bottled_game(line, folders).timeline.tick());
    EXPECT_TRUE(match_bottle(game, next).is_other_version);

    fs::remove(expedition_folder(next) / echo_file_of(dive_id(dive(7))));
    folders = next;
    EXPECT_THAT(refusal_of(line), HasSubstr("another version of dive 7"));
}

TEST_F(Bottles, FitAChatEvenWithAMinuteOfMashedKeys) {
    auto const minute_of = [&](GameSetup setup) {
        setup.mode = setup.dive() != nullptr
                         ? setup.mode
                         : dive_mode(setup.mode->maps().front(), {.lives = most_dive_lives});
        return line_of(mashed(setup, 60 * ticks_per_second)).size();
    };
    EXPECT_LE(minute_of(dive(1)), 600U);
    EXPECT_LE(minute_of({single_mode(reef_maze()), load_rules("six", folders)}), 2000U);
    EXPECT_LE(bottle_of(reef_maze().map, folders).size(), 1000U);
}

TEST_F(Bottles, OfAMapGiveItBackWhole) {
    std::vector<PackDive> dives = load_pack(expedition_folder(folders), folders).dives;
    // The default rules have no Leviathan.
    EXPECT_THROW(bottle_of(dives.back().maze.map, folders), UserError);
    dives.pop_back();
    for (PackDive const& shipped : dives) {
        Map const& map = shipped.maze.map;
        EXPECT_TRUE(std::get<Maze>(open_bottle(bottle_of(map, folders), folders)).map == map)
            << map.name;
    }
    EXPECT_THROW(open_bottled_game(bottle_of(reef_maze().map, folders), folders), UserError);
}

} // namespace
} // namespace ghostreef
