#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using HelpedPuzzles = UserFolder;

TEST_F(HelpedPuzzles, AreWrittenAndReadAsTheGoldenFile) {
    PuzzleProgress{folders, complain}.record_helped(tiny_puzzle(), 2);
    EXPECT_EQ(stored("puzzles.json"), contents_of(sample_file("puzzles-helped.json")));
    PuzzleProgress const later{folders, complain};
    EXPECT_EQ(later.best_helped(tiny_puzzle()), 2);
    EXPECT_EQ(later.best(tiny_puzzle()), std::nullopt);
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(HelpedPuzzles, LoseTheirMarkToALongerSolutionWithoutHintsFromAnyWindow) {
    PuzzleProgress first{folders, complain};
    PuzzleProgress second{folders, complain};
    first.record_helped(tiny_puzzle(), 2);
    second.record(tiny_puzzle(), 4);
    first.record_helped(tiny_puzzle(), 2);
    EXPECT_EQ(first.best_helped(tiny_puzzle()), std::nullopt);
    EXPECT_EQ(first.best(tiny_puzzle()), 4);
    EXPECT_EQ(stored("puzzles.json"), contents_of(sample_file("puzzles.json")));
}

TEST_F(HelpedPuzzles, AreTriedAgainOnExitIfTheyCouldNotBeSaved) {
    Path const obstacle = root.write("blocked", "");
    folders.user = obstacle / "user";
    {
        PuzzleProgress progress{folders, complain};
        progress.record_helped(tiny_puzzle(), 2);
        EXPECT_FALSE(complaints.empty());
        remove(obstacle);
    }
    EXPECT_EQ(PuzzleProgress(folders, complain).best_helped(tiny_puzzle()), 2);
}

} // namespace
} // namespace ghostreef
