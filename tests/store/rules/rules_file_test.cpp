#include "ghostreef/store/rules/rules_file.hpp"

#include "edited_rules.hpp"
#include "user_folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

namespace ghostreef {
namespace {

TEST(ShippedRules, HaveTheValuesOfTheirFilesInFormatOne) {
    for (std::string_view const name : {"gentle", "six", "abyss"}) {
        RuleSet const shipped = load_rules(name, checkout());
        RuleSet const old =
            parse_rules(contents_of(sample_file(fmt::format("{}-1.toml", name))), "old");
        EXPECT_EQ(shipped.fingerprint, old.fingerprint) << name;
        EXPECT_TRUE(shipped.values->cast == old.values->cast) << name;
    }
}

TEST(ShippedRules, ShoalDiffersFromSixOnlyInItsGhostsTargets) {
    Rules shoal = *load_rules("shoal", checkout()).values;
    RuleSet const six = load_rules("six", checkout());
    EXPECT_NE(fingerprint_of(shoal), six.fingerprint);
    for (std::size_t role = 0; role < shoal.cast.size(); ++role) {
        shoal.cast[role].scatter = six.values->cast.at(role).scatter;
        shoal.cast[role].chase = six.values->cast.at(role).chase;
    }
    EXPECT_EQ(fingerprint_of(shoal), six.fingerprint);
}

TEST(RulesFile, SecondsAndTilesBecomeTicksAndUnits) {
    RuleSet const rules = test_rules("quirky");
    EXPECT_THAT(rules.values->waves.at(1).lengths, testing::ElementsAre(300, 1320, 180, 36'000, 1));
    EXPECT_EQ(rules.values->bonus.stay, 720);
    EXPECT_EQ(rules.values->player.turn_gain, 320);
}

TEST(RulesFile, TheFingerprintFollowsTheValuesAndNotTheirSpelling) {
    auto const fingerprint = [](std::string const& text) {
        return parse_rules(text, "my.toml").fingerprint;
    };
    std::string const six = fingerprint(six_toml());
    std::string with_cr = six_toml();
    std::ranges::replace(with_cr, '\n', '\r');
    EXPECT_EQ(fingerprint("\xEF\xBB\xBF" + with_cr), six);
    EXPECT_EQ(fingerprint(six_toml_with("lives = 3", "lives\u00A0=3.0 # caf\xE9")), six);
    EXPECT_EQ(fingerprint(six_toml_with("= \"table\"", "= 'Table'")), six);
    EXPECT_NE(fingerprint(six_toml_with("lives = 3", "lives = 4")), six);
}

TEST(RulesFile, IsFoundByItsPath) {
    TemporaryFolder folder;
    Path const file = folder.write("easy.toml", six_toml_with("lives = 3", "lives = 9"));
    RuleSet const rules = load_rules(shown(file), checkout());
    EXPECT_EQ(rules.name, "easy");
    EXPECT_EQ(rules.values->lives, 9);
    EXPECT_THAT(
        [] { load_rules("sux", checkout()); },
        testing::ThrowsMessage<UserError>(testing::HasSubstr("give six, gentle, abyss, shoal or")));
}

TEST(RulesFile, ShowsTheLineWithACaret) {
    EXPECT_EQ(rules_refusal("format = 1\nlives = 0\n"),
              "my.toml:2:9: error: 'lives' must be a whole number from 1 to 99\n"
              "lives = 0\n"
              "        ^");
}

TEST(RulesFile, RefusesBadToml) {
    expect_rules_mistake("seconds = 12", "seconds = 9,5", "expected a comment or whitespace");
    expect_rules_mistake("power_dot = 100", "dot = 50", "cannot redefine");
}

TEST(RulesFile, RefusesAValueOfTheWrongKind) {
    for (std::string const value : {"\"3\"", "2.5", "true", "nan", "1e300"}) {
        expect_rules_mistake("lives = 3", "lives = " + value, "'lives' must be a whole number");
    }
    expect_rules_mistake("corners = true", "corners = 1", "must be true or false");
    expect_rules_mistake("= \"table\"", "= \"smart\"", R"(one of "table", "straight-line")");
    expect_rules_mistake("[90, 210]", "70", "'bonus.after_dots' must be a list");
    expect_rules_mistake("{ from_level = 1, seconds = [9, 15, 8, 20, 8, 25, 6, 30, 6] }", "7",
                         "a table");
}

TEST(RulesFile, RefusesAValueOutOfRange) {
    for (std::string const value : {"0", "-1", "inf", "nan", "true"}) {
        expect_rules_mistake("seconds = 12", "seconds = " + value, "from 0.017 to 3600");
    }
    expect_rules_mistake("500,    76", "500,   151", "'player speed' must be a whole number");
    expect_rules_mistake("format = 2", "format = 3", "newer than this ghostreef");
}

TEST(RulesFile, RefusesABadRow) {
    expect_rules_mistake("500,    76,", "500,", "a list of 13 values");
    expect_rules_mistake("from_level = 1, seconds", "from_level = 2, seconds",
                         "1 in the first row");
    expect_rules_mistake("from_level = 10, seconds", "from_level = 2, seconds", "must be higher");
}

TEST(RulesFile, NamesAMisspeltUnknownOrMissingKey) {
    expect_rules_mistake("revive_tiles", "revive_tile",
                         "is 'revive_tile' meant to be 'revive_tiles'?");
    expect_rules_mistake("dot = 10", "dots = 5\ndot = 10",
                         "unknown key 'dots'; did you mean 'dot'");
    expect_rules_mistake("[points]\ndot = 10", "[points]", "'points.dot' is missing; add it");
}

TEST(RulesFile, DoesNotTakeAGoodKeyForAMissingOneMisspelt) {
    EXPECT_THAT(rules_refusal(six_toml_with("lives = 3", "")),
                testing::HasSubstr("'lives' is missing; add it"));
    EXPECT_THAT(
        rules_refusal(replaced(contents_of(sample_file("six-1.toml")), "[pinky]", "[rosy_one]")),
        testing::HasSubstr("'pinky' is missing; add it"));
}

TEST(RulesFile, RefusesAKeyDeepEnoughToOverflowTheStack) {
    std::string key;
    for (int depth = 0; depth < 50'000; ++depth) key += "a.";
    EXPECT_THAT(rules_refusal(key + "a = 1"), testing::HasSubstr("limit of 16 parts"));
}

} // namespace
} // namespace ghostreef
