#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "user_folder.hpp"

#include <sstream>

// These files stand for bottles in people's chats. If one fails, mend the code: see
// docs/internals/formats.md.

namespace ghostreef {
namespace {

std::string golden(std::string const& name) {
    return contents_of(sample_file("bottles") / name);
}

TEST(GoldenBottles, PlayOutAsTheyWereMade) {
    struct Golden {
        std::string name;
        char const* hash;
        Ending ending;
    };
    for (auto const& [name, hash, ending] :
         std::vector<Golden>{{"dive-1", "3b5386ef95b02731", Ending::won},
                             {"own-dive-1", "669fc96588be2dec", Ending::won},
                             {"options-1", "e92da1e8e664241c", Ending::ticks},
                             {"endless-1", "2e5c0808954c3386", Ending::ticks},
                             {"crew-1", "7b6d572616bb733c", Ending::game_over},
                             {"hunt-1", "00c7d3f17e04b9f9", Ending::game_over},
                             {"bot-error-1", "c4785ada147d5996", Ending::bot_error},
                             {"junctions-1", "edbc84a946e7f5bf", Ending::game_over},
                             {"descent-1", "690281ff9bcdcf2b", Ending::won},
                             {"daily-1", "90f57287a52e0bd7", Ending::ticks}}) {
        SCOPED_TRACE(name);
        BottledGame const game = open_bottled_game(golden(name + ".bottle"), checkout());
        EXPECT_EQ(hash_of(game.timeline.run().state()), hash);
        EXPECT_EQ(game.ending, ending);
        EXPECT_EQ(game.name, name == "own-dive-1" ? "Hà" : "Ana");
    }
    Maze const maze = std::get<Maze>(open_bottle(golden("map-1.bottle"), checkout()));
    EXPECT_EQ(maze.walkable_count(), 301);
}

TEST(GoldenBottles, StillFindEachDiveAndEachRuleSetThatWasReleased) {
    std::istringstream lines{golden("released.txt")};
    int count = 0;
    for (std::string line; lines >> line; ++count)
        EXPECT_EQ(open_bottled_game(line, checkout()).timeline.tick(), 240) << count;
    EXPECT_EQ(count, 34);
}

TEST(GoldenBottles, KeepTheirTables) {
    EXPECT_EQ(race_id(open_bottled_game(golden("dive-1.bottle"), checkout()).setup()),
              "8d9f116bb1891699");
    EXPECT_EQ(race_id(open_bottled_game(golden("daily-1.bottle"), checkout()).setup()),
              "9010460053f0b6f6");
}

TEST(ShippedBottles, AreThereForEachDiveAndEachRuleSet) {
    constexpr char const* advice = "run scripts/echoes.py";
    for (PackDive const& dive : load_pack(expedition_folder(checkout()), checkout()).dives)
        EXPECT_TRUE(makers_run(dive, checkout())) << dive.entry.map << ": " << advice;

    Maze const fitted = maze_from("lamp: flash\n#####\n#P.G#\n#####\n");
    std::vector<RuleSet> all{descent_rules()};
    for (std::string_view const name : shipped_rules) all.push_back(load_rules(name, checkout()));
    for (RuleSet const& rules : all) {
        // Rules that are carried take thousands of characters.
        Timeline const game{{single_mode(fitted), rules}};
        EXPECT_LT(bottle_of(replay_of(game, {}), "", checkout()).size(), 200U)
            << rules.name << ": " << advice;
    }
}

} // namespace
} // namespace ghostreef
