#include "program.hpp"
#include "support/short_dives.hpp"
#include "support/zip_bytes.hpp"

#include <sstream>

namespace ghostreef {
namespace {

class Packs : public Program {
protected:
    Packs() {
        std::vector<ZipEntry> const files{
            {"cold/pack.toml",
             "name = 'Cold Water'\n[[dive]]\nmap = 'b.txt'\nzone = 'Top'\nlives = 7\nlevel = 2\n"
             "par_seconds = 3\n[[dive]]\nmap = 'a.txt'\n"},
            {"cold/a.txt", ambush_map},
            {"cold/b.txt", stroll_map(9)}};
        for (ZipEntry const& entry : files) folder.write(entry.name, entry.bytes);
        folder.write("cold.zip", zip_bytes(files));
        folder.write("data/ghostreef/maps/known.zip", zip_bytes(files));
    }

    std::vector<Json> failed_check_of(std::string const& pack) {
        Outcome const outcome = run("check --json " + pack);
        EXPECT_EQ(outcome.status, 1);
        std::istringstream output{outcome.out};
        std::vector<Json> lines;
        for (std::string line; std::getline(output, line);) lines.push_back(Json::parse(line));
        return lines;
    }
};

TEST_F(Packs, SimPlaysADiveOfAFolderAZipOrAKnownPack) {
    Json const won = json_of("sim --pack cold --dive 1 --pilot none");
    EXPECT_EQ(won["end"], "won");
    EXPECT_EQ(won["stars"], 2);
    EXPECT_EQ(won["lives"], 7);
    EXPECT_EQ(won["level"], 2);
    for (std::string const pack : {"cold/", "cold/pack.toml", "cold.zip", "known", "'cold water'"})
        EXPECT_EQ(json_of("sim --dive 1 --pilot none --pack " + pack), won) << pack;

    Json const lost = json_of("sim --pack cold --dive 2 --pilot none --seed 5");
    EXPECT_EQ(lost["end"], "game-over");
    EXPECT_EQ(lost["stars"], 0);
    EXPECT_EQ(lost["seed"], 5);
    EXPECT_FALSE(json_of("sim cold/b.txt --ticks 500").contains("stars"));
    EXPECT_THAT(output_of("sim --pack cold --dive 1 --games 2"), HasSubstr("2 won"));
}

TEST_F(Packs, ADivesReplayVerifiesWithoutItsPack) {
    Json const played = json_of("sim --pack cold --dive 1 --record a.replay");
    remove_all(folder.path() / "cold");
    Json const verdict = json_of("replay a.replay");
    for (auto const& [key, value] : played.items()) EXPECT_EQ(verdict[key], value) << key;
    EXPECT_EQ(verdict["pack"], "Cold Water");
    EXPECT_EQ(verdict["dive"], 1);
}

TEST_F(Packs, CheckPrintsTheSignatureThatStarsAreFiledUnder) {
    folder.write("one/a.txt", stroll_map());
    Json const signature = json_of("check one")["signature"];
    EXPECT_THAT(signature.get<std::string>(), testing::SizeIs(16));
    std::string const table = "[[dive]]\nmap = 'a.txt'\nwas = [" + signature.dump() + "]\n";
    folder.write("one/pack.toml", table + "par_seconds = 9");
    EXPECT_EQ(json_of("check one")["signature"], signature);
    folder.write("one/pack.toml", table + "lives = 9");
    EXPECT_NE(json_of("check one")["signature"], signature);
}

TEST_F(Packs, CheckGivesAnObjectADiveInOrder) {
    for (std::string const pack : {"cold", "cold.zip", "known"}) {
        std::vector<Json> const dives = json_lines_of("check --json " + pack);
        ASSERT_EQ(dives.size(), 2U);
        EXPECT_EQ(dives[0]["name"], "b");
        EXPECT_EQ(dives[0]["zone"], "Top");
        EXPECT_EQ(dives[0]["dots"], 9);
        EXPECT_EQ(dives[1]["dive"], 2);
        EXPECT_EQ(dives[1]["ok"], true);
    }
    EXPECT_THAT(run("check cold").out, HasSubstr("cold: ok: Cold Water, 2 dives"));
}

TEST_F(Packs, CheckNamesEachProblemsFileAndLine) {
    folder.write("cold/pack.toml",
                 "nmae = 'x'\n[[dive]]\nmap = 'a.txt'\nlives = 0\n[[dive]]\nmap = 'b.txt'\n");
    std::vector<Json> const lines = failed_check_of("cold");
    std::string const manifest = shown(Path{"cold"} / "pack.toml");
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(lines[0]["ok"], false);
    EXPECT_EQ(lines[0]["problems"][0]["file"], manifest);
    EXPECT_EQ(lines[0]["problems"][0]["line"], 4);
    EXPECT_EQ(lines[1]["ok"], true);
    EXPECT_EQ(lines[2]["file"], manifest);
    EXPECT_EQ(lines[2]["problems"][0]["line"], 1);
    EXPECT_THAT(run("check cold").err, HasSubstr(manifest + ":4:9: error: 'lives'"));

    expect_refusal("sim --pack cold --dive 1", 1, manifest + ":4:9: error:");
    EXPECT_EQ(run("sim --pack cold --dive 2").status, 0);

    folder.write("cut.zip", "PK\3\4");
    EXPECT_THAT(failed_check_of("cut.zip").at(0)["problems"][0]["message"], HasSubstr("cut short"));
}

TEST_F(Packs, RenderDrawsADiveAsItsMap) {
    output_of("render --pack cold.zip --dive 2 -o dive.png");
    output_of("render cold/a.txt -o map.png");
    EXPECT_TRUE(file("dive.png") == file("map.png"));
}

TEST_F(Packs, TheDailyIsADescentWithTheDatesSeedAndSubmarine) {
    std::string const sim = "sim --pilot random --ticks 600 ";
    EXPECT_EQ(json_of(sim + "--daily --date 2027-01-31 --record a.replay"),
              json_of(sim + "--mode descent --seed 20270131 --submarine dart"));
    EXPECT_EQ(json_of("replay a.replay")["daily_descent"], "2027-01-31");
    EXPECT_GT(json_of(sim + "--daily")["seed"], 20'000'000);
}

TEST_F(Packs, ClashingFlagsAreBadUsage) {
    for (std::string const other : {"reef", "--mode tour", "--rules six", "--level 2", "--daily"}) {
        expect_refusal("sim --pack cold --dive 1 " + other, 2, "excludes");
        expect_refusal("play --pack cold " + other, 2, "excludes");
    }
    expect_refusal("sim --pack cold", 2, "--pack requires --dive");
    expect_refusal("play --dive 1", 2, "--dive requires --pack");
    expect_refusal("sim --pack cold --dive 0", 2, "--dive");
    expect_refusal("play --daily --seed 1", 2, "excludes");
    expect_refusal("sim --daily --games 2", 2, "excludes");
    expect_refusal("sim --date 2027-01-31", 2, "--date requires --daily");
    expect_refusal("sim --daily --date 2027-02-30", 2, "is not a date");
    expect_refusal("render -o a.png", 2, "MAP");
    expect_refusal("render reef --pack cold --dive 1 -o a.png", 2, "excludes");
}

TEST_F(Packs, BadInputIsNamedBeforeAWindowIsTried) {
    expect_refusal("play --pack colt", 1, "there is no pack");
    expect_refusal("play --pack cold --dive 3", 1,
                   "there is no dive 3 in 'Cold Water'; its last is dive 2");
    expect_refusal("play --pack cold/a.txt", 1, "neither a folder nor a zip");
    expect_refusal("sim cold.zip", 1, "cold.zip is a pack");
    expect_refusal("cold.zip --level 2", 1, "cold.zip is a pack");
    for (char const* const arguments :
         {"play --pack cold", "--pack known --dive 2", "cold.zip", "--daily"})
        expect_refusal(arguments, 1, "no display was found");
}

} // namespace
} // namespace ghostreef
