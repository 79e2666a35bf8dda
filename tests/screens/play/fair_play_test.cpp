#include "desk.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

TEST(AskingForMinds, HoldsTheGameAndCostsNothingIfDeclined) {
    for (SDL_Scancode const answer : {SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE}) {
        Desk desk;
        desk.dive({setup_for(lagoon_maze())});
        desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_TAB});
        desk.wait(20);
        desk.tap({answer});
        desk.wait(10);
        Replay const game = desk.saved_game();
        EXPECT_EQ(game.recording.ticks, 10);
        EXPECT_FALSE(game.notes.assisted);
    }
}

TEST(AskingForMinds, HappensOnceAGame) {
    Desk desk;
    desk.dive({setup_for(lagoon_maze())});
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_TAB});
    desk.wait(10);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, 10);
    EXPECT_TRUE(game.notes.assisted);
}

TEST(AskingForMinds, DoesNotHappenInPractice) {
    Desk desk;
    desk.dive({.setup = setup_for(lagoon_maze()), .practice = true});
    desk.tap({SDL_SCANCODE_TAB});
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST(AskingForMinds, CostsTheNextGameNothing) {
    Desk desk;
    desk.dive({setup_for(lagoon_maze())});
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}); // Restart.
    desk.wait(10);
    EXPECT_FALSE(desk.saved_game().notes.assisted);
}

TEST(AHint, MarksTheSolutionEvenAfterUndoUntilThereIsOneWithout) {
    Desk desk;
    Path const file = desk.home.write("mine.txt", "#####\n#P E#\n#####\n");
    Maze const maze = load_puzzle(file);
    auto const progress = [&] {
        return PuzzleProgress{desk.folders,
                              [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
    };
    desk.launch(PlayPuzzle{maze, file});
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_H, SDL_SCANCODE_Z, SDL_SCANCODE_RIGHT,
              SDL_SCANCODE_RIGHT});
    EXPECT_EQ(progress().best_helped(maze.map), 2);
    EXPECT_EQ(progress().best(maze.map), std::nullopt);

    desk.tap({SDL_SCANCODE_R, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_EQ(progress().best_helped(maze.map), std::nullopt);
    EXPECT_EQ(progress().best(maze.map), 2);
}

TEST(TheTour, TakesInTheUsersMapsOnlyOnRequest) {
    auto const maps_played = [](bool asks) {
        Desk desk;
        desk.home.write("user/maps/mine.txt", deadly_map);
        desk.launch(ShowNewGame{&tour_kind});
        if (asks) {
            desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                      SDL_SCANCODE_UP});
        }
        desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
        desk.wait(2);
        return desk.saved_game().setup.mode->maps().size();
    };
    std::size_t const shipped = mode_for(tour_kind, {}, checkout())->maps().size();
    EXPECT_EQ(maps_played(false), shipped);
    EXPECT_EQ(maps_played(true), shipped + 1);
}

TEST(ContinueList, ShowsWhenEachGameWasSaved) {
    Desk desk;
    for (int game = 0; game < 2; ++game) {
        desk.dive({setup_for(lagoon_maze())});
        desk.wait(2);
        desk.terminate();
    }
    constexpr Rect second_row{42, 144, 388, 50};
    desk.launch(Page::saved_games);
    Pixels const today = Desk::pixels(second_row);
    desk.terminate();

    Path const older = list_saved_games(desk.folders).at(1);
    last_write_time(older, last_write_time(older) - std::chrono::hours{24});
    desk.launch(Page::saved_games);
    EXPECT_FALSE(Desk::pixels(second_row) == today);
}

} // namespace
} // namespace ghostreef
