#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/editing/draft.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "user_folder.hpp"

#include <chrono>
#include <fstream>

namespace ghostreef {
namespace {

class MapFiles : public UserFolder {
protected:
    static Map with_power_dot(Map map) {
        map.cells[{2, 1}] = Cell::power_dot;
        return map;
    }
    void save_in_place(std::string const& text) const {
        std::ofstream{file, std::ios::binary} << text;
    }

    /// The name of the map that the watch finds, or what else it finds.
    static std::string news_from(MapWatch& watch) {
        std::optional<CheckedMap> const saved = watch.look();
        if (!saved) return "nothing";
        return saved->ok() ? saved->maze.map.name : "errors";
    }

    std::string grid = "#####\n#P.G#\n#####\n";
    Path file = root.write("elsewhere/pond.txt", grid);
};

TEST_F(MapFiles, SavingKeepsCommentsAndWindowsLineEndsEveryTime) {
    save_in_place("// mine\r\nPond\r\n#####\r\n#P.G#\r\n#####\r\n");
    MapDocument document{folders, file};
    Map map = with_power_dot(document.map());
    EXPECT_EQ(document.save(map).file, file);
    map.author = "Ada";
    document.save(map);
    EXPECT_EQ(contents_of(file), "// mine\r\nPond\r\nauthor: Ada\r\n#####\r\n#PoG#\r\n#####\r\n");
}

TEST_F(MapFiles, AReadOnlyMapIsSavedInTheUsersFolderOverNoOther) {
    Path const taken = root.write("maps/pond.txt", "another");
    permissions(file, std::filesystem::perms::owner_read);
    MapDocument document{folders, file};
    Map const map = with_power_dot(document.map());
    Path const copy = folders.user / "maps" / "pond-2.txt";
    EXPECT_EQ(document.save(map).file, copy);
    EXPECT_EQ(document.save(map).file, copy);
    EXPECT_TRUE(load_map(copy).maze.map == map);
    EXPECT_EQ(contents_of(file), grid);
    EXPECT_EQ(contents_of(taken), "another");
}

TEST_F(MapFiles, ANewMapsNameCannotLeadOutOfTheUsersFolder) {
    MapDocument document{folders, std::nullopt};
    Map map = document.map();
    map.name = "../A/b";
    EXPECT_EQ(document.save(map).file, folders.user / "maps" / "a-b.txt");
}

TEST_F(MapFiles, ANewMapsFileKeepsTheAccentsOfItsName) {
    MapDocument document{folders, std::nullopt};
    Map map = document.map();
    map.name = "Việt été!";
    EXPECT_EQ(document.save(map).file, folders.user / "maps" / path_from_utf8("việt-été.txt"));
}

TEST_F(MapFiles, SavingAsRenamesOnlyAMapWithNoNameOfItsOwn) {
    MapDocument document{folders, std::nullopt};
    document.save_as(document.map(), document.file_called("Cove.TXT"));
    EXPECT_EQ(load_map(folders.user / "maps/Cove.txt").maze.map.name, "Cove");
    Map map = document.map();
    map.name = "Deep water";
    document.save_as(map, document.file_called("second"));
    EXPECT_EQ(load_map(folders.user / "maps/second.txt").maze.map.name, "Deep water");
}

TEST_F(MapFiles, SavingAsNeverReplacesWhatIsNoMap) {
    MapDocument document{folders, file};
    Path const letter = document.file_called("letter");
    std::ofstream{letter, std::ios::binary} << "Dear Ana\n";
    EXPECT_THROW(document.save_as(document.map(), letter), UserError);
    EXPECT_EQ(contents_of(letter), "Dear Ana\n");
    EXPECT_EQ(document.file(), file);
}

TEST_F(MapFiles, ADocumentKnowsAnothersSaveFromItsOwn) {
    MapDocument document{folders, file};
    document.save(with_power_dot(document.map()));
    EXPECT_FALSE(document.changed_on_disk());
    save_in_place(grid);
    EXPECT_TRUE(document.changed_on_disk());
}

TEST_F(MapFiles, MistakesThatSavingWouldWipeOutAreNotOpened) {
    for (std::string const& text :
         {replaced(grid, "G", "?"), "color: red\n" + grid, std::string{"A letter, not a map"}}) {
        save_in_place(text);
        EXPECT_THROW(MapDocument(folders, file), UserError) << text;
    }
}

TEST_F(MapFiles, ALayoutWithNumberedStartsOpensToBeGivenAStart) {
    save_in_place("%%%%%%%\n%1...2%\n%%%%%%%\n");
    EXPECT_EQ(MapDocument(folders, file).map().cells.width(), 7);
}

TEST_F(MapFiles, AGridThatTheFormatCannotHoldIsRefusedRatherThanChanged) {
    MapDocument document{folders, file};
    Draft draft{document.map()};
    draft.paint({0, 0}, {4, 0}, Cell::tunnel, Symmetry::none);
    EXPECT_THAT([&] { document.save(draft.map()); },
                testing::ThrowsMessage<UserError>(testing::HasSubstr("top row")));
    EXPECT_EQ(contents_of(file), grid);
}

TEST_F(MapFiles, AnyUnfinishedDrawingOpensAgainAsItWasSaved) {
    Random random{6};
    for (int round = 0; round < 8; ++round) {
        save_in_place(write_map(lagoon_maze().map));
        MapDocument document{folders, file};
        Draft draft{document.map()};
        for (int stroke = 0; stroke < 12; ++stroke) {
            auto const any_tile = [&] { return Tile{random.below(26), 1 + random.below(16)}; };
            Tile const from = any_tile();
            Tile const to = stroke % 2 == 0 ? from : any_tile();
            char const cell =
                cell_characters()[random.below(static_cast<int>(cell_characters().size()))];
            draft.paint(from, to, static_cast<Cell>(cell),
                        round % 2 == 0 ? Symmetry::left_right : Symmetry::none);
            if (stroke == 8) draft.resize(10 + 12 * round, 10 + 12 * round);
            document.save(draft.map());
            ASSERT_TRUE(MapDocument(folders, file).map() == draft.map()) << contents_of(file);
        }
    }
}

TEST_F(MapFiles, AWatchSeesASaveInPlaceOnceItIsWritten) {
    MapWatch watch{file};
    EXPECT_EQ(news_from(watch), "nothing");
    save_in_place("");
    EXPECT_EQ(news_from(watch), "nothing");
    save_in_place("Lake\n" + grid);
    EXPECT_EQ(news_from(watch), "Lake");
    EXPECT_EQ(news_from(watch), "nothing");
}

TEST_F(MapFiles, AWatchSeesEverySaveByRename) {
    MapWatch watch{file};
    for (std::string const name : {"Lake", "Pool"}) {
        rename(file, folders.user / "backup");
        EXPECT_EQ(news_from(watch), "nothing");
        rename(root.write("new", fmt::format("{}\n{}", name, grid)), file);
        EXPECT_EQ(news_from(watch), name);
    }
}

TEST_F(MapFiles, AWatchReportsABrokenSaveOnceAndThenItsRepair) {
    MapWatch watch{file};
    save_in_place(replaced(grid, "P", "."));
    EXPECT_EQ(news_from(watch), "errors");
    EXPECT_EQ(news_from(watch), "nothing");
    save_in_place(grid);
    EXPECT_EQ(news_from(watch), "pond");
}

TEST_F(MapFiles, TheCacheReadsAgainOnlyWhatChanged) {
    MapCache cache;
    EXPECT_EQ(cache.get(file).maze.map.name, "pond");
    EXPECT_FALSE(cache.forget_changed());
    save_in_place("Lake\n" + grid);
    last_write_time(file, last_write_time(file) + std::chrono::seconds{5});
    EXPECT_EQ(cache.get(file).maze.map.name, "pond");
    EXPECT_TRUE(cache.forget_changed());
    EXPECT_EQ(cache.get(file).maze.map.name, "Lake");
    remove(file);
    EXPECT_TRUE(cache.forget_changed());
    EXPECT_FALSE(cache.get(file).ok());
}

TEST_F(MapFiles, AMapLeadsBackToItsKnownFile) {
    Path const known = folders.shipped_maps() / "hooks.txt";
    MapFinder finder{folders};
    EXPECT_EQ(finder.file_of(load_map(known).maze.map), known);
    EXPECT_EQ(finder.file_of(tiny_puzzle()), std::nullopt);
}

} // namespace
} // namespace ghostreef
