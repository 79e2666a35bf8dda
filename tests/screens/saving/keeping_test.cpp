#include "desk.hpp"
#include "ghostreef/store/maps/recovery_copy.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "ghostreef/store/replays/saved_games.hpp"
#include "support/short_dives.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

namespace fs = std::filesystem;

TEST(Keeping, AScoreAndItsReplayThatCouldNotBeWrittenAreTriedAgainOnExit) {
    Desk desk;
    desk.dive({setup_for(maze_from(deadly_map))});
    std::vector<Path> const obstacles{desk.folders.user / "scores.json.lock",
                                      desk.home.write("user/replays", "no folder")};
    fs::remove(obstacles.front());
    fs::create_directory(obstacles.front());
    desk.wait(ticks_to_lose);
    ASSERT_FALSE(fs::exists(desk.folders.user / "scores.json"));
    for (Path const& obstacle : obstacles) fs::remove(obstacle);
    desk.terminate();

    ASSERT_THAT(desk.scores(), testing::SizeIs(1));
    Score const score = desk.scores().front();
    EXPECT_EQ(load_replay(high_score_replay_file(desk.folders, score.game)).score, score.points);
    EXPECT_EQ(load_replay(last_game_file(desk.folders)).score, score.points);
    EXPECT_THAT(list_saved_games(desk.folders), testing::IsEmpty());
}

TEST(Keeping, AWonDiveStaysUnderContinueWhileItsStarsCannotBeWritten) {
    Desk desk;
    GameSetup setup = setup_for(maze_from(stroll_map()));
    setup.mode = dive_mode(setup.maze(1).map, {});
    desk.dive({setup});
    fs::remove(desk.folders.user / "dives.json.lock");
    fs::create_directory(desk.folders.user / "dives.json.lock");
    desk.wait(400);
    ASSERT_EQ(load_replay(last_game_file(desk.folders)).ending, Ending::won);
    desk.terminate();
    EXPECT_THAT(list_saved_games(desk.folders), testing::SizeIs(1));
}

TEST(Keeping, ClosingAWindowLeavesWhatAnotherHasPlayedSince) {
    Desk desk;
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.wait(20);
    desk.tap({SDL_SCANCODE_P});
    Path const file = list_saved_games(desk.folders).at(0);
    Replay const paused = load_replay(file);

    SavedGames other{desk.folders};
    other.take_up(paused);
    Timeline timeline{paused.setup};
    while (timeline.tick() < 50) timeline.play({});
    Replay later = replay_of(timeline, paused.notes);
    other.save(later);

    desk.terminate();
    EXPECT_EQ(load_replay(file).recording.ticks, 50);
    EXPECT_THAT(list_saved_games(desk.folders), testing::SizeIs(2));
}

class Drawings : public testing::Test {
protected:
    static constexpr std::string_view before = "// Mine\n#######\n#...P.#\n#######\n";
    static constexpr std::string_view after = "// Mine\n#######\n#.. P.#\n#######\n";

    /// Leaves the disk as it would be if the program had been killed three seconds after a change.
    void draw_and_crash(std::optional<Path> const& edited) {
        desk.launch(EditMap{edited});
        desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE});
        desk.wait(3 * ticks_per_second);
        EXPECT_FALSE(has_copy()) << "the window still uses it";
        Path const snapshot = desk.home.path() / "snapshot";
        desk.copy_files_to(snapshot);
        desk.terminate();
        fs::remove_all(desk.folders.user);
        fs::rename(snapshot, desk.folders.user);
    }

    void answer(std::optional<Path> const& edited, std::initializer_list<SDL_Scancode> keys) {
        desk.launch(EditMap{edited});
        desk.wait(2);
        desk.tap(keys);
    }

    [[nodiscard]] bool has_copy() const { return RecoveryCopy{desk.folders}.adopt({}).has_value(); }

    Desk desk;
    Path file = desk.home.write("mine.txt", before);
};

TEST_F(Drawings, AreRecoveredAfterACrashAndSavedWhereTheyBelong) {
    for (std::optional<Path> const& reopened : {std::optional{file}, std::optional<Path>{}}) {
        desk.home.write(file, before);
        draw_and_crash(file);
        answer(reopened, {SDL_SCANCODE_RETURN});
        desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
        desk.terminate();
        EXPECT_EQ(contents_of(file), after);
        EXPECT_FALSE(has_copy());
    }
}

TEST_F(Drawings, WithNoFileStayOnOfferUntilTheyAreThrownAway) {
    draw_and_crash({});
    answer({}, {SDL_SCANCODE_ESCAPE});
    desk.terminate();
    answer({}, {});
    desk.terminate();
    EXPECT_TRUE(has_copy());
    answer({}, {SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.terminate();
    EXPECT_FALSE(has_copy());
}

TEST_F(Drawings, OnceRecoveredDoNotOverwriteWhatWasSavedSinceTheCrash) {
    draw_and_crash(file);
    std::string const theirs = "#####\n#P..#\n#####\n";
    desk.home.write(file, theirs);
    answer(file, {SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_EQ(contents_of(file), theirs);
    EXPECT_THAT(contents_of(desk.folders.user / "maps/mine.txt"), testing::HasSubstr("#.. P.#"));
}

TEST_F(Drawings, AreSavedByControlSWhileTheMenuIsOpen) {
    desk.launch(EditMap{file});
    desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_DELETE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_DOWN});
    desk.tap({SDL_SCANCODE_S}, KMOD_LCTRL);
    EXPECT_EQ(contents_of(file), after);
}

} // namespace
} // namespace ghostreef
