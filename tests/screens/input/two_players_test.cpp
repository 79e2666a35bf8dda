#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"
#include "two.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;

void start_for_two(Desk& desk, PlayGame game) {
    desk.launch(std::move(game));
    join_with_keys(desk);
    desk.tap({SDL_SCANCODE_RETURN});
}

ScoreBook book_of(Desk const& desk) {
    return {desk.folders, [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
}

/// Of the pack's dives, as they are set up for a crew.
Pack crew_pack(PackDesk const& desk) {
    Pack pack = load_pack(desk.pack, desk.folders);
    for (PackDive& dive : pack.dives) dive.setup = for_two(Seating::crew, setup_of(dive));
    return pack;
}

TEST(Crew, HasItsOwnTableAndItsOwnName) {
    Desk desk;
    GameSetup const alone = setup_for(maze_from(deadly_map));
    GameSetup const crew = for_two(Seating::crew, alone);
    start_for_two(desk, {crew});
    desk.wait(ticks_to_lose);
    desk.type("Ann and Benjamin");
    desk.tap({SDL_SCANCODE_RETURN});
    desk.terminate();
    desk.dive({alone});
    desk.wait(ticks_to_lose);
    desk.terminate();
    start_for_two(desk, {crew});
    desk.wait(ticks_to_lose);
    desk.terminate();

    ScoreBook const book = book_of(desk);
    auto const named = [](char const* name) { return Field(&Score::name, name); };
    EXPECT_THAT(book.tables().at(table_for(alone).key).scores, ElementsAre(named("Player")));
    EXPECT_THAT(book.tables().at(table_for(crew).key).scores,
                ElementsAre(named("Ann and Benjamin"), named("Ann and Benjamin")));
    EXPECT_EQ(table_for(crew).seating, Seating::crew);
    EXPECT_EQ(table_for(alone).seating, Seating::alone);
}

TEST(Crew, WithThePilotSetsNoScore) {
    Desk desk;
    desk.launch(PlayGame{for_two(Seating::crew, setup_for(lagoon_maze()))});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(300);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN}); // Restart.
    desk.terminate();
    EXPECT_GT(load_replay(last_game_file(desk.folders)).score, 0);
    EXPECT_THAT(desk.scores(), IsEmpty());
}

TEST(Crew, EarnsItsOwnStarsAndGoesOnToTheNextDiveInTheSameSeats) {
    PackDesk desk{{easy_dive(0), easy_dive(1), easy_dive(2)}};
    desk.launch(ShowChart{desk.pack, {.seating = Seating::crew}});
    desk.tap({SDL_SCANCODE_RETURN});
    join_with_keys(desk);
    for (int dive = 0; dive < 2; ++dive) {
        desk.set_off();
        desk.wait(ticks_to_win);
        desk.tap({SDL_SCANCODE_RETURN});
    }
    desk.terminate();
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0, 0));
    std::vector<int> stars;
    for (PackDive const& dive : crew_pack(desk).dives)
        stars.push_back(desk.progress().stars(setup_of(dive)).count());
    EXPECT_THAT(stars, ElementsAre(3, 3, 0));
}

TEST(Crew, HasEveryDiveOpenThatIsOpenAloneButOpensNoneForOne) {
    PackDesk desk{
        {easy_dive(0), easy_dive(1), easy_dive(2), easy_dive(3), easy_dive(4), easy_dive(5)}};
    desk.launch(PlayDive{desk.pack, 0});
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.terminate();
    desk.launch(PlayDive{desk.pack, 1, {.seating = Seating::crew}});
    join_with_keys(desk);
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.terminate();
    EXPECT_THAT(desk.progress().open_dives(load_pack(desk.pack, desk.folders)),
                ElementsAre(true, true, true, true, false, false));
    EXPECT_THAT(desk.progress().open_dives(crew_pack(desk)),
                ElementsAre(true, true, true, true, true, false));
}

TEST(Crew, StaysACrewWhenItsDiveIsContinuedAndThenEdited) {
    PackDesk desk{{easy_dive(0)}};
    desk.launch(PlayDive{desk.pack, 0, {.seating = Seating::crew}});
    join_with_keys(desk);
    desk.set_off();
    desk.wait(20);
    desk.terminate();
    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    join_with_keys(desk);
    desk.save("1.txt", easy_dive(1));
    desk.wait(60);
    desk.set_off();
    desk.wait(ticks_to_win);
    desk.terminate();
    EXPECT_TRUE(desk.progress().stars(setup_of(crew_pack(desk).dives.at(0))).won);
}

TEST(Crew, RewindTakesBackBothSeats) {
    Desk desk;
    start_for_two(desk,
                  {.setup = for_two(Seating::crew, setup_for(lagoon_maze())), .practice = true});
    desk.wait(200);
    desk.tap({SDL_SCANCODE_D, SDL_SCANCODE_RIGHT});
    desk.wait(20);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(20);
    send_key(SDL_SCANCODE_Z, false);
    desk.tap({SDL_SCANCODE_DOWN});
    desk.wait(1);
    Recording const recording = desk.saved_game().recording;
    EXPECT_THAT(recording.inputs, IsEmpty());
    EXPECT_THAT(recording.second_inputs,
                ElementsAre(InputChange{181, {.presses = {Direction::down}}}));
}

class Hunting : public testing::Test {
protected:
    Hunting() {
        while (!is_half_time(idle.run().state())) idle.play({});
        half = static_cast<int>(idle.tick());
    }

    void play_first_half(bool practice = false) {
        start_for_two(desk, {.setup = setup, .file = file, .practice = practice});
        desk.wait(half + 300);
    }

    /// Left alone, the submarine goes left, where most pearls are and the ghost.
    static constexpr std::string_view corridor = "##############\n#G.....P  . .#\n##############\n";

    Desk desk;
    Path file = desk.home.write("corridor.txt", corridor);
    GameSetup setup = for_two(Seating::hunt, setup_for(maze_from(corridor)));
    Timeline idle{setup};
    int half = 0;
};

TEST_F(Hunting, WaitsAtHalfTimeForMoreThanSteeringAlsoWhenContinued) {
    play_first_half();
    desk.tap({SDL_SCANCODE_A, SDL_SCANCODE_LEFT, SDL_SCANCODE_SLASH});
    desk.wait(100);
    EXPECT_TRUE(is_half_time(last_state(desk.saved_game())));
    EXPECT_THAT(desk.scores(), IsEmpty());

    desk.launch(ContinueGame{list_saved_games(desk.folders).at(0)});
    join_with_keys(desk);
    desk.wait(100);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_E, SDL_SCANCODE_SLASH});
    desk.wait(5);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, half + 5);
    EXPECT_EQ(last_state(game).diver, 1);
    EXPECT_THAT(game.recording.inputs, ElementsAre(InputChange{half + 1, {.swap = true}}));
    EXPECT_THAT(game.recording.second_inputs, IsEmpty());
}

TEST_F(Hunting, APadPutsHalfTimeAwayOnlyAfterAMoment) {
    desk.launch(PlayGame{setup});
    {
        VirtualPad const pad;
        desk.wait(1);
        desk.tap({SDL_SCANCODE_W});
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A});
        desk.wait(half + 10);
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_A});
        desk.wait(ticks_per_second);
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_A});
        desk.wait(3);
    }
    EXPECT_EQ(desk.saved_game().recording.ticks, half + 3);
}

TEST_F(Hunting, KeepsTheWinnersScoreAlsoIfThatIsTheFirstHalfs) {
    play_first_half();
    desk.tap({SDL_SCANCODE_RETURN});
    // The second diver turns away from the pearls.
    for (int tick = 0; tick < 3 * half; tick += 8) {
        desk.tap({SDL_SCANCODE_RIGHT});
        desk.wait(8);
    }
    desk.type("Ann");
    desk.tap({SDL_SCANCODE_RETURN});
    desk.terminate();

    std::vector<Score> const scores = desk.scores();
    ASSERT_EQ(scores.size(), 1U);
    State const end = last_state(load_replay(high_score_replay_file(desk.folders, scores[0].game)));
    EXPECT_EQ(hunt_winner(end), 0);
    EXPECT_EQ(scores[0].points, idle.run().state().score);
    EXPECT_EQ(scores[0].name, "Ann");
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());
}

TEST_F(Hunting, OffersToEndOnceTheSecondDiverIsAhead) {
    desk.keeps_layout = true;
    setup = for_two(Seating::hunt,
                    setup_for(maze_from("################\n#G       P  ...#\n################\n")));
    idle = Timeline{setup};
    while (!is_half_time(idle.run().state())) idle.play({});
    start_for_two(desk, {setup});
    desk.wait(static_cast<int>(idle.tick()) + 300);
    desk.tap({SDL_SCANCODE_RETURN});
    for (int tick = 0; tick < 400 && desk.words().find("has won") == std::string::npos; tick += 8) {
        desk.tap({SDL_SCANCODE_RIGHT});
        desk.wait(8);
    }
    ASSERT_THAT(desk.words(), testing::HasSubstr("Player 2 has won"));
    desk.wait(120);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(120);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE});
    desk.wait(1);
    EXPECT_THAT(desk.words(), testing::HasSubstr("Player 2 wins by 10"));
    EXPECT_EQ(desk.scores().size(), 1U);
    desk.terminate();
    EXPECT_THAT(list_saved_games(desk.folders), IsEmpty());
}

TEST_F(Hunting, RewindingOverHalfTimeBringsItsCardAgain) {
    play_first_half(true);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(20);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(20);
    send_key(SDL_SCANCODE_Z, false);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(100);
    EXPECT_TRUE(is_half_time(last_state(desk.saved_game())));
}

TEST_F(Hunting, AReplayRunsThroughHalfTimeAndSeeksBackOverIt) {
    while (!idle.run().is_over()) idle.play({});
    desk.launch(WatchReplay{
        desk.home.write("hunt.replay", write_replay(replay_of(idle, {new_game_id()})))});
    constexpr Rect middle{300, 150, 360, 240};
    Pixels const start = Desk::pixels(middle);
    desk.wait(2 * half + 10);
    Pixels const result = Desk::pixels(middle);
    EXPECT_FALSE(result == start);
    desk.click(8, hud_height);
    EXPECT_TRUE(Desk::pixels(middle) == start);
    desk.click(stage_size.width - 8, hud_height);
    EXPECT_TRUE(Desk::pixels(middle) == result);
}

TEST_F(Hunting, ASavedMapStartsItAgainUnlessThatLeavesNoGhost) {
    start_for_two(desk, {setup, file});
    desk.wait(40);
    desk.home.write("corridor.txt", "ghosts: none\n#######\n#..P..#\n#######\n");
    desk.wait(60);
    EXPECT_EQ(desk.saved_game().recording.ticks, 100);
    std::filesystem::remove(list_saved_games(desk.folders).at(0));

    start_for_two(desk, {setup, file});
    desk.wait(40);
    desk.home.write("corridor.txt", deadly_map);
    desk.wait(60);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.seating(), Seating::hunt);
    EXPECT_EQ(game.setup.maze(1).width(), 9);
}

TEST_F(Hunting, NewGameRefusesAMapWithoutGhosts) {
    desk.home.write("user/maps/red-sea.txt", "ghosts: none\n#######\n#..P..#\n#######\n");
    desk.launch(ShowNewGame{.seating = Seating::hunt});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_UP,
              SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    // Past the apology, and back to the reef.
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
              SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    join_with_keys(desk);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_EQ(desk.saved_game().setup.maze(1).map.name, "Reef");
}

} // namespace
} // namespace ghostreef
