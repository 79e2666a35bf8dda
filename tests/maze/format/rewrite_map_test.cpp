#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"

#include <gtest/gtest.h>

#include <functional>
#include <string>

namespace ghostreef {
namespace {

/// The file after `edit`, which must also read as the edited map.
std::string rewritten(std::string const& file, std::function<void(Map&)> const& edit) {
    Map const before = read_map(file).maze.map;
    Map after = before;
    edit(after);
    std::string text = rewrite_map(file, before, after);
    EXPECT_TRUE(read_map(text).maze.map == after) << text;
    return text;
}

void add_power_dot(Map& map) {
    map.cells[{2, 1}] = Cell::power_dot;
}

TEST(RewriteMap, KeepsCommentsTitleAndKeysAsTheyWereTyped) {
    std::string const head = "# Pond\n// mine\nColour:  #00FF00\nmood: calm\n\n#####\n// middle\n";
    EXPECT_EQ(rewritten(head + "#P.G#\n#####\n// end\n", add_power_dot),
              head + "#PoG#\n#####\n// end\n");
}

TEST(RewriteMap, ChangesAddsAndRemovesKeys) {
    auto const edit = [](Map& map) {
        map.name = "Lake";
        map.author = "";
        map.color = {1, 2, 3};
        map.no_up = {{2, 1}};
    };
    EXPECT_EQ(rewritten("Pond\nauthor: A\nno-up: 1,1\ncolour: #00ff00\nno-up: 2,1\n\n"
                        "#####\n#P.G#\n#####\n",
                        edit),
              "Pond\nno-up: 2,1\ncolor: #010203\nname: Lake\n\n#####\n#P.G#\n#####\n");
}

TEST(RewriteMap, GrowsAndShrinksTheGridAboveTheLastComment) {
    std::string const low = "####\n#P.#\n####\n// end\n";
    std::string const tall = "####\n#P.#\n#..#\n####\n// end\n";
    EXPECT_EQ(rewritten(low, [&](Map& map) { map = read_map(tall).maze.map; }), tall);
    EXPECT_EQ(rewritten(tall, [&](Map& map) { map = read_map(low).maze.map; }), low);
}

TEST(RewriteMap, TurnsALegendIntoACommentOnlyIfItWouldMisreadTheNewGrid) {
    EXPECT_EQ(rewritten("legend: W=# C=P\nWWWWW\nWC..W\nWWWWW\n", add_power_dot),
              "legend: W=# C=P\n#####\n#Po.#\n#####\n");
    EXPECT_EQ(rewritten("legend: o=. -=_\n######\n#Poo-#\n######\n", add_power_dot),
              "// legend: o=. -=_\n######\n#Po. #\n######\n");
}

TEST(RewriteMap, TurnsASpreadsheetIntoPlainText) {
    EXPECT_EQ(rewritten("Pond,,,,\n\"author: B, A\",,,,\n// mine,,,,\n"
                        "#,#,#,#,#\n#,P,,.,#\n#,#,#,#,#\n",
                        add_power_dot),
              "Pond\nauthor: B, A\n// mine\n#####\n#Po.#\n#####\n");
}

} // namespace
} // namespace ghostreef
