#include "ghostreef/store/maps/map_catalogue.hpp"
#include "support/fixtures.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace ghostreef {
namespace {

TEST(MapOrder, CountsAsPeopleDo) {
    TemporaryFolder root;
    std::vector<Path> files;
    for (char const* const name :
         {"2.txt", "a.txt", "a0.txt", "a1.txt", "A2.txt", "a2-9.txt", "a2-10.txt", "a03.txt",
          "a10.txt", "a99999999999999999999999.txt", "ab.txt"}) {
        files.push_back(root.write(Path{"user/maps"} / name, "#####\n#P.G#\n#####\n"));
    }
    EXPECT_EQ(list_maps({root.path() / "shipped", root.path() / "user"}), files);
}

} // namespace
} // namespace ghostreef
