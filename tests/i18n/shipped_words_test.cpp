#include "ghostreef/bot/bot.hpp"
#include "ghostreef/i18n/language.hpp"
#include "ghostreef/i18n/tr.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/profile/scores.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class InVietnamese : public testing::Test {
protected:
    InVietnamese() { speak(language_of("vi")); }
    ~InVietnamese() override { speak(language_of("en")); }
};

/// The script that collects them reads the files with readers of its own.
TEST_F(InVietnamese, ShippedTextsAreFoundAsTheGameReadsThem) {
    Pack const pack = load_pack(expedition_folder(checkout()), checkout());
    ASSERT_FALSE(pack.dives.empty());
    std::vector<std::string> texts{pack.name, pack.ending};
    for (PackDive const& dive : pack.dives)
        texts.insert(texts.end(), {dive.entry.zone, dive.maze.map.name, dive.maze.map.note});
    for (auto const& files : {list_maps(checkout()), list_puzzles(checkout())}) {
        for (Path const& file : files) texts.push_back(load_map(file).maze.map.name);
    }
    for (std::string_view const name : shipped_rules) {
        RuleSet const rules = load_rules(name, checkout());
        for (Character const& ghost : rules.values->cast)
            texts.insert(texts.end(), {ghost.name, ghost.habit});
    }
    for (std::string const& text : texts) EXPECT_NE(tr_data(text), text);
}

TEST_F(InVietnamese, AMapsProblemsAreTranslatedAndStillFolded) {
    CheckedMap const checked = read_map("ghosts: none\n#######\n#P#.#.#\n#######\n");
    EXPECT_THAT(describe_problems(checked, "a.txt"),
                testing::AllOf(testing::StartsWith("a.txt:3:4: lỗi: tàu"),
                               testing::HasSubstr("(và 1 chỗ tương tự)")));
}

TEST_F(InVietnamese, AScoreTableIsStoredInEnglish) {
    ScoreTable const table = table_for(seated(setup_for(reef_maze()), Seating::crew));
    EXPECT_EQ(table.course_name, "Crew: Reef");
}

TEST_F(InVietnamese, ABotsFaultStaysEnglishForJson) {
    Bot bot{parse_bot_command(test_bot("say sideways")).value_or(BotCommand{}), 0,
            write_empty_replay};
    GameRun run{setup_for(lagoon_maze())};
    try {
        while (!run.is_over()) {
            if (auto const input = bot.poll(run, Bot::glance))
                bot.after_tick(run, run.advance(*input));
        }
        FAIL() << "the answer was taken";
    } catch (BotError const& error) {
        EXPECT_THAT(error.fault().cause, testing::HasSubstr("it answered 'sideways'"));
        EXPECT_THAT(error.fault().shown, testing::HasSubstr("bot trả lời 'sideways'"));
    }
}

} // namespace
} // namespace ghostreef
