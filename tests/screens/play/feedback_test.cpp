#include "desk.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

/// Left alone, the player clears it before the ghost arrives.
constexpr std::string_view easy_map = "###########\n#.P      G#\n###########\n";
constexpr Rect middle_of_stage{380, 250, 200, 60};
constexpr Rect story_area{60, 160, 520, 240};

/// A game in which no key is pressed, up to the first tick at which `is_there`.
Timeline idle_until(GameSetup setup, std::function<bool(GameRun const&)> const& is_there) {
    Timeline timeline{std::move(setup)};
    while (!is_there(timeline.run())) timeline.play({});
    return timeline;
}

int ticks_of_first_level() {
    auto const is_over = [](GameRun const& run) { return level_is_over(run.state(), run.level()); };
    return static_cast<int>(idle_until(setup_for(maze_from(easy_map)), is_over).tick());
}

WatchReplay stored(Desk& desk, Timeline const& timeline) {
    return {desk.home.write("game.replay", write_replay(replay_of(timeline, {new_game_id()})))};
}

TEST(GhostCard, IsOneForAllWhoComeTogetherAndHoldsTheGameUntilEnter) {
    Desk desk;
    desk.launch(PlayGame{setup_for(lagoon_maze())});
    desk.wait(200);
    Pixels const card = Desk::pixels(middle_of_stage);
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(Desk::pixels(middle_of_stage) == card);
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST(GhostCard, GoesWithASteeringKeyWhichAlsoSteers) {
    Desk desk;
    desk.launch(PlayGame{setup_for(lagoon_maze())});
    desk.wait(50);
    desk.tap({SDL_SCANCODE_RIGHT});
    desk.wait(1);
    EXPECT_THAT(desk.saved_game().recording.inputs,
                testing::ElementsAre(InputChange{1, {.presses = {Direction::right}}}));
}

TEST(GhostCard, GoesByItself) {
    Desk desk;
    desk.launch(PlayGame{setup_for(maze_from(easy_map))});
    desk.wait(300);
    EXPECT_EQ(desk.saved_game().recording.ticks, 30);
}

TEST(GhostCard, DoesNotHoldUpASecondTry) {
    Desk desk;
    desk.dive({setup_for(lagoon_maze())});
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST(GhostCard, ComesAgainForAGhostOfALaterLevel) {
    GameSetup setup = setup_for(maze_from(easy_map));
    setup.mode = tour_of(
        std::vector{maze_from(easy_map), maze_from("ghosts: crab\n" + std::string{easy_map})});
    Desk desk;
    desk.dive({setup});
    desk.wait(ticks_of_first_level() + 300);
    EXPECT_EQ(desk.saved_game().recording.ticks, ticks_of_first_level() + 1);
}

TEST(LevelSummary, WaitsAMomentAndChangesNoHash) {
    Desk desk;
    desk.dive({setup_for(maze_from(easy_map))});
    desk.wait(ticks_of_first_level() + 100);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, ticks_of_first_level() + 10);
    auto const is_as_far = [&](GameRun const& run) {
        return run.state().tick == game.recording.ticks;
    };
    EXPECT_TRUE(game.recording == idle_until(game.setup, is_as_far).recording());
}

TEST(LevelSummary, GoesWithEnterButNotWithAKeyThatIsStillSteering) {
    for (SDL_Scancode const key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT}) {
        Desk desk;
        desk.dive({setup_for(maze_from(easy_map))});
        desk.wait(ticks_of_first_level() - 20);
        Pixels const summary = Desk::pixels(middle_of_stage + Point{0, 150});
        desk.tap({key});
        bool const goes = key == SDL_SCANCODE_RETURN;
        EXPECT_EQ(Desk::pixels(middle_of_stage + Point{0, 150}) != summary, goes);
        desk.wait(30);
        EXPECT_EQ(desk.saved_game().recording.ticks, ticks_of_first_level() + (goes ? 10 : 0));
    }
}

TEST(Feedback, HoldsUpNoPilot) {
    Desk desk;
    desk.launch(PlayGame{
        .setup = setup_for(maze_from(easy_map)), .practice = true, .pilot = PilotName::votes});
    desk.wait(400);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, 400);
    EXPECT_EQ(game.level, 2);
}

TEST(Feedback, HoldsUpNoReplay) {
    constexpr Rect clock{176, 0, 300, 30};
    Desk desk;
    desk.launch(stored(desk, idle_until(setup_for(maze_from(easy_map)), [](GameRun const& run) {
                           return run.state().tick == 360;
                       })));
    desk.wait(360);
    Pixels const played = Desk::pixels(clock);
    desk.tap({SDL_SCANCODE_LEFT});
    EXPECT_FALSE(Desk::pixels(clock) == played);
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    EXPECT_TRUE(Desk::pixels(clock) == played);
}

TEST(Story, IsTheSameForAContinuedGameAndAfterARewind) {
    auto const story_after = [](std::function<void(Desk&)> const& detour) {
        Desk desk;
        desk.dive({.setup = setup_for(maze_from(deadly_map)), .practice = true});
        desk.wait(450);
        detour(desk);
        desk.wait(ticks_to_lose);
        return Desk::pixels(story_area);
    };
    Pixels const straight = story_after([](Desk&) {});
    EXPECT_TRUE(straight == story_after([](Desk& desk) {
                    desk.terminate();
                    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
                    desk.wait(1);
                    desk.tap({SDL_SCANCODE_P});
                }));
    EXPECT_TRUE(straight == story_after([](Desk& desk) {
                    send_key(SDL_SCANCODE_Z, true);
                    desk.wait(170);
                    send_key(SDL_SCANCODE_Z, false);
                    desk.tap({SDL_SCANCODE_RETURN});
                }));
    EXPECT_FALSE(straight == story_after([](Desk& desk) { desk.tap({SDL_SCANCODE_RIGHT}); }));
}

TEST(Story, GoesWithEnterIntoTheNextGame) {
    Desk desk;
    desk.dive({.setup = setup_for(maze_from(deadly_map)), .practice = true});
    desk.wait(ticks_to_lose);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST(Story, EndsAReplayAndGoesWithEnter) {
    Desk desk;
    desk.launch(stored(desk, idle_until(setup_for(maze_from(deadly_map)), &GameRun::is_over)));
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RIGHT});
    Pixels const story = Desk::pixels(middle_of_stage);
    Pixels const hud = Desk::pixels({0, 0, 960, 36});
    desk.tap({SDL_SCANCODE_RETURN});
    EXPECT_FALSE(Desk::pixels(middle_of_stage) == story);
    EXPECT_TRUE(Desk::pixels({0, 0, 960, 36}) == hud) << "the replay stays at its end";
}

} // namespace
} // namespace ghostreef
