#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

class Playing : public testing::Test {
protected:
    Playing() { desk.dive({setup_for(lagoon_maze())}); }

    Desk desk;
};

TEST_F(Playing, AKeyActsOnTheNextTickEvenIfItIsAlreadyLetGo) {
    desk.wait(130);
    desk.tap({SDL_SCANCODE_D});
    desk.wait(1);
    Replay const game = desk.saved_game();
    EXPECT_THAT(game.recording.inputs,
                testing::ElementsAre(InputChange{131, {.presses = {Direction::right}}}));
    EXPECT_EQ(last_state(game).life.player.heading, Direction::right);
}

TEST_F(Playing, NoTimePassesInAPauseAndTheSameKeyResumes) {
    for (SDL_Scancode const key : {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE}) {
        desk.tap({key});
        desk.wait(100);
        desk.tap({key});
        desk.wait(10);
    }
    EXPECT_EQ(desk.saved_game().recording.ticks, 20);
}

TEST_F(Playing, LosingTheFocusPauses) {
    desk.wait(10);
    desk.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    desk.window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
    desk.wait(100);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST_F(Playing, PullingOutAPadPauses) {
    {
        VirtualPad const pad;
        desk.wait(10);
    }
    desk.wait(100);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST_F(Playing, AKeyThatIsLetGoInAPauseIsNotStuck) {
    send_key(SDL_SCANCODE_LEFT, true);
    desk.wait(10);
    desk.tap({SDL_SCANCODE_P});
    send_key(SDL_SCANCODE_LEFT, false);
    desk.tap({SDL_SCANCODE_P});
    desk.wait(1);
    Recording const recording = desk.saved_game().recording;
    EXPECT_EQ(recording.input_at(10), Input{.held = {Direction::left}});
    EXPECT_EQ(recording.input_at(11), Input{});
}

TEST_F(Playing, ContinueGoesOnFromTheSameTick) {
    desk.wait(200);
    desk.window_event(SDL_WINDOWEVENT_CLOSE);
    EXPECT_FALSE(desk.is_running());
    desk.launch();
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(50);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(30);

    GameRun straight{setup_for(lagoon_maze())};
    for (int tick = 0; tick < 230; ++tick) straight.advance({});
    EXPECT_EQ(last_state(desk.saved_game()), straight.state());
}

TEST_F(Playing, StartingAnotherGameKeepsTheFirst) {
    desk.wait(10);
    desk.drop(desk.home.write("dropped.txt", deadly_map));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(20);
    desk.terminate();
    std::vector<std::int64_t> ticks;
    for (Path const& file : list_saved_games(desk.folders))
        ticks.push_back(load_replay(file).recording.ticks);
    EXPECT_THAT(ticks, testing::UnorderedElementsAre(10, 20));
}

TEST_F(Playing, RestartKeepsTheScoreAndStartsAfresh) {
    desk.wait(200);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(5);
    EXPECT_EQ(last_state(desk.saved_game()).dots_left, lagoon_maze().dots);
    EXPECT_THAT(desk.scores(), testing::ElementsAre(testing::Field(&Score::points, 70)));
}

TEST(NewGame, AKeyThatArrivesWithItIsObeyed) {
    Desk desk;
    desk.launch(ShowNewGame{});
    for (SDL_Scancode const key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT}) {
        send_key(key, true);
        send_key(key, false);
    }
    desk.settle();
    desk.wait(125);
    EXPECT_EQ(last_state(desk.saved_game()).life.player.heading, Direction::right);
}

TEST(NewGame, AllSixGhostsAreAFewClicksAway) {
    Desk desk;
    desk.launch();
    desk.click(174, 247);
    desk.click(174, 162);
    desk.click(750, 147);
    desk.click(480, 270);
    desk.wait(1);
    EXPECT_EQ(last_state(desk.saved_game()).life.ghost_count, 6);
}

TEST(NewGame, StartingWithAllSixDoesNotChangeTheNextGame) {
    Desk desk;
    desk.launch(ShowNewGame{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_P, SDL_SCANCODE_UP,
              SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(1);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.dive(), nullptr);
    EXPECT_EQ(game.level, 1);
}

TEST(NewGame, EndlessShowsItsMazeBeingBuiltUntilAKeySkipsIt) {
    Desk desk;
    desk.launch(ShowNewGame{&endless_kind});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(100);
    desk.tap({SDL_SCANCODE_Q, SDL_SCANCODE_RETURN});
    desk.wait(10);
    Replay const game = desk.saved_game();
    EXPECT_EQ(&game.setup.mode->kind(), &endless_kind);
    EXPECT_EQ(game.recording.ticks, 10);
}

TEST(TitleScreen, ShowsADemoWhenIdleThatAnyKeyEndsAndNothingKeeps) {
    Desk desk;
    desk.launch();
    desk.wait(26 * ticks_per_second);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_UP});
    EXPECT_TRUE(desk.is_running());
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    EXPECT_FALSE(desk.is_running()) << "only the second key moved, up to the list that has Quit";
    EXPECT_TRUE(std::filesystem::is_empty(desk.folders.user));
}

} // namespace
} // namespace ghostreef
