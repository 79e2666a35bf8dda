#include "ghostreef/store/packs/pack.hpp"

#include "ghostreef/store/rules/rules_file.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

using PackToml = PackMaker;

TEST_F(PackToml, WithoutOneMapsPlayInNaturalOrder) {
    std::vector<ZipEntry> const files{{"10.txt", stroll_map()}, {"b.LAY", stroll_map()},
                                      {"2.txt", stroll_map()},  {"A.TXT", stroll_map()},
                                      {"README.txt", "Hello"},  {"cover.png", "PNG"}};
    for (Pack const& pack : {folder_of(files), zip_of(files)}) {
        EXPECT_THAT(dives_of(pack), ElementsAre("2", "10", "A", "b"));
        EXPECT_EQ(pack.name, pack.path.stem());
        EXPECT_EQ(pack.error(), "");
    }
}

TEST_F(PackToml, GivesOrderAndTerms) {
    Pack const pack = pack_with(
        "name = 'Cold Water'\nauthor = 'Zoë'\nending = '''\nUp\nagain.\n'''\n" +
        dive_table("c.txt",
                   "zone = 'Shallows'\nrules = 'Gentle'\nlevel = 2\nlives = 7\npar_seconds = 70") +
        dive_table("a.txt"));
    EXPECT_EQ(pack.manifest(),
              (PackManifest{"Cold Water",
                            "Zoë",
                            "Up\nagain.",
                            {{"c.txt", "Shallows", "Gentle", 2, 7, 70}, {"a.txt"}}}));
    GameSetup const first = setup_of_dive(pack, 0);
    EXPECT_EQ(*first.dive(), (DiveTerms{7, 70, "Cold Water", 1}));
    EXPECT_EQ(first.level, 2);
    EXPECT_EQ(first.rules.fingerprint, load_rules("gentle", folders).fingerprint);
    GameSetup const second = setup_of_dive(pack, 1);
    EXPECT_EQ(*second.dive(), (DiveTerms{3, std::nullopt, "Cold Water", 2}));
    EXPECT_EQ(second.level, 1);
    EXPECT_EQ(second.rules.name, default_rules);
    EXPECT_EQ(pack.dives[1].file, pack.path / "a.txt");
    EXPECT_EQ(pack_name(pack.path), "Cold Water");
}

TEST_F(PackToml, MayGiveOnlyAName) {
    Pack const pack = pack_with("name = 'Named'");
    EXPECT_EQ(pack.name, "Named");
    EXPECT_THAT(dives_of(pack), ElementsAre("a", "b", "c"));
}

TEST_F(PackToml, RulesMayBeAFileOfThePack) {
    RuleSet const quirky = test_rules("quirky");
    Pack const pack = pack_with(dive_table("a.txt", "rules = 'rules/Own.toml'") +
                                    dive_table("b.txt", "rules = 'top'"),
                                {{"rules/own.toml", quirky.text}, {"top.toml", quirky.text}});
    EXPECT_EQ(setup_of_dive(pack, 0).rules.fingerprint, quirky.fingerprint);
    EXPECT_EQ(setup_of_dive(pack, 1).rules.fingerprint, quirky.fingerprint);
}

TEST_F(PackToml, ABrokenDiveCarriesItsErrorAndTheRestPlay) {
    std::vector<ZipEntry> const files{{"bad.txt", "######\n#P?.G#\n######\n"},
                                      {"puzzle.txt", "#####\n#P E#\n#####\n"},
                                      {"stranger.txt", "ghosts: kraken\n#####\n#P.G#\n#####\n"},
                                      {"bad.toml", "\nformat = 'two'"}};
    for (auto const& [table, error] : std::vector<std::pair<std::string, std::string>>{
             {dive_table("bad.txt"), "bad.txt, line 2: "},
             {dive_table("puzzle.txt"), "puzzle.txt, line 1: it has an exit"},
             {dive_table("stranger.txt"), "stranger.txt, line 1: "},
             {dive_table("gone.txt"), "pack.toml, line 5: there is no file 'gone.txt' in the pack"},
             {dive_table("b"),
              "pack.toml, line 5: there is no file 'b' in the pack; did you mean 'b.txt'?"},
             {dive_table(""), "pack.toml, line 5: 'map' must name a file"},
             {"[[dive]]\nlevel = 2\n", "pack.toml, line 4: 'map' is missing"},
             {"[[dive]]\nmpa = 'b.txt'\n", "pack.toml, line 5: 'map' is missing; is 'mpa' meant"},
             {"[[dive]]\nmap = 2\n", "pack.toml, line 5: 'map' must be text"},
             {dive_table("b.txt", "lives = 0"),
              "pack.toml, line 6: 'lives' must be a whole number from 1 to 99"},
             {dive_table("b.txt", "level = '2'"),
              "pack.toml, line 6: 'level' must be a whole number"},
             {dive_table("b.txt", "par_seconds = -1"), "pack.toml, line 6: 'par_seconds' must be"},
             {dive_table("b.txt", "par_second = 9"),
              "pack.toml, line 6: unknown key 'par_second'; did you mean 'par_seconds'?"},
             {dive_table("b.txt", "par = 9"),
              "pack.toml, line 6: unknown key 'par'; did you mean 'par_seconds'?"},
             {dive_table("b.txt", "name = 'Bay'"), "pack.toml, line 6: 'name' is a key of the "
                                                   "whole pack; put it above the first [[dive]], "
                                                   "or write 'name:' in the dive's map"},
             {dive_table("b.txt", "ending = 'Bye'"),
              "pack.toml, line 6: 'ending' is a key of the whole pack"},
             {dive_table("b.txt", "rules = 'gentel'"),
              "pack.toml, line 6: there are no rules 'gentel'"},
             {dive_table("b.txt", "rules = 'bad.toml'"), "bad.toml, line 2: 'format' must be"}}) {
        Pack const pack = pack_with(dive_table("a.txt") + table + dive_table("c.txt"), files);
        EXPECT_THAT(dives_of(pack), ElementsAre("a", StartsWith(error), "c"));
        ASSERT_EQ(pack.dives[1].problems.size(), 1U) << error;
        EXPECT_NE(pack.dives[1].maze.map.name, "");
        EXPECT_EQ(pack.error(), "");
    }
}

TEST_F(PackToml, OneMistakeHidesNoOther) {
    Pack const pack = pack_with("name = 4\nauther = 'Zoë'\n" + dive_table("a.txt") +
                                dive_table("b.txt", "lives = 0\nlevle = 2\nlevel = 0"));
    auto const lines_of = [](std::vector<PackProblem> const& problems) {
        std::vector<int> lines(problems.size());
        std::ranges::transform(problems, lines.begin(),
                               [](PackProblem const& found) { return found.problem.place.line; });
        return lines;
    };
    EXPECT_THAT(lines_of(pack.problems), ElementsAre(1, 2, 1))
        << "the last says that c.txt is no dive";
    EXPECT_THAT(dives_of(pack), ElementsAre("a", HasSubstr("lives")));
    EXPECT_THAT(lines_of(pack.dives[1].problems), ElementsAre(8, 9, 10));
    EXPECT_THAT(describe_problems(pack.problems, "p"),
                HasSubstr(shown(Path{"p"} / "pack.toml") + ":2:1: error: unknown key 'auther'"));
}

TEST_F(PackToml, OneThatDoesNotTellItsDivesStopsThePack) {
    expect_refused(pack_with("name = 'x'\n\n[[dive]\n"), "pack.toml, line 3: ");
    expect_refused(pack_with("[dive]\nmap = 'a.txt'"), "must be written [[dive]]");
    expect_refused(pack_with("[[dive]]\nmap = \"maps\\a.txt\""), "write / between folders");
    expect_refused(folder_of({{"cover.png", "PNG"}}), "it holds no map");
}

TEST_F(PackToml, TheUsualSlipsAreToldHowToBeMended) {
    for (std::string const value :
         {"Cold", "first.txt", "trench", "north", "1.txt", "“Cold”", "70s", "1:30"})
        expect_refused(pack_with("name = " + value), "text goes in straight quotes");
    expect_refused(pack_with("name = \"Cold\n"), "end the text with a quote");
    expect_refused(pack_with("[[dive]]\nmap = \"maps\\up.txt\""), "write / between folders");
    expect_refused(pack_with("name: Cold"), "write a key as in");
    expect_refused(folder_of({{"a.txt", stroll_map()}, {"Pack.toml.txt", "name = 'Cold'"}}),
                   "'Pack.toml.txt' must be called 'pack.toml'");
}

TEST_F(PackToml, ItsTextIsOnlyText) {
    Pack const pack = pack_with(R"(name = "a\u001b[2J{}")"
                                "\n"
                                R"(ending = "b\u001b\u0000")");
    for (unsigned char const byte : pack.name + pack.ending)
        EXPECT_TRUE(byte >= ' ' && byte != 0x7f);
    EXPECT_THAT(pack.name, testing::EndsWith("[2J{}"));
}

} // namespace
} // namespace ghostreef
