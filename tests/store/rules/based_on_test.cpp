#include "edited_rules.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/session/winnable.hpp"

namespace ghostreef {
namespace {

RuleSet based_on(std::string_view base, std::string const& more = "") {
    return parse_rules(fmt::format("based_on = \"{}\"\n{}", base, more), "my.toml");
}

void expect_refusal(std::string const& text, int line, std::string const& cause) {
    EXPECT_THAT(rules_refusal(text),
                testing::AllOf(testing::StartsWith(fmt::format("my.toml:{}:", line)),
                               testing::HasSubstr(cause)))
        << text;
}

/// `more` starts at line 2.
void expect_refused_descent(std::string const& more, int line, std::string const& cause) {
    expect_refusal("based_on = 'descent'\n" + more, line, cause);
}

/// `more` starts at line 7.
void expect_refused_fitting(std::string const& more, int line, std::string const& cause) {
    expect_refusal("based_on = 'six'\n[[fitting]]\nid = 'horn'\nname = 'Horn'\nline = 'Loud.'\n"
                   "look = 'bell'\n" +
                       more,
                   line, cause);
}

TEST(BasedOn, AloneIsItsBase) {
    for (std::string_view const name : shipped_rules)
        EXPECT_EQ(based_on(name).fingerprint, load_rules(name, checkout()).fingerprint);
    EXPECT_EQ(based_on("Descent").fingerprint, descent_rules().fingerprint);
    EXPECT_FALSE(descent_rules().warning);
}

TEST(BasedOn, ChangesOnlyWhatItNames) {
    RuleSet const own =
        based_on("six", "[points]\ndot = 20\n[[ghost]]\nid = 'EEL'\ncolor = '#010203'");
    EXPECT_EQ(own.fingerprint,
              parse_rules(six_toml_with("dot = 10", "dot = 20"), "my").fingerprint);
    EXPECT_EQ(own.values->cast.at(1).color, (Rgb{1, 2, 3}));
}

TEST(BasedOn, ItsTextStandsAlone) {
    RuleSet const own = based_on("descent", "[[ghost]]\nid = 'eel'\nname = 'Угорь \"#1\" \\ 🐟'");
    EXPECT_THAT(own.text, testing::Not(testing::HasSubstr("based_on")));
    RuleSet const again = parse_rules(own.text, "again");
    EXPECT_EQ(again.fingerprint, own.fingerprint);
    EXPECT_TRUE(again.values->cast == own.values->cast);
}

TEST(BasedOn, NamesWhatIsWrongWithIt) {
    expect_refusal("\nbased_on = 'my-other.toml'", 2, "a file of your own, copy it");
    expect_refusal("\nbased_on = 6", 2, "text in quotes");
    expect_refusal("\nbased-on = 'six'", 2, "is 'based-on' meant to be 'based_on'");
    expect_refusal("format = 1\nbased_on = 'six'", 2, "needs 'format = 2'");
    expect_refusal("format = 3\nbased_on = 'six'", 1, "is newer");
    expect_refusal("extends = 'six'", 1, "begin the file with based_on");
    expect_refusal("[[ghost]]\nid = 'eel'\nbased_on = 'six'", 1, "begin the file with based_on");
    expect_refusal("based_on = 'six'\nlive = 5", 2, "did you mean 'lives'");
    expect_refusal("based_on = 'six'\n[[ghosts]]\nid = 'eel'", 2, "[[ghost]], which has no 's'");
    for (auto const& [line, cause] : {std::pair{"lives = 5", "move it above the first table"},
                                      {"seconds = 5", "the keys here are chase, colour,"},
                                      {"name = Eel", "text goes in straight quotes"},
                                      {"name = “Eel”", "text goes in straight quotes"}})
        expect_refusal(fmt::format("based_on = 'six'\n[[ghost]]\nid = 'eel'\n{}", line), 4, cause);
    expect_refusal("based_on = 'six'\n[[ghost]]\nid = 'new'\nname = 'New'", 2, "or a 'picture'");
    expect_refusal("based_on = 'six'\n[ghost]\nid = 'eel'", 2, "with [[ghost]]");
    expect_refusal("based_on = 'six'\n[[ghost]]\nid = 'eel'\nsped_percent = 90", 4,
                   "did you mean 'speed_percent'");
    expect_refusal("based_on = 'six'\n[[ghost]]\nid = 'eel'\n[[ghost]]\nid = 'eel'", 5,
                   "earlier row");
}

TEST(BasedOn, PlacesAFaultOfInheritedValuesInTheFile) {
    expect_refused_descent("\n[[ghost]]\nid = 'squid'\nroused = { by = 'key' }", 3,
                           "(it comes from 'based_on')");
    expect_refused_descent("\n[[ghost]]\nid = 'leviathan'\nlength = 0", 3,
                           "for a ghost with a 'length'");
    expect_refusal("\nbased_on = 'descent'\n[[fitting]]\nid = 'ink'\nname = 'Ink'\nline = ''\n"
                   "look = 'ink'\nwake_tiles = 1",
                   2, "'descent.tools' has 'ink'");
}

TEST(LongGhost, ABadValueGetsItsLineAndCause) {
    for (auto const& [value, cause] :
         {std::pair{"length = 25", "from 0 to 24"},
          {"speed_percent = 9", "from 10 to 200"},
          {"phases = [{ length = 0 }]", "from 1 to 24"},
          {"phases = [{ lenght = 3 }]", "did you mean 'length'"},
          {"phases = [{ chase = { target = 'bait' } }]", "gone once it is eaten"},
          {"phases = [{ call = 3 }]", "text in quotes"},
          {"phases = [12]", "must be a table"},
          {"phases = [{}, {}, {}, {}, {}, {}, {}, {}, {}]", "0 to 8 values"},
          {"fears_flare = false", "never reaches its 'phases'"},
          {"roused = { by = 'key', seconds = 0 }", "must be a number"}})
        expect_refused_descent(std::string{"[[ghost]]\nid = 'leviathan'\n"} + value, 4, cause);
}

TEST(LongGhost, IsPreyOnlyIfItFearsAFlare) {
    std::string const map =
        "goal: ghosts 1\nghosts: eel\nair: 60\n#######\n#Po...#\n#.###.#\n#....G#\n#######\n";
    PlayTerms const terms{based_on("six", "[[ghost]]\nid = 'eel'\nlength = 4")};
    CheckedMap const read = read_map(map, {}, terms.rules.values->ghost_ids());
    EXPECT_THAT(read.problems, testing::IsEmpty());
    EXPECT_FALSE(check_winnable(read, terms));
    RuleSet const fearless =
        based_on("six", "[[ghost]]\nid = 'eel'\nlength = 4\nfears_flare = false");
    EXPECT_FALSE(read_map(map, {}, fearless.values->ghost_ids()).ok());
}

TEST(FittingRow, ABadOneGetsItsLineAndCause) {
    expect_refused_fitting("", 2, "'horn' does nothing");
    expect_refused_fitting("magnet = 2", 7, "did you mean 'magnet_tiles'");
    expect_refused_fitting("magnet_tiles = 11", 7, "from 0 to 10");
    expect_refused_fitting("speed_percent = 1.5", 7, "from 25 to 400");
    expect_refused_fitting("shape = 'brick'", 7, "\"minnow\"");
    expect_refused_fitting("wake_tiles = 2\ncost = 1", 2, "'fitting.when' is missing");
    expect_refused_fitting("when = 'press'", 2, "'fitting.does' is missing");
    expect_refused_fitting("when = 'never'", 7, "\"near-miss\"");
    expect_refused_fitting("when = 'run'\ndoes = 'charge'", 2, "'fitting.pearls' is missing");
    for (auto const& [values, cause] :
         {std::pair{"does = 'charge'\nseconds = 2", "no use with does = \"charge\""},
          {"does = 'hold'\ntiles = 2\nseconds = 2", "no use with does = \"hold\""},
          {"does = 'charge'\npearls = 2", "no use with when = \"press\""},
          {"does = 'dash'\nseconds = 5", "to 4"},
          {"does = 'drill'\ntiles = 0", "from 1 to 40"},
          {"does = 'charge'\ncost = 4", "from 0 to 3"},
          {"does = 'charge'\nrest_seconds = 601", "to 600"}})
        expect_refused_fitting(std::string{"when = 'press'\n"} + values, 9, cause);
}

TEST(FittingRow, ChangesTheFingerprintOnlyByWhatItDoes) {
    auto const with_magnet = [](int tiles) {
        return based_on("six", fmt::format("[[fitting]]\nid = 'magnet'\nname = 'Mine'\nline = ''\n"
                                           "look = 'bell'\nmagnet_tiles = {}",
                                           tiles))
            .fingerprint;
    };
    int const usual = descent_rules().values->fitting("magnet")->traits.magnet_tiles;
    EXPECT_EQ(with_magnet(usual), based_on("six").fingerprint);
    EXPECT_NE(with_magnet(usual + 1), based_on("six").fingerprint);
}

TEST(DescentTable, ABadValueGetsItsLineAndCause) {
    for (auto const& [value, cause] :
         {std::pair{"open_percent = 0", "from 1 to 100"},
          {"reefs = []", "1 to 16 values"},
          {"reefs = [{ zone = 'A', water = 'kelp', ghosts = ['ray'] }]", "has 'ray'"},
          {"reefs = [{ zone = 'A', water = 'kelp', ghosts = [], vault = 1 }]", "mean 'vaults'"},
          {"reefs = [{ zone = 'A', water = 'kelp', ghosts = [], whirlpools = 3 }]", "0 to 2"},
          {"passives = ['flash']", "has 'flash', which is not one of"},
          {"tools = ['ink', 'ink']", "'ink' twice"},
          {"riches = 'gold'", "has 'gold'"},
          {"second_rewards = ['surface']", "\"riches\""},
          {"hull = { look = 'brick' }", "\"flash\""},
          {"hazard = [{ id = 'dark', light = 100 }]", "0 to 99"},
          {"submarine = [{ id = 'dart', tool = 'keel' }]", "has 'keel'"},
          {"submarine = [{ id = 'mine' }]", "'descent.submarine.name' is missing"},
          {R"(lair = "#####\n#..G#\n#####")", "at its line 1, the submarine has no start"},
          {R"(lair = "#####\n#P.E#\n#####")", "is a puzzle"},
          {R"(lair = "lamp: ink\n#####\n#P.G#\n#####")", "brings its own"}})
        expect_refused_descent(std::string{"[descent]\n"} + value, 3, cause);
    expect_refusal("based_on = 'six'\n[descent]\nopen_percent = 50", 2,
                   "'descent.reefs' is missing");
}

TEST(DescentTable, PassesOnAWarningOfItsLair) {
    Problem const warning = based_on("descent", R"(descent.lair = "aire: 9\n#####\n#P.G#\n#####")")
                                .warning.value_or(Problem{});
    EXPECT_EQ(warning.place.line, 2);
    EXPECT_THAT(warning.message, testing::HasSubstr("did you mean 'air'"));
}

} // namespace
} // namespace ghostreef
