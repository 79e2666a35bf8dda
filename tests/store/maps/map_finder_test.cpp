#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/maps/map_watch.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(MapFinder, ReadsNoFileTwiceAndFollowsAnEdit) {
    TemporaryFolder root;
    Path const first = root.write("user/maps/a.txt", "#####\n#P.G#\n#####\n");
    Path const second = root.write("user/maps/b.txt", "######\n#P..G#\n######\n");
    Map const before = load_map(first).maze.map;
    MapFinder finder{{root.path() / "game", root.path() / "user"}};
    EXPECT_EQ(finder.file_of(load_map(second).maze.map), second);

    root.write("user/maps/a.txt", "#######\n#P...G#\n#######\n");
    Map const after = load_map(first).maze.map;
    EXPECT_EQ(finder.file_of(after), std::nullopt);
    EXPECT_EQ(finder.file_of(before), first);
    finder.note_edit(before, after);
    EXPECT_EQ(finder.file_of(after), first);
}

} // namespace
} // namespace ghostreef
