#include "ghostreef/store/maps/map_catalogue.hpp"

#include "support/fixtures.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace ghostreef {
namespace {

class MapCatalogue : public testing::Test {
protected:
    static constexpr char const* playable = "#####\n#P.G#\n#####\n";
    static constexpr char const* broken = "#####\n#..G#\n#####\n";
    static constexpr char const* puzzle = "####\n#PE#\n####\n";

    Path ship(Path const& name, std::string const& text = playable) {
        return root.write("shipped/maps" / name, text);
    }
    Path save(Path const& name, std::string const& text = playable) {
        return root.write("user/maps" / name, text);
    }
    static auto refuses_with(std::string const& words) {
        return testing::ThrowsMessage<UserError>(testing::HasSubstr(words));
    }

    TemporaryFolder root;
    Folders folders{root.path() / "shipped", root.path() / "user"};
};

TEST_F(MapCatalogue, ListsBothFoldersInFileNameOrderWhateverTheCase) {
    std::vector<Path> const files{save("a.lay"), ship("B.TXT"), save("c.txt"), ship("d.txt")};
    EXPECT_EQ(list_maps(folders), files);
}

TEST_F(MapCatalogue, LeavesOutWhatEditorsAndSystemsLeaveBehind) {
    for (char const* const name : {"._a.txt", "a.txt~", "a.txt.swp", "a.png", "old.txt/a.txt"}) {
        ship(name);
    }
    EXPECT_THAT(list_maps(folders), testing::IsEmpty());
}

TEST_F(MapCatalogue, NeedsNoUserFolder) {
    Path const file = ship("a.txt");
    EXPECT_THAT(list_maps({folders.shipped, {}}), testing::ElementsAre(file));
}

TEST_F(MapCatalogue, FindsAMapByPathFileNameOrName) {
    Path const file = save("pond.txt", std::string{"name: Duck Pond\n"} + playable);
    for (char const* const name : {"pond", "POND", "pond.txt", "duck pond"}) {
        EXPECT_EQ(find_map(name, folders), file) << name;
    }
    Path const elsewhere = root.write("any.csv", playable);
    EXPECT_EQ(find_map(shown(elsewhere), folders), elsewhere);
}

TEST_F(MapCatalogue, AUsersMapNeverTakesAShippedName) {
    save("pond.lay");
    Path const shipped = ship("pond.txt");
    EXPECT_EQ(find_map("pond", folders), shipped);
    EXPECT_EQ(list_maps(folders).size(), 2U);
}

TEST_F(MapCatalogue, SaysWhyAMapIsNotFound) {
    ship("pond.txt");
    ship("castle.txt");
    EXPECT_THAT([&] { find_map("pnod", folders); }, refuses_with("nearest known map is 'pond'"));
    EXPECT_THAT([&] { find_map(shown(root.path()), folders); }, refuses_with("is a folder"));
}

TEST_F(MapCatalogue, AnUnreadableFileIsABrokenMap) {
    CheckedMap const checked = load_map(root.path() / "gone.txt");
    EXPECT_EQ(checked.maze.map.name, "gone");
    ASSERT_FALSE(checked.ok());
    EXPECT_THAT(checked.first_error()->message, testing::HasSubstr("cannot read"));
}

TEST_F(MapCatalogue, AHugeFileIsRefusedWithTheLimit) {
    Path const file = save("huge.txt", std::string(max_map_bytes + 1, '#'));
    EXPECT_THAT([&] { load_sound_maze(file); }, refuses_with("limit of 1 MiB"));
}

TEST_F(MapCatalogue, ABrokenMapIsRefusedWithItsFileAndLine) {
    Path const file = save("bad.txt", broken);
    EXPECT_THAT([&] { load_sound_maze(file); },
                refuses_with("bad.txt:1:1: error: the submarine has no"));
}

TEST_F(MapCatalogue, APuzzleIsNoGameOfDots) {
    EXPECT_THAT([&] { single_mode(maze_from(puzzle)); }, refuses_with("is a puzzle"));
}

TEST_F(MapCatalogue, TheTourTakesThePlayableMapsInTurnAndGoesRoundAgain) {
    ship("a.txt");
    ship("b.txt", broken);
    ship("c.txt", puzzle);
    save("d.txt");
    GameSetup const tour{mode_for(tour_kind, {}, folders), {}};
    EXPECT_EQ(tour.maze(1).map.name, "a");
    EXPECT_EQ(tour.maze(2).map.name, "d");
    EXPECT_EQ(tour.maze(3).map.name, "a");
}

TEST_F(MapCatalogue, ATourNeedsAPlayableMap) {
    ship("b.txt", broken);
    EXPECT_THAT([&] { mode_for(tour_kind, {}, folders); }, refuses_with("no playable map"));
}

TEST(ListMaps, ListsAFolderOnceThatIsBothShippedAndTheUsers) {
    EXPECT_EQ(list_maps({checkout().shipped, checkout().shipped / "."}), list_maps(checkout()));
}

} // namespace
} // namespace ghostreef
