#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

PlayGame losing_game() {
    return {setup_for(maze_from(deadly_map))};
}

auto is_named(std::string const& name) {
    return testing::Field(&Score::name, name);
}

TEST(GameOver, SavesTheScoreBeforeAskingForAName) {
    Desk desk;
    desk.dive(losing_game());
    desk.wait(ticks_to_lose);
    ASSERT_THAT(desk.scores(), ElementsAre(is_named("Player")));
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());

    desk.type("Nguyễn {0}");
    desk.tap({SDL_SCANCODE_RETURN});
    ASSERT_THAT(desk.scores(), ElementsAre(is_named("Nguyễn {0}")));
    Score const score = desk.scores().front();
    EXPECT_EQ(last_state(load_replay(high_score_replay_file(desk.folders, score.game))).score,
              score.points);
    EXPECT_EQ(load_replay(last_game_file(desk.folders)).ending, Ending::game_over);
}

TEST(GameOver, APadCanSpellAName) {
    Desk desk;
    desk.dive(losing_game());
    VirtualPad const pad;
    desk.wait(ticks_to_lose);
    constexpr int down = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
    constexpr int right = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
    desk.tap(pad, {down, down, down, right, right, down, right, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                   SDL_CONTROLLER_BUTTON_A});
    EXPECT_THAT(desk.scores(), ElementsAre(is_named("CAB")));
}

TEST(GameOver, ADeathIsOnDiskAtOnceInCaseOfACrash) {
    Desk desk;
    desk.dive(losing_game());
    desk.wait(200);
    EXPECT_EQ(last_state(load_replay(list_saved_games(desk.folders).at(0))).lives, 2);
}

TEST(GameOver, SetsNoScoreAfterTheGhostsMindsWereSeenEvenAcrossContinue) {
    Desk desk;
    desk.dive(losing_game());
    desk.tap({SDL_SCANCODE_TAB, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_TAB});
    desk.wait(10);
    desk.terminate();
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_P});
    desk.wait(ticks_to_lose);
    EXPECT_GT(load_replay(last_game_file(desk.folders)).score, 0);
    EXPECT_THAT(desk.scores(), IsEmpty());
}

TEST(GameOver, SetsNoScoreForPracticeOrAPilot) {
    for (bool const practice : {false, true}) {
        Desk desk;
        desk.dive({.setup = losing_game().setup,
                   .practice = practice,
                   .pilot = practice ? PilotName::none : PilotName::random});
        desk.wait(ticks_to_lose);
        desk.terminate();
        EXPECT_THAT(desk.scores(), IsEmpty());
    }
}

TEST(GameOver, MarksASlowedGame) {
    Desk desk;
    desk.home.write("user/settings.toml", "speed = 50\n");
    desk.dive(losing_game());
    desk.wait(ticks_to_lose);
    ASSERT_THAT(desk.scores(), IsEmpty());
    desk.wait(ticks_to_lose);
    EXPECT_THAT(desk.scores(), ElementsAre(testing::Field(&Score::speed, 50)));
}

TEST(GameOver, GoesOnWithAMessageIfNothingCanBeSaved) {
    Desk desk;
    desk.folders.user = desk.home.write("a file", "") / "user";
    testing::internal::CaptureStderr();
    desk.dive(losing_game());
    desk.wait(ticks_to_lose);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("scores.json"));
    EXPECT_TRUE(desk.is_running());
}

TEST(ScoresScreen, OffersTheTablesOfRelease1WithTheirReplays) {
    Path const samples = checkout().shipped / "tests" / "store" / "samples";
    Desk desk;
    desk.home.write("user/scores.json", contents_of(samples / "scores.json"));
    Path const replay = high_score_replay_file(desk.folders, "00000000000000a3");
    desk.home.write(replay, contents_of(samples / "endless.replay"));
    desk.launch(WatchReplay{replay});
    Pixels const watched = Desk::pixels();
    desk.terminate();

    desk.launch(ShowScores{}); // It opens at the table that was played last.
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(Desk::pixels() == watched);
}

TEST(WatchingAReplay, PausesSeeksAndEndsAtTheSamePicture) {
    Desk desk;
    Timeline timeline{setup_for(lagoon_maze())};
    for (int tick = 0; tick < 300; ++tick) timeline.play({});
    desk.launch(WatchReplay{
        desk.home.write("game.replay", write_replay(replay_of(timeline, {new_game_id()})))});
    desk.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE}); // The first puts the card away.
    Pixels const start = Desk::pixels();
    desk.wait(20);
    EXPECT_TRUE(Desk::pixels() == start);

    desk.tap({SDL_SCANCODE_RIGHT});
    Pixels const end = Desk::pixels();
    EXPECT_FALSE(end == start);
    desk.tap({SDL_SCANCODE_LEFT});
    EXPECT_TRUE(Desk::pixels() == start);

    desk.tap({SDL_SCANCODE_SPACE, SDL_SCANCODE_UP});
    desk.wait(150);
    desk.tap({SDL_SCANCODE_DOWN});
    desk.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    EXPECT_TRUE(Desk::pixels() == end);
}

} // namespace
} // namespace ghostreef
