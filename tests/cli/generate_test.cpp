#include "program.hpp"

#include "ghostreef/base/old_names.hpp"

namespace ghostreef {
namespace {

using Generate = Program;

/// Release 1 wrote the same file but for its author.
std::string as_release_1_wrote(std::string map) {
    std::string const author = "author: Ghost Reef\n";
    return map.replace(map.find(author), author.size(),
                       "author: " + std::string{old::program} + '\n');
}

TEST_F(Generate, WritesAReefThatPassesTheChecks) {
    EXPECT_EQ(run("generate --shape reef --seed 6 -o a.txt").status, 0);
    EXPECT_THAT(file("a.txt"), testing::StartsWith("name: Reef 6\nauthor: Ghost Reef\n"));
    EXPECT_EQ(file("a.txt"), output_of("generate --shape reef --seed 6"));
    Json const map = json_of("check a.txt");
    EXPECT_EQ(map["width"], 39);
    EXPECT_EQ(map["height"], 21);
    EXPECT_EQ(map["power_dots"], 5);
    EXPECT_EQ(map["problems"], Json::array());
}

TEST_F(Generate, IsAReefByDefault) {
    EXPECT_EQ(output_of("generate --seed 6"), output_of("generate --shape reef --seed 6"));
    EXPECT_THAT(output_of("generate --shape tall --seed 6"),
                testing::StartsWith("name: Endless 6\n"));
}

TEST_F(Generate, NamesTheShapesWhenGivenAnother) {
    expect_refusal("generate --shape round", 2, "reef");
}

TEST_F(Generate, ReplacesAnUntouchedMapOfEitherShapeAndNoEditedOne) {
    folder.write("a.txt", output_of("generate --seed 6"));
    EXPECT_EQ(run("generate --shape reef --seed 7 -o a.txt").status, 0);
    EXPECT_EQ(run("generate --shape reef --seed 8 -o a.txt").status, 0);
    std::string edited = file("a.txt");
    EXPECT_THAT(edited, HasSubstr("Reef 8"));

    edited[edited.find("..")] = 'o';
    folder.write("a.txt", edited);
    expect_refusal("generate --shape reef -o a.txt", 1, "has been edited");
    EXPECT_EQ(file("a.txt"), edited);
}

TEST_F(Generate, ReplacesAnUntouchedMapFromRelease1) {
    folder.write("a.txt", as_release_1_wrote(output_of("generate --seed 6")));
    EXPECT_EQ(run("generate --seed 7 -o a.txt").status, 0);
    EXPECT_EQ(file("a.txt"), output_of("generate --seed 7"));
}

} // namespace
} // namespace ghostreef
