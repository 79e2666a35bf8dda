#include "ghostreef/store/replays/replay_folder.hpp"
#include "two.hpp"

#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int pad_a = SDL_CONTROLLER_BUTTON_A;

class Joining : public testing::Test {
protected:
    void launch(Seating seating) {
        desk.launch(PlayGame{for_two(seating, setup_for(lagoon_maze()))});
        desk.wait(1);
    }

    /// Ready, and away with the card of the first ghosts.
    void set_off() { desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN}); }

    Desk desk;
};

TEST_F(Joining, NoTickIsPlayedUntilBothAreSeated) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_W, SDL_SCANCODE_A});
    desk.wait(600);
    desk.tap({SDL_SCANCODE_UP});
    desk.wait(600);
    set_off();
    desk.wait(7);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, 7);
    EXPECT_THAT(game.recording.inputs, IsEmpty());
    EXPECT_FALSE(game.notes.assisted);
}

TEST_F(Joining, WhoeverPressesFirstIsPlayerOneAndHoldsOnlyTheirOwnKeys) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_S});
    set_off();
    send_key(SDL_SCANCODE_A, true);
    send_key(SDL_SCANCODE_RIGHT, true);
    desk.wait(2);
    Recording const recording = desk.saved_game().recording;
    EXPECT_EQ(recording.input_at(1, 0), (Input{{Direction::right}, {Direction::right}}));
    EXPECT_EQ(recording.input_at(1, 1), (Input{{Direction::left}, {Direction::left}}));
    EXPECT_EQ(recording.input_at(2, 1), Input{.held = {Direction::left}});
}

TEST_F(Joining, TwoPadsHaveASeatEachAndTheKeysNone) {
    launch(Seating::crew);
    {
        VirtualPad const one;
        VirtualPad const other;
        desk.settle();
        desk.tap(other, {pad_a});
        desk.tap(one, {pad_a});
        desk.tap({SDL_SCANCODE_W});
        desk.tap(one, {pad_a, pad_a, SDL_CONTROLLER_BUTTON_DPAD_UP});
        desk.tap(other, {SDL_CONTROLLER_BUTTON_DPAD_DOWN});
        desk.tap({SDL_SCANCODE_LEFT, SDL_SCANCODE_D});
        desk.wait(1);
    }
    Recording const recording = desk.saved_game().recording;
    EXPECT_EQ(recording.input_at(1, 0), Input{.presses = {Direction::down}});
    EXPECT_EQ(recording.input_at(1, 1), Input{.presses = {Direction::up}});
}

TEST_F(Joining, PullingOutEitherPadStopsTheGameUntilItsSeatIsTakenAgain) {
    for (int const pad_seat : {0, 1}) {
        launch(Seating::crew);
        {
            VirtualPad const pad;
            desk.settle();
            if (pad_seat == 1) desk.tap({SDL_SCANCODE_W});
            desk.tap(pad, {pad_a});
            if (pad_seat == 0) desk.tap({SDL_SCANCODE_W});
            set_off();
            desk.wait(10);
        }
        desk.wait(100);
        {
            VirtualPad const again;
            desk.settle();
            desk.tap(again, {pad_a, pad_a, SDL_CONTROLLER_BUTTON_DPAD_UP});
            desk.wait(1);
        }
        desk.wait(100);
        desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN, SDL_SCANCODE_LEFT, SDL_SCANCODE_D});
        desk.wait(1);

        Recording const recording = desk.saved_game().recording;
        EXPECT_EQ(recording.ticks, 12);
        EXPECT_EQ(recording.input_at(11, pad_seat), Input{.presses = {Direction::up}});
        EXPECT_EQ(recording.input_at(12, pad_seat), Input{.presses = {Direction::left}});
        EXPECT_EQ(recording.input_at(12, 1 - pad_seat), Input{.presses = {Direction::right}});
        std::filesystem::remove(list_saved_games(desk.folders).at(0));
    }
}

TEST_F(Joining, AHunterWhoIsStillSwappingDoesNotGiveALostPadsSeatToThePilot) {
    launch(Seating::hunt);
    {
        VirtualPad const hunter;
        std::optional<VirtualPad> diver{std::in_place};
        desk.settle();
        desk.tap(*diver, {pad_a});
        desk.tap(hunter, {pad_a, pad_a, pad_a});
        desk.wait(10);
        diver.reset();
        desk.settle();
        desk.tap(hunter, {pad_a, pad_a});
        desk.wait(100);
    }
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.recording.ticks, 10);
    EXPECT_FALSE(game.notes.assisted);
}

TEST_F(Joining, APadThatIsPulledOutInAPauseIsMissedOnResuming) {
    launch(Seating::crew);
    {
        VirtualPad const pad;
        desk.settle();
        desk.tap({SDL_SCANCODE_W});
        desk.tap(pad, {pad_a});
        set_off();
        desk.wait(10);
        desk.tap({SDL_SCANCODE_P});
    }
    desk.tap({SDL_SCANCODE_P});
    desk.wait(100);
    EXPECT_EQ(desk.saved_game().recording.ticks, 10);
}

TEST_F(Joining, ThePilotTakesTheSecondSeatAndLeavesThePersonEveryDevice) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_RETURN});
    set_off();
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_A});
    desk.wait(300);
    Replay const game = desk.saved_game();
    EXPECT_THAT(game.recording.inputs,
                ElementsAre(InputChange{1, {.presses = {Direction::up, Direction::left}}}));
    EXPECT_FALSE(game.recording.second_inputs.empty());
    EXPECT_TRUE(game.notes.assisted);
}

TEST_F(Joining, LeftAndRightChooseHowWellThePilotPlays) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_RETURN, SDL_SCANCODE_A, SDL_SCANCODE_A});
    set_off();
    desk.wait(500);
    Replay const game = desk.saved_game();
    auto const inputs_of = [&](PilotName name) {
        Timeline timeline{game.setup};
        std::unique_ptr<Pilot> const pilot = make_pilot(name, game.setup.seed, 1);
        while (timeline.tick() < game.recording.ticks)
            timeline.play(game.recording.input_at(timeline.tick() + 1, 0),
                          pilot->next_input(timeline.run().state(), timeline.run().level()));
        return timeline.recording().second_inputs;
    };
    EXPECT_EQ(game.recording.second_inputs, inputs_of(PilotName::casual));
    EXPECT_NE(game.recording.second_inputs, inputs_of(PilotName::search));
}

TEST_F(Joining, APersonTakesThePilotsSeat) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_RETURN, SDL_SCANCODE_UP});
    set_off();
    desk.wait(300);
    Replay const game = desk.saved_game();
    EXPECT_THAT(game.recording.second_inputs, IsEmpty());
    EXPECT_FALSE(game.notes.assisted);
}

TEST_F(Joining, ASetThatLacksADirectionGetsNoSeat) {
    desk.home.write("user/settings.toml", "[keys]\nleft = [\"Left\"]\n");
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    set_off();
    desk.wait(1);
    EXPECT_TRUE(desk.saved_game().notes.assisted);
}

TEST_F(Joining, BackingOutLeadsToThePauseMenuAndSoOut) {
    launch(Seating::crew);
    desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE});
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});     // Save and quit.
    desk.tap({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN}); // Quit, on the title screen.
    EXPECT_FALSE(desk.is_running());
}

TEST_F(Joining, ChangeSeatsAsksAgainAndChangesNothingIfItIsCalledOff) {
    launch(Seating::crew);
    join_with_keys(desk);
    desk.tap({SDL_SCANCODE_RETURN});
    auto const change_seats = [this] {
        desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    };
    change_seats();
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P});
    desk.tap({SDL_SCANCODE_A});
    desk.wait(1);
    change_seats();
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_SCANCODE_RETURN, SDL_SCANCODE_P});
    desk.tap({SDL_SCANCODE_D});
    desk.wait(1);
    Recording const recording = desk.saved_game().recording;
    EXPECT_THAT(recording.inputs, ElementsAre(InputChange{1, {.presses = {Direction::left}}}));
    EXPECT_THAT(recording.second_inputs,
                ElementsAre(InputChange{2, {.presses = {Direction::right}}}));
}

TEST_F(Joining, ContinueAsksWhoSitsWhereAlsoInTheSameWindow) {
    launch(Seating::crew);
    join_with_keys(desk);
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(20);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN}); // Save and quit.
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(100);
    desk.tap({SDL_SCANCODE_UP, SDL_SCANCODE_W, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_D});
    desk.wait(1);
    Replay const game = desk.saved_game();
    EXPECT_EQ(game.setup.seating(), Seating::crew);
    EXPECT_THAT(game.recording.second_inputs,
                ElementsAre(InputChange{21, {.presses = {Direction::right}}}));
}

TEST_F(Joining, OnlyTheHunterSwapsWithTheKeyOfTheirOwnSet) {
    launch(Seating::hunt);
    join_with_keys(desk);
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_E});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_SLASH});
    desk.wait(2);
    Recording const recording = desk.saved_game().recording;
    EXPECT_THAT(recording.inputs, IsEmpty());
    EXPECT_THAT(recording.second_inputs, ElementsAre(InputChange{2, {.swap = true}}));
}

TEST_F(Joining, APadSwapsWithAButNotByPuttingACardAway) {
    launch(Seating::hunt);
    {
        VirtualPad const pad;
        desk.settle();
        desk.tap({SDL_SCANCODE_W});
        desk.tap(pad, {pad_a, pad_a, pad_a});
        desk.wait(1);
        desk.tap(pad, {pad_a});
        desk.wait(1);
    }
    EXPECT_THAT(desk.saved_game().recording.second_inputs,
                ElementsAre(InputChange{2, {.swap = true}}));
}

TEST_F(Joining, AloneEveryDeviceSteersAndNoneSwaps) {
    desk.dive({setup_for(lagoon_maze())});
    {
        VirtualPad const pad;
        desk.settle();
        desk.tap({SDL_SCANCODE_W, SDL_SCANCODE_LEFT, SDL_SCANCODE_E, SDL_SCANCODE_SLASH});
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, pad_a});
        desk.wait(1);
    }
    EXPECT_EQ(desk.saved_game().recording.input_at(1),
              (Input{.presses = {Direction::up, Direction::left, Direction::down}}));
}

TEST_F(Joining, TheTitleScreenLeadsToEveryModeForTwo) {
    struct Way {
        Seating seating;
        int row;
        ModeKind const* mode;
        bool practice = false;
    };
    // Of those kinds, the Descent has one of the first three rows.
    int const practice_row = 2 + static_cast<int>(free_play_kinds().size());
    for (Way const way :
         {Way{Seating::crew, 0, &dive_kind}, Way{Seating::crew, 1, &descent_kind},
          Way{Seating::crew, 3, &single_kind}, Way{Seating::crew, 4, &tour_kind},
          Way{Seating::crew, practice_row, &single_kind, true}, Way{Seating::hunt, 0, &single_kind},
          Way{Seating::hunt, 2, &endless_kind}}) {
        SCOPED_TRACE(way.row);
        desk.launch();
        desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
        if (way.seating == Seating::hunt) desk.tap({SDL_SCANCODE_DOWN});
        desk.tap({SDL_SCANCODE_RETURN});
        join_with_keys(desk);
        for (int row = 0; row < way.row; ++row) desk.tap({SDL_SCANCODE_DOWN});
        // Through its page, the building of a reef and the cards.
        for (int press = 0; press < 6; ++press) {
            desk.tap({SDL_SCANCODE_RETURN});
            desk.wait(1);
        }
        Replay const game = desk.saved_game();
        EXPECT_EQ(game.setup.seating(), way.seating);
        EXPECT_EQ(&game.setup.mode->kind(), way.mode);
        EXPECT_EQ(game.notes.practice, way.practice);
        std::filesystem::remove(list_saved_games(desk.folders).at(0));
    }
}

} // namespace
} // namespace ghostreef
