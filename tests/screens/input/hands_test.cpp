#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"
#include "two.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

constexpr Rect whole_maze{0, hud_height, stage_size.width, 470};

/// The ticks before the first one of play.
Ticks ready_ticks() {
    return test_rules("plain").values->pauses.ready;
}

void switch_on(Desk& desk, std::string const& settings) {
    desk.home.write("user/settings.toml", settings);
}

TEST(TheCountdown, HoldsAResumedGameForThreeSecondsAndKeepsATurn) {
    for (std::string const speed : {"100", "50"}) {
        Desk desk;
        switch_on(desk, "resume_countdown = true\nspeed = " + speed);
        desk.dive({setup_for(lagoon_maze())});
        desk.wait(20);
        desk.window_event(SDL_WINDOWEVENT_FOCUS_LOST);
        desk.tap({SDL_SCANCODE_RETURN});
        desk.wait(100);
        desk.tap({SDL_SCANCODE_RIGHT});
        desk.wait(80);
        desk.wait(4);
        Recording const recording = desk.saved_game().recording;
        int const before = speed == "100" ? 20 : 10;
        EXPECT_EQ(recording.ticks, before + before / 5);
        EXPECT_EQ(recording.input_at(before + 1).presses, DirectionList{Direction::right});
    }
}

TEST(TheCountdown, FollowsContinueAndChangesNoHash) {
    Desk desk;
    switch_on(desk, "resume_countdown = true");
    desk.dive({setup_for(lagoon_maze())});
    desk.wait(ready_ticks());
    desk.terminate();
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(180 + 12);
    Replay const game = desk.saved_game();
    Timeline idle{game.setup};
    while (idle.tick() < ready_ticks() + 12) idle.play({});
    EXPECT_TRUE(game.recording == idle.recording());
}

TEST(TheCountdown, DoesNotFollowARestart) {
    Desk desk;
    switch_on(desk, "resume_countdown = true");
    desk.dive({setup_for(lagoon_maze())});
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.wait(10);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST(JunctionAssistInPlay, StopsTimeUntilAWayIsPressedAndShowsIt) {
    Desk desk;
    switch_on(desk, "junction_assist = true");
    desk.dive({setup_for(lagoon_maze())});
    desk.wait(ready_ticks());
    Pixels const unasked = Desk::pixels(whole_maze);
    desk.wait(30);
    EXPECT_FALSE(Desk::pixels(whole_maze) == unasked);
    desk.tap({SDL_SCANCODE_DOWN});
    desk.wait(30);
    desk.tap({SDL_SCANCODE_RIGHT});
    desk.wait(3);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, ready_ticks() + 3);
    EXPECT_EQ(last_state(game).life.player.heading, Direction::right);
    EXPECT_TRUE(game.notes.junction_assist);
    EXPECT_FALSE(game.notes.assisted);
}

TEST(JunctionAssistInPlay, WaitsForBothOfACrew) {
    auto const ticks_after = [](std::initializer_list<SDL_Scancode> keys) {
        Desk desk;
        switch_on(desk, "junction_assist = true");
        desk.launch(PlayGame{for_two(Seating::crew, setup_for(lagoon_maze()))});
        join_with_keys(desk);
        desk.tap({SDL_SCANCODE_RETURN});
        desk.wait(ready_ticks() + 8);
        for (SDL_Scancode const key : keys) {
            desk.tap({key});
            desk.wait(2);
        }
        return desk.saved_game().recording.ticks - ready_ticks();
    };
    EXPECT_EQ(ticks_after({SDL_SCANCODE_A}), 0);
    EXPECT_EQ(ticks_after({SDL_SCANCODE_A, SDL_SCANCODE_RIGHT}), 2);
}

TEST(JunctionAssistInPlay, NeverWaitsForThePilotOrAStepInPractice) {
    for (SDL_Scancode const key : {SDL_SCANCODE_O, SDL_SCANCODE_C}) {
        Desk desk;
        switch_on(desk, "junction_assist = true");
        desk.dive({.setup = setup_for(lagoon_maze()), .practice = true});
        desk.wait(ready_ticks() + 8);
        desk.tap({key});
        desk.wait(1);
        EXPECT_EQ(desk.saved_game().recording.ticks, ready_ticks() + 1);
    }
}

TEST(JunctionAssistInPlay, MarksTheScoreOfAGameThatWasContinuedWithoutIt) {
    Desk desk;
    switch_on(desk, "junction_assist = true");
    desk.dive({setup_for(maze_from(deadly_map))});
    desk.tap({SDL_SCANCODE_LEFT});
    desk.wait(ready_ticks() + 4);
    desk.terminate();

    switch_on(desk, "junction_assist = false");
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(ticks_to_lose);
    desk.terminate();
    EXPECT_THAT(desk.scores(), testing::ElementsAre(testing::Field(&Score::junction_assist, true)));
}

TEST(JunctionAssistInPlay, EarnsStarsAlsoInASlowedGame) {
    PackDesk desk{{easy_dive()}};
    switch_on(desk, "junction_assist = true\nspeed = 90");
    desk.launch(PlayDive{desk.pack});
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT});
    desk.wait(240);
    desk.terminate();
    Pack const pack = load_pack(desk.pack, desk.folders);
    EXPECT_EQ(desk.progress().stars(setup_of(pack.dives[0])).count(), most_stars);
}

TEST(TheScores, ShowAMarkAndItsLegendForEachAid) {
    auto const picture = [](int speed, bool junction_assist) {
        Desk desk;
        ScoreBook{desk.folders, [](std::string const&) {}}.enter(
            table_for(setup_for(lagoon_maze())),
            {"00000000000000a1", "Ada", 10, 1, speed, "2027-01-01", junction_assist});
        desk.launch(ShowScores{});
        return std::pair{Desk::pixels({310, 120, 600, 34}), Desk::pixels({500, 46, 430, 34})};
    };
    auto const plain = picture(100, false);
    for (auto const& [row, legend] : {picture(70, false), picture(100, true)}) {
        EXPECT_FALSE(row == plain.first);
        EXPECT_FALSE(legend == plain.second);
    }
}

} // namespace
} // namespace ghostreef
