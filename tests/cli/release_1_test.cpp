#include "program.hpp"

namespace ghostreef {
namespace {

/// Files from release 1 give the same games. The expected values are its own output.
class Release1 : public Program {
protected:
    Release1() {
        Path const tests = checkout().shipped / "tests";
        folder.write("lagoon.txt", contents_of(tests / "fixtures" / "lagoon.txt"));
        for (char const* const name : {"six-1.toml", "options.toml"}) {
            folder.write(name, contents_of(tests / "store" / "samples" / name));
        }
    }

    std::string const trace =
        "sim lagoon.txt --rules six-1.toml --level 5 --pilot none --ticks 300 --trace";
};

TEST_F(Release1, ItsFilesGiveTheSameTrace) {
    EXPECT_EQ(json_lines_of(trace).back(), Json::parse(R"(
        {"tick":300,"phase":"play","level":5,"score":70,"lives":3,"dots":130,"bait":[1,1],
        "players":[{"x":7,"y":15,"heading":"left"}],
        "player":{"x":7,"y":15,"heading":"left"},"ghosts":[{"name":"shark","x":23.46875,"y":1,
        "heading":"right","mode":"scatter","target":[24,1]},{"name":"eel","x":9.0734375,"y":1,
        "heading":"left","mode":"scatter","target":[1,1]},{"name":"crab","x":12.25,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"shrimp","x":16.75,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"squid","x":15.25,"y":10,
        "heading":"up","mode":"house","target":null},{"name":"puffer","x":21,"y":10.46875,
        "heading":"down","mode":"scatter","target":null}]})"));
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
