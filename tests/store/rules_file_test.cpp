#include "ghostreef/store/rules_file.hpp"

#include "support/fixtures.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

/// The arcade's figures, in the columns of a rules file. Some levels have no fright.
std::vector<std::string> arcade_levels() {
    return {
        "cherries,100,80,75,40,20,80,10,85,90,50,6,5",
        "strawberry,300,90,85,45,30,90,15,95,95,55,5,5",
        "peach,500,90,85,45,40,90,20,95,95,55,4,5",
        "peach,500,90,85,45,40,90,20,95,95,55,3,5",
        "apple,700,100,95,50,40,100,20,105,100,60,2,5",
        "apple,700,100,95,50,50,100,25,105,100,60,5,5",
        "grapes,1000,100,95,50,50,100,25,105,100,60,2,5",
        "grapes,1000,100,95,50,50,100,25,105,100,60,2,5",
        "star,2000,100,95,50,60,100,30,105,100,60,1,3",
        "star,2000,100,95,50,60,100,30,105,100,60,5,5",
        "bell,3000,100,95,50,60,100,30,105,100,60,2,5",
        "bell,3000,100,95,50,80,100,40,105,100,60,1,3",
        "key,5000,100,95,50,80,100,40,105,100,60,1,3",
        "key,5000,100,95,50,80,100,40,105,100,60,3,5",
        "key,5000,100,95,50,100,100,50,105,100,60,1,3",
        "key,5000,100,95,50,100,100,50,105,100,60,1,3",
        "key,5000,100,95,50,100,100,50,105,,,,",
        "key,5000,100,95,50,100,100,50,105,100,60,1,3",
        "key,5000,100,95,50,120,100,60,105,,,,",
        "key,5000,100,95,50,120,100,60,105,,,,",
        "key,5000,90,95,50,120,100,60,105,,,,",
    };
}

std::vector<std::string> level_rows(Rules const& rules) {
    std::vector<std::string> rows;
    for (Difficulty const& row : rules.levels) {
        std::string const fright =
            row.fright == 0 ? ",,,"
                            : fmt::format("{},{},{},{}", row.fright_player_speed,
                                          row.fright_ghost_speed, row.fright / 60.0, row.flashes);
        rows.push_back(fmt::format("{},{},{},{},{},{},{},{},{},{}",
                                   bonus_names[static_cast<int>(row.bonus)], row.bonus_points,
                                   row.player_speed, row.ghost_speed, row.tunnel_speed,
                                   row.frenzy[0].dots, row.frenzy[0].speed, row.frenzy[1].dots,
                                   row.frenzy[1].speed, fright));
    }
    return rows;
}

std::string six_toml() {
    return contents_of(checkout().assets() / "rules" / "six.toml");
}

std::string six_toml_with(std::string const& old_text, std::string const& new_text) {
    std::string text = six_toml();
    return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string rules_refusal(std::string const& text) {
    try {
        parse_rules(text, "my.toml");
    } catch (UserError const& error) {
        return error.what();
    }
    return "accepted";
}

/// The changed file must be refused for `cause`, at the line of the change.
void expect_rules_mistake(std::string const& old_text, std::string const& new_text,
                          std::string const& cause) {
    std::string const text = six_toml();
    auto const line = 1 + std::ranges::count(text.substr(0, text.find(old_text)), '\n');
    EXPECT_THAT(rules_refusal(six_toml_with(old_text, new_text)),
                testing::AllOf(testing::StartsWith(fmt::format("my.toml:{}:", line)),
                               testing::HasSubstr(cause)));
}

TEST(ShippedRules, ClassicHasTheArcadesLevels) {
    EXPECT_EQ(level_rows(*load_rules("classic", checkout()).values), arcade_levels());
}

TEST(ShippedRules, SixKeepsFrightAndFullSpeedInTheLateLevels) {
    std::vector<std::string> levels = arcade_levels();
    levels[20] = levels[19];
    for (std::string& row : levels) {
        if (row.ends_with(",,,,")) row.replace(row.size() - 3, 3, "100,60,1,3");
    }
    EXPECT_EQ(level_rows(*load_rules("six", checkout()).values), levels);
}

TEST(ShippedRules, SecondsAndTilesBecomeTicksAndUnits) {
    RuleSet const classic = load_rules("classic", checkout());
    EXPECT_THAT(classic.values->waves.at(1).lengths,
                testing::ElementsAre(420, 1200, 420, 1200, 300, 61980, 1));
    EXPECT_EQ(classic.values->bonus.stay, 570);
    EXPECT_EQ(classic.values->player.turn_gain, 240);
}

// Score tables are filed under these. If one changes, players no longer see their scores.
TEST(ShippedRules, KeepTheirFingerprints) {
    EXPECT_EQ(load_rules("six", checkout()).fingerprint, "eff3ea960419dd1c");
    EXPECT_EQ(load_rules("classic", checkout()).fingerprint, "6836fa8e37003ac0");
}

TEST(RulesFile, TheFingerprintFollowsTheValuesAndNotTheirSpelling) {
    auto const fingerprint = [](std::string const& text) {
        return parse_rules(text, "my.toml").fingerprint;
    };
    std::string const six = fingerprint(six_toml());
    std::string with_cr = six_toml();
    std::ranges::replace(with_cr, '\n', '\r');
    EXPECT_EQ(fingerprint("\xEF\xBB\xBF" + with_cr), six);
    EXPECT_EQ(fingerprint(six_toml_with("lives = 3", "lives\xA0=3.0 # caf\xE9")), six);
    EXPECT_EQ(fingerprint(six_toml_with("= \"table\"", "= 'Table'")), six);
    EXPECT_NE(fingerprint(six_toml_with("lives = 3", "lives = 4")), six);
}

TEST(RulesFile, IsFoundByItsPath) {
    TemporaryFolder folder;
    Path const file = folder.write("easy.toml", six_toml_with("lives = 3", "lives = 9"));
    RuleSet const rules = load_rules(shown(file), checkout());
    EXPECT_EQ(rules.name, "easy");
    EXPECT_EQ(rules.values->lives, 9);
    EXPECT_THAT([] { load_rules("sux", checkout()); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr("give six, classic or")));
}

TEST(RulesFile, ShowsTheLineWithACaret) {
    EXPECT_EQ(rules_refusal("format = 1\nlives = 0\n"),
              "my.toml:2:9: error: 'lives' must be a whole number from 1 to 99\n"
              "lives = 0\n"
              "        ^");
}

TEST(RulesFile, RefusesBadToml) {
    expect_rules_mistake("seconds = 9.5", "seconds = 9,5", "expected a comment or whitespace");
    expect_rules_mistake("power_dot = 50", "dot = 50", "cannot redefine");
}

TEST(RulesFile, RefusesAValueOfTheWrongKind) {
    for (std::string const value : {"\"3\"", "2.5", "true", "nan", "1e300"}) {
        expect_rules_mistake("lives = 3", "lives = " + value, "'lives' must be a whole number");
    }
    expect_rules_mistake("corners = true", "corners = 1", "must be true or false");
    expect_rules_mistake("= \"table\"", "= \"smart\"", R"(one of "table", "straight-line")");
    expect_rules_mistake("[70, 170]", "70", "'fruit.after_dots' must be a list");
    expect_rules_mistake("{ from_level = 1, seconds = [7, 20, 7, 20, 5, 20, 5] }", "7", "a table");
}

TEST(RulesFile, RefusesAValueOutOfRange) {
    for (std::string const value : {"0", "-1", "inf", "nan", "true"}) {
        expect_rules_mistake("seconds = 9.5", "seconds = " + value, "from 0.017 to 3600");
    }
    expect_rules_mistake("300,    90", "300,   151", "'pacman speed' must be a whole number");
    expect_rules_mistake("format = 1", "format = 2", "newer than this ghostreef");
}

TEST(RulesFile, RefusesABadRow) {
    expect_rules_mistake("300,    90,", "300,", "a list of 13 values");
    expect_rules_mistake("from_level = 1, seconds", "from_level = 2, seconds",
                         "1 in the first row");
    expect_rules_mistake("from_level = 5, seconds", "from_level = 2, seconds", "must be higher");
}

TEST(RulesFile, NamesAMisspeltUnknownOrMissingKey) {
    expect_rules_mistake("shy_tiles", "shy_tile", "is 'shy_tile' meant to be 'shy_tiles'?");
    expect_rules_mistake("dot = 10", "dots = 5\ndot = 10",
                         "unknown key 'dots'; did you mean 'dot'");
    expect_rules_mistake("[points]\ndot = 10", "[points]", "'points.dot' is missing; add it");
}

TEST(RulesFile, DoesNotTakeAGoodKeyForAMissingOneMisspelt) {
    EXPECT_THAT(rules_refusal(six_toml_with("lives = 3", "")),
                testing::HasSubstr("'lives' is missing; add it"));
    EXPECT_THAT(rules_refusal(six_toml_with("[pinky]", "[rosy_one]")),
                testing::HasSubstr("'pinky' is missing; add it"));
}

TEST(RulesFile, RefusesAKeyDeepEnoughToOverflowTheStack) {
    std::string key;
    for (int depth = 0; depth < 50'000; ++depth) key += "a.";
    EXPECT_THAT(rules_refusal(key + "a = 1"), testing::HasSubstr("limit of 4000"));
}

} // namespace
} // namespace ghostreef
