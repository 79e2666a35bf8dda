#include "ghostreef/game/hash.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

TEST(RecordedMaps, SpacedCellsKeepTheGapsThatRelease1Gave) {
    Replay const old = load_replay(sample_file("spaced-cells.replay"));
    for (Replay const& replay : {old, parse_replay(write_replay(old), "saved again")}) {
        EXPECT_EQ(replay.setup.maze(1).width(), 13);
        EXPECT_EQ(hash_of(play_through(replay, "spaced").run().state()), "fe8da4848bb37dd1");
    }
}

} // namespace
} // namespace ghostreef
