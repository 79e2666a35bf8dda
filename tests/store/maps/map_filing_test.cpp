#include "ghostreef/store/maps/map_filing.hpp"

#include "ghostreef/maze/model/map_id.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_document.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

class MapFiling : public UserFolder {
protected:
    std::string text = "// Mine\r\nname: Old\r\n#######\r\n#G..P.#\r\n#######\r\n";
    Path file = root.write("maps/old.txt", text);
};

TEST_F(MapFiling, RenamingKeepsTheCommentsTheLineEndsAndTheScores) {
    std::string const id = map_id(load_map(file).maze.map);
    Path const renamed = rename_map(file, "Zoë's Pond", folders);
    EXPECT_EQ(renamed, root.path() / "maps" / path_from_utf8("zoë-s-pond.txt"));
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(contents_of(renamed), replaced(text, "Old", "Zoë's Pond"));
    EXPECT_EQ(map_id(load_map(renamed).maze.map), id);
}

TEST_F(MapFiling, NoFileIsNamedAsADeviceOfWindows) {
    EXPECT_EQ(rename_map(file, "NUL", folders).filename(), "nul-map.txt");
    EXPECT_EQ(file_stem_for("Com1"), "com1-map");
    EXPECT_EQ(file_stem_for("Coma"), "coma");
    MapDocument const document{folders, file};
    EXPECT_EQ(document.file_called("Aux.2.txt").filename(), "Aux-map.2.txt");
    EXPECT_EQ(document.file_called("con cá").filename(), path_from_utf8("con cá.txt"));
}

TEST_F(MapFiling, ANameNeitherLeavesTheFolderNorTakesAnotherMapsFile) {
    Path const other = root.write("maps/up.txt", "another");
    EXPECT_EQ(rename_map(file, "../up", folders), root.path() / "maps" / "up-2.txt");
    EXPECT_EQ(contents_of(other), "another");
}

TEST_F(MapFiling, AChangeOfCaseKeepsTheFile) {
    EXPECT_EQ(rename_map(file, "OLD", folders), file);
    EXPECT_EQ(load_map(file).maze.map.name, "OLD");
}

TEST_F(MapFiling, AnEmptyNameOrAnUnreadableMapChangesNothing) {
    EXPECT_THROW(rename_map(file, "", folders), UserError);
    std::string const broken = replaced(text, "G", "X");
    root.write("maps/old.txt", broken);
    EXPECT_THROW(rename_map(file, "New", folders), UserError);
    EXPECT_EQ(contents_of(file), broken);
}

TEST_F(MapFiling, EveryDeletedMapCanBeFetchedBack) {
    Path const first = delete_map(file, folders);
    root.write("maps/old.txt", "second");
    Path const second = delete_map(file, folders);
    EXPECT_FALSE(exists(file));
    EXPECT_EQ(contents_of(first), text);
    EXPECT_EQ(contents_of(second), "second");
}

TEST_F(MapFiling, TheDefaultMapStays) {
    Folders const copy{root.path() / "game", root.path()};
    Path const reef = root.write("game/maps/reef.txt", text);
    EXPECT_THROW(delete_map(reef, copy), UserError);
    EXPECT_THROW(rename_map(reef, "Mine", copy), UserError);
    EXPECT_EQ(contents_of(reef), text);
}

} // namespace
} // namespace ghostreef
