#include "desk.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/profile/puzzle_progress.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/view/editor/editor_kit.hpp"
#include "ghostreef/view/editor/editor_view.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

constexpr std::string_view quiet_map = "// Mine\nghosts: none\n#######\n#...P.#\n#######\n";
constexpr int half_a_second = 30;

class LevelMaking : public testing::Test {
protected:
    void play(int level) {
        desk.dive({setup_for(load_sound_maze(file), "plain", level), file});
        desk.wait(50);
    }

    Desk desk;
    Path file = desk.home.write("mine.txt", quiet_map);
};

TEST_F(LevelMaking, SavingTheMapRestartsTheLevelOnItEvenInAPause) {
    play(4);
    desk.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    desk.home.write("mine.txt", deadly_map);
    desk.wait(half_a_second);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_RETURN});
    desk.wait(3);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.mode->maps().front().cells, maze_from(deadly_map).map.cells);
    EXPECT_EQ(game.level, 4);
    EXPECT_EQ(game.recording.ticks, 3);
}

TEST_F(LevelMaking, SavingAGhostsPictureRestartsItsDive) {
    Path const pack = desk.home.path() / "pack";
    copy(checkout().shipped / "tests/fixtures/night-watch", pack);
    desk.launch(PlayDive{pack, 0});
    std::string const redrawn = contents_of(pack / "guard.png") + "again";
    desk.home.write("pack/guard.png", redrawn);
    desk.wait(half_a_second);
    for (int card = 0; card < 8; ++card) {
        desk.tap({SDL_SCANCODE_SPACE});
        desk.wait(half_a_second);
    }
    EXPECT_EQ(desk.saved_game().setup.rules.values->cast.back().picture->png, redrawn);
}

TEST_F(LevelMaking, AReloadKeepsAGameThatHasClearedALevelAndEntersNoScore) {
    desk.home.write("mine.txt", "ghosts: none\n######\n#...P#\n######\n");
    play(1);
    desk.wait(350);
    desk.home.write("mine.txt", deadly_map);
    desk.wait(half_a_second);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.terminate();
    std::vector<std::int64_t> points;
    for (Path const& saved : list_saved_games(desk.folders))
        points.push_back(load_replay(saved).score);
    EXPECT_THAT(points, testing::UnorderedElementsAre(30, 0));
    EXPECT_THAT(desk.scores(), testing::IsEmpty());
}

TEST_F(LevelMaking, AReloadInThePauseAfterTheFirstLevelKeepsTheGameToo) {
    desk.home.write("mine.txt", "ghosts: none\n######\n#...P#\n######\n");
    play(1);
    desk.wait(110);
    desk.home.write("mine.txt", deadly_map);
    desk.wait(half_a_second);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.terminate();
    EXPECT_THAT(list_saved_games(desk.folders), testing::SizeIs(2));
}

TEST_F(LevelMaking, ATourThatIsWoundBackALevelWatchesThatLevelsMap) {
    Path const first = desk.home.write("user/maps/a.txt", "ghosts: none\n######\n#...P#\n######\n");
    GameSetup setup = setup_for(load_sound_maze(first));
    setup.mode = tour_of(
        {load_sound_maze(first), load_sound_maze(desk.home.write("user/maps/b.txt", quiet_map))});
    desk.dive({.setup = setup, .practice = true});
    for (int second = 0; second < 7; ++second) {
        desk.wait(ticks_per_second);
        desk.tap({SDL_SCANCODE_RETURN});
    }
    ASSERT_EQ(load_replay(list_saved_games(desk.folders).at(0)).score, 30);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(300);
    send_key(SDL_SCANCODE_Z, false);
    desk.home.write("user/maps/a.txt", deadly_map);
    desk.wait(half_a_second);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(3);
    EXPECT_EQ(desk.saved_game().setup.maze(1).map.cells, maze_from(deadly_map).map.cells);
}

TEST_F(LevelMaking, ABrokenSaveShowsItsErrorsAndKeepsTheGame) {
    play(1);
    Pixels const before = Desk::pixels();
    desk.home.write("mine.txt", "#####\n#...#\n#####\n");
    testing::internal::CaptureStderr();
    desk.wait(half_a_second);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("mine.txt:1:1: error"));
    EXPECT_FALSE(Desk::pixels() == before);
    EXPECT_EQ(desk.saved_game().recording.ticks, 50 + half_a_second);
}

TEST_F(LevelMaking, ANewFileCanBePickedWithoutARestart) {
    desk.launch(ShowNewGame{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.home.write("user/maps/red.txt", quiet_map);
    desk.wait(60);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_UP,
              SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_EQ(desk.saved_game().setup.mode->maps().front().name, "red");
}

TEST_F(LevelMaking, TheEditorPaintsWithKeysAndMouseAndSavesThePlainText) {
    desk.launch(EditMap{file});
    desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_4, SDL_SCANCODE_SPACE, SDL_SCANCODE_LEFT,
              SDL_SCANCODE_DELETE, SDL_SCANCODE_Z});
    desk.tap({SDL_SCANCODE_H});
    desk.click(editor_field.centre().x - 64, editor_field.centre().y, SDL_BUTTON_RIGHT);
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    EXPECT_EQ(contents_of(file), "// Mine\nghosts: none\n#######\n# .oP #\n#######\n");
}

TEST_F(LevelMaking, ThePaletteTakesAClickAndTheMenuLeavesTheMapInView) {
    desk.launch(EditMap{file});
    desk.click(brush_button(3).centre().x, brush_button(3).centre().y);
    desk.click(editor_field.centre().x, editor_field.centre().y);
    Pixels const map = Desk::pixels(editor_field);
    Pixels const palette = Desk::pixels(editor_side);
    desk.tap({SDL_SCANCODE_ESCAPE});
    EXPECT_TRUE(Desk::pixels(editor_field) == map);
    EXPECT_FALSE(Desk::pixels(editor_side) == palette);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_THAT(contents_of(file), testing::HasSubstr("#..oP.#"));
}

TEST_F(LevelMaking, OneKeyPlaysTheDrawingAndComesBackWithNothingKept) {
    desk.launch(EditMap{file});
    desk.tap({SDL_SCANCODE_LEFT});
    Pixels const editor = Desk::pixels();
    desk.tap({SDL_SCANCODE_P});
    desk.wait(150);
    EXPECT_FALSE(Desk::pixels() == editor);
    desk.tap({SDL_SCANCODE_P});
    EXPECT_TRUE(Desk::pixels() == editor);
    EXPECT_TRUE(std::filesystem::is_empty(desk.folders.user));
}

TEST_F(LevelMaking, ClosingTheWindowAsksBeforeWorkIsLost) {
    desk.launch(EditMap{file});
    desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE});
    desk.window_event(SDL_WINDOWEVENT_CLOSE);
    ASSERT_TRUE(desk.is_running());
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(desk.is_running());
    EXPECT_THAT(contents_of(file), testing::HasSubstr("#.. P.#"));
}

TEST_F(LevelMaking, ASignalRescuesTheDrawingAndLeavesTheFile) {
    desk.launch(EditMap{file});
    desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE});
    desk.terminate();
    EXPECT_EQ(contents_of(file), quiet_map);
    EXPECT_THAT(contents_of(desk.folders.user / "maps/mine.txt"), testing::HasSubstr("#.. P.#"));
}

TEST_F(LevelMaking, APuzzleReloadsAndKeepsItsBestSolution) {
    desk.home.write("mine.txt", "#####\n#P E#\n#####\n");
    desk.launch(PlayPuzzle{load_puzzle(file), file});
    desk.home.write("mine.txt", "######\n#P  E#\n######\n");
    desk.wait(half_a_second);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_LEFT, SDL_SCANCODE_Z, SDL_SCANCODE_UP,
              SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    PuzzleProgress const progress{desk.folders,
                                  [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
    EXPECT_EQ(progress.best(load_puzzle(file).map), 3);
}

} // namespace
} // namespace ghostreef
