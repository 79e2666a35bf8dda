#include "program.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// What was written against release 1 keeps working. The expected values are its own output.
class Release1 : public Program {
protected:
    Release1() {
        Path const tests = checkout().shipped / "tests";
        folder.write("lagoon.txt", contents_of(tests / "fixtures" / "lagoon.txt"));
        for (char const* const name : {"six-1.toml", "options.toml"}) {
            folder.write(name, contents_of(tests / "store" / "samples" / name));
        }
    }

    /// The result of a run that says one line about an old name.
    Json with_one_notice(std::string const& arguments) {
        Outcome const outcome = run(arguments + " --json");
        EXPECT_EQ(outcome.status, 0) << arguments;
        EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
        EXPECT_THAT(outcome.err, HasSubstr("'classic' no longer ship"));
        return Json::parse(outcome.out);
    }

    std::string const trace =
        "sim lagoon.txt --rules six-1.toml --level 5 --pilot none --ticks 300 --trace";
};

TEST_F(Release1, ItsCommandGivesItsJson) {
    program.replace_filename("pacman6");
    EXPECT_EQ(json_lines_of(trace).back(), Json::parse(R"(
        {"tick":300,"phase":"play","level":5,"score":70,"lives":3,"dots":130,"apple":[1,1],
        "players":[{"x":7,"y":15,"heading":"left"}],
        "pacman":{"x":7,"y":15,"heading":"left"},"ghosts":[{"name":"blinky","x":23.46875,"y":1,
        "heading":"right","mode":"scatter","target":[24,1]},{"name":"pinky","x":9.0734375,"y":1,
        "heading":"left","mode":"scatter","target":[1,1]},{"name":"inky","x":12.25,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"clyde","x":16.75,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"greendy","x":15.25,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"friendy","x":21,"y":10.46875,
        "heading":"down","mode":"scatter","target":null}]})"));
    EXPECT_THAT(output_of("--version"), testing::StartsWith("pacman6 "));
}

TEST_F(Release1, TheNewCommandGivesTheSameUnderNewNames) {
    Json const now = json_lines_of(trace).back();
    program.replace_filename("pacman6");
    Json before = json_lines_of(trace).back();
    before["player"] = before["pacman"];
    before["bait"] = before["apple"];
    before.erase("pacman");
    before.erase("apple");
    int slot = 0;
    for (char const* const id : {"shark", "eel", "crab", "shrimp", "squid", "puffer"}) {
        before["ghosts"][slot++]["name"] = id;
    }
    EXPECT_EQ(now, before);
}

TEST_F(Release1, FilesAndASeedGiveTheSameGame) {
    EXPECT_EQ(json_of("sim lagoon.txt --rules six-1.toml --level 5 --seed 7 --pilot random"),
              Json::parse(R"(
        {"seed":7,"score":1020,"level":5,"lives":0,"ticks":2585,"end":"game-over",
        "hash":"0cb95fbd3a5adc7b"})"));
    folder.write("keys.txt",
                 "130 press up\n200 release up\n201 press right\n330 press up\n420 press left\n");
    EXPECT_EQ(json_of("sim lagoon.txt --rules options.toml --level 15 --seed 8 --inputs keys.txt"),
              Json::parse(R"(
        {"seed":8,"score":70,"level":15,"lives":0,"ticks":1944,"end":"game-over",
        "hash":"a5b3710235b9ca3f"})"));
}

TEST_F(Release1, ClassicMeansTheReefAndTheGentleRules) {
    EXPECT_EQ(with_one_notice("sim classic --pilot random"), json_of("sim reef --pilot random"));
    EXPECT_EQ(with_one_notice("sim --rules classic --pilot random"),
              json_of("sim --rules gentle --pilot random"));
    EXPECT_EQ(with_one_notice("check Classic"), json_of("check reef"));
    std::string const tiles = " --from 1,1 --to 3,1";
    EXPECT_EQ(with_one_notice("solve route classic" + tiles), json_of("solve route reef" + tiles));
    EXPECT_EQ(run("render classic -o a.png").status, 0);
    expect_refusal("classic", 1, "no display was found");
    expect_refusal("edit classic", 1, "no display was found");
}

TEST_F(Release1, AUsersOwnClassicWins) {
    folder.write("data/ghostreef/maps/classic.txt", file("lagoon.txt"));
    EXPECT_EQ(json_of("check classic")["name"], "Lagoon");
}

TEST_F(Release1, ItsDataFolderIsUsedInPlaceUntilThereIsANewOne) {
    folder.write("data/pacman6/maps/mine.txt", file("lagoon.txt"));
    EXPECT_EQ(json_of("check mine")["name"], "Lagoon");
    EXPECT_FALSE(exists(folder.path() / "data" / "ghostreef"));

    folder.write("data/ghostreef/assets/font.ttf", "installed here, but never played");
    EXPECT_EQ(json_of("check mine")["name"], "Lagoon");

    remove_all(folder.path() / "data" / "ghostreef" / "assets");
    EXPECT_EQ(run("check mine").status, 1);
}

TEST_F(Release1, WithoutItsDataFolderTheNewOneIsMade) {
    output_of("check reef");
    EXPECT_TRUE(is_directory(folder.path() / "data" / "ghostreef"));
    EXPECT_FALSE(exists(folder.path() / "data" / "pacman6"));
}

} // namespace
} // namespace ghostreef
