#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/replay_file.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "user_folder.hpp"

// These files and values stand for those on people's disks. If one fails, mend the code: see
// docs/replays.md.

namespace ghostreef {
namespace {

TEST(GoldenReplays, PlayOutAsTheyWereRecorded) {
    struct Golden {
        char const* file;
        std::int64_t score;
        std::int64_t ticks;
        char const* hash;
    };
    for (auto const [file, score, ticks, hash] :
         std::vector<Golden>{{"six.replay", 16'040, 7480, "c59fabbee25aa6d2"},
                             {"options.replay", 37'420, 14'000, "e92da1e8e664241c"},
                             {"tour.replay", 9930, 9000, "3ca4b21795daef9b"},
                             {"endless.replay", 8680, 9000, "27723ea47305c932"}}) {
        SCOPED_TRACE(file);
        State const end = play_through(load_replay(sample_file(file)), file).run().state();
        EXPECT_EQ(end.score, score);
        EXPECT_EQ(end.tick, ticks);
        EXPECT_EQ(hash_of(end), hash);
    }
}

std::string fingerprint_of_sample(char const* file) {
    return parse_rules(contents_of(sample_file(file)), file).fingerprint;
}

TEST(GoldenSignatures, OfRulesInFormatOne) {
    EXPECT_EQ(fingerprint_of_sample("six-1.toml"), "4d1c4a3c3510683d");
    EXPECT_EQ(fingerprint_of_sample("gentle-1.toml"), "e9528fdf494fb46e");
    EXPECT_EQ(fingerprint_of_sample("abyss-1.toml"), "558e78214f89e736");
    EXPECT_EQ(fingerprint_of_sample("options.toml"), "94ef5cb869c8c098");
}

TEST(GoldenSignatures, OfMaps) {
    EXPECT_EQ(map_id(lagoon_maze().map), "40657a35aa8151c1");
    EXPECT_EQ(map_id(maze_from("ghosts: friendy blinky greendy clyde inky pinky\nP.G").map),
              "c134bb11cc5858d9");
    EXPECT_EQ(map_id(maze_from("ghosts: none\nfuse: 4\n#P.E#").map), "4f7dbf68a851b768");
}

} // namespace
} // namespace ghostreef
