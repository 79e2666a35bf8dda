#include "program.hpp"
#include "support/short_dives.hpp"

namespace ghostreef {
namespace {

using BottleCommand = Program;
using ClipCommand = Program;

TEST_F(BottleCommand, OpensAsTextOrFileWithTheFieldsOfAVerifiedReplay) {
    output_of("sim --pack expedition --dive 2 --pilot keen --record a.replay");
    std::string line = output_of("bottle make a.replay --name Ana");
    folder.write("chat.txt", "Beat this:\r\n" + line.substr(0, 50) + "\r\n" + line.substr(50));
    line.pop_back();
    Json expected = json_of("replay a.replay --verify --json");
    expected.erase("file");
    expected["name"] = "Ana";
    for (std::string const& source : {line, std::string{"chat.txt"}}) {
        Json const opened = json_of("bottle open " + source + " --json");
        for (auto const& field : expected.items())
            EXPECT_EQ(opened[field.key()], field.value()) << field.key();
        EXPECT_EQ(opened["matches"]["dive"], 2);
    }
    EXPECT_THAT(output_of("bottle open chat.txt"), testing::HasSubstr("(Assisted)"));
    expect_refusal("bottle open " + line.substr(0, 80), 1, "is cut");
    expect_refusal("bottle open lost.bottle", 1, "lost.bottle");
    expect_refusal("play --race " + line + " --seed 2", 2, "--race");
}

TEST_F(BottleCommand, PrintsALinkThatItOpens) {
    std::string const bottle = output_of("bottle make reef");
    std::string link = output_of("bottle make reef --site https://example.org/reef/");
    EXPECT_EQ(link, "https://example.org/reef/#" + bottle);
    folder.write("link.bottle", link);
    link.pop_back();
    EXPECT_EQ(output_of("bottle open '" + link + "'"), output_of("bottle open link.bottle"));
    expect_refusal("play --race '" + link + "'", 1, "only a map");
    expect_refusal("bottle make reef --site example.org", 2, "https://");
}

TEST_F(BottleCommand, CarriesAMapAlone) {
    folder.write("cove.txt", "name: Cove\n" + stroll_map());
    folder.write("cove.bottle", output_of("bottle make cove.txt"));
    folder.write("copy.txt", output_of("bottle open cove.bottle"));
    EXPECT_EQ(json_of("check copy.txt --json")["name"], "Cove");
    expect_refusal("play --race cove.bottle", 1, "only a map");
    EXPECT_THAT(output_of("bottle make reef"), testing::StartsWith("GhostReefV1"));
    expect_refusal("replay cove.bottle --verify", 1, "is a bottle, not a replay");
    folder.write("own.txt", "lamp: lure\n" + stroll_map());
    expect_refusal("bottle make own.txt", 1, "without its rules");
}

TEST_F(BottleCommand, VerifiesAReplayAgainstAPackAsItIs) {
    folder.write("cove/a.txt", stroll_map());
    output_of("sim --pack cove --dive 1 --record a.replay");
    output_of("sim --pack cove --dive 1 --seed 2 --record seed.replay");
    output_of("sim cove/a.txt --ticks 9 --record free.replay");
    EXPECT_EQ(json_of("replay a.replay --verify --pack cove --json")["end"], "won");
    expect_refusal("replay seed.replay --verify --pack cove", 1, "it has the seed 2");
    expect_refusal("replay free.replay --verify --pack cove", 1, "free play");
    folder.write("cove/pack.toml", "[[dive]]\nmap = 'a.txt'\nlives = 9\n");
    expect_refusal("replay a.replay --verify --pack cove", 1, "none of its dives");
}

TEST_F(ClipCommand, RefusesWhatItCannotDrawAndReplacesOnlyAGif) {
    output_of("sim --pilot none --ticks 30 --record a.replay");
    output_of("render a.replay -o a.gif");
    std::string const whole = file("a.gif");
    output_of("render a.replay -o a.gif --from 0.25");
    EXPECT_THAT(file("a.gif"), testing::StartsWith("GIF89a"));
    EXPECT_LT(file("a.gif").size(), whole.size());
    output_of("render a.replay -o a.gif --from 0.499");
    expect_refusal("render reef -o b.gif", 1, "a map is drawn into a .png");
    expect_refusal("render a.replay -o b.gif --from 9", 1, "the game lasts 0.50 seconds");
    expect_refusal("render a.replay -o b.gif --from 2 --to 1", 2, "later than");
    expect_refusal("render a.replay -o b.png", 2, ".gif");
    folder.write("notes.gif", "mine");
    expect_refusal("render a.replay -o notes.gif", 1, "is not a GIF");
}

} // namespace
} // namespace ghostreef
