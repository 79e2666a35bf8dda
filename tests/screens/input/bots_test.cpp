#include "ghostreef/store/replays/replay_folder.hpp"
#include "packs.hpp"
#include "two.hpp"

#include <gmock/gmock.h>

#include <chrono>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class BotsInTheWindow : public testing::Test {
protected:
    /// Each writes to the same log.
    CommandLineBots bots(std::vector<std::string> const& manners, Seconds limit = Seconds{60}) {
        CommandLineBots guests{{},
                               [this](std::string const& failure) { failures.push_back(failure); }};
        for (std::string const& own : manners) {
            BotCommand command = parse_bot_command(test_bot(own)).value_or(BotCommand{});
            command.words.insert(command.words.end(), {"log", log_.string()});
            command.limit = limit;
            guests.commands.push_back(command);
        }
        return guests;
    }

    CommandLineBots ghost_bot(std::string const& manners) {
        CommandLineBots guests = bots({manners});
        guests.of_ghosts = std::exchange(guests.commands, {}).front();
        return guests;
    }

    [[nodiscard]] int times_logged(std::string const& words) const {
        std::string const log = contents_of(log_);
        int count = 0;
        for (auto at = log.find(words); at != std::string::npos; at = log.find(words, at + 1))
            ++count;
        return count;
    }

    /// A bot takes real time, so the number of frames is not known.
    void play_until(std::function<bool()> const& is_done) {
        auto const given_up = std::chrono::steady_clock::now() + std::chrono::minutes{2};
        while (!is_done()) {
            ASSERT_LT(std::chrono::steady_clock::now(), given_up);
            desk.wait(4);
        }
    }

    void play_until_logged(std::string const& words, int times = 1) {
        play_until([&] { return times_logged(words) >= times; });
    }

    Replay last_game() {
        desk.terminate();
        Replay replay = load_replay(last_game_file(desk.folders));
        EXPECT_NO_THROW(play_through(replay, "last"));
        return replay;
    }

    std::vector<std::string> failures;
    PackDesk desk{{easy_dive(0), easy_dive(1)}};
    GameSetup const lagoon = setup_for(lagoon_maze());
    GameSetup const deadly = setup_for(maze_from(deadly_map));
    std::string const turn = R"("type":"turn")";
    std::string const end = R"("type":"end")";

private:
    Path log_ = desk.home.write("log", "");
};

TEST_F(BotsInTheWindow, AGhostBotsGameGoesOnWithoutItAndStillSetsNoScore) {
    desk.keeps_layout = true;
    desk.dive(PlayGame{.setup = lagoon, .bots = ghost_bot("")});
    play_until_logged(turn, 5);
    Replay const game = desk.saved_game();
    EXPECT_TRUE(game.recording.has_orders_or_reseeds());
    EXPECT_TRUE(game.notes.assisted);
    EXPECT_EQ(game.notes.diver, "");
    EXPECT_EQ(game.notes.ghost_team, "bot");

    desk.launch(ContinueGame{saved_game_file(desk.folders, game.notes.id)});
    desk.wait(2);
    EXPECT_THAT(desk.words(), HasSubstr("From here on, the ghosts follow their own minds"));
}

TEST_F(BotsInTheWindow, AGhostBotThatThinksOrFailsHoldsUpOnlyTheGame) {
    auto const play_until_shown = [&](std::string const& words) {
        play_until([&] { return desk.words().find(words) != std::string::npos; });
    };
    desk.keeps_layout = true;
    desk.dive(PlayGame{.setup = lagoon, .bots = ghost_bot("at 2 hang")});
    play_until_shown("Bot is thinking");
    desk.terminate();
    desk.dive(PlayGame{.setup = lagoon, .bots = ghost_bot("at 2 exit")});
    play_until_shown("The ghost bot failed");
    EXPECT_THAT(failures, ElementsAre(HasSubstr("the ghost bot '")));
    EXPECT_EQ(last_game().ending, Ending::bot_error);
}

TEST_F(BotsInTheWindow, AGameLeavesItsReplayAndNoScore) {
    desk.launch(PlayGame{.setup = deadly, .bots = bots({"say left"})});
    play_until_logged(end);
    Replay const game = last_game();
    EXPECT_EQ(game.ending, Ending::game_over);
    EXPECT_GT(game.score, 0);
    EXPECT_TRUE(game.notes.assisted);
    EXPECT_THAT(desk.scores(), IsEmpty());
    EXPECT_THAT(failures, IsEmpty());
}

TEST_F(BotsInTheWindow, KeysDoNotSteerABotsSubmarine) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({"say none"})});
    play_until_logged(turn);
    desk.tap({SDL_SCANCODE_RIGHT});
    play_until_logged(turn, 5);
    EXPECT_THAT(last_game().recording.inputs, IsEmpty());
}

TEST_F(BotsInTheWindow, TheGameWaitsForABotWhileTheWindowGoesOn) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({"at 0 half-line"})});
    play_until_logged(turn);
    desk.wait(60);
    Pixels const waiting = Desk::pixels();
    desk.tap({SDL_SCANCODE_P});
    EXPECT_NE(Desk::pixels(), waiting);
    EXPECT_EQ(times_logged(R"("tick":)" + std::to_string(last_game().recording.ticks) + ','), 1);
    EXPECT_THAT(failures, IsEmpty());
}

TEST_F(BotsInTheWindow, AnErrorEndsTheGameAndIsReportedOnce) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({"at 3 babble"})});
    play_until([&] { return !failures.empty(); });
    desk.wait(100);
    Replay const game = last_game();
    EXPECT_EQ(game.ending, Ending::bot_error);
    EXPECT_THAT(failures, ElementsAre(HasSubstr("tick " + std::to_string(game.recording.ticks) +
                                                ": it answered 'north")));
}

TEST_F(BotsInTheWindow, OneThatHangsRunsOutOfTime) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({"at 1 half-line"}, Seconds{0.05})});
    play_until([&] { return !failures.empty(); });
    EXPECT_THAT(failures, ElementsAre(HasSubstr("gave no answer in 0.05 s")));
}

TEST_F(BotsInTheWindow, AfterAnErrorItCanBeStartedAgain) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({"at 3 exit"})});
    play_until([&] {
        if (!failures.empty()) desk.tap({SDL_SCANCODE_RETURN});
        return failures.size() == 2;
    });
    EXPECT_EQ(failures.front(), failures.back());
    EXPECT_EQ(times_logged(turn), 8);
}

TEST_F(BotsInTheWindow, ARestartEndsTheBotsGameAndRunsItAnew) {
    desk.launch(PlayGame{.setup = lagoon, .bots = bots({""})});
    play_until_logged(turn, 5);
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    play_until_logged(R"("reason":"new")", 2);
    EXPECT_EQ(times_logged(R"("end":"ticks")"), 1);
}

TEST_F(BotsInTheWindow, ARewindIsToldAndTheReplayStillHolds) {
    desk.launch(PlayGame{.setup = lagoon, .practice = true, .bots = bots({""})});
    play_until_logged(turn, 10);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(12);
    send_key(SDL_SCANCODE_Z, false);
    desk.tap({SDL_SCANCODE_RETURN});
    play_until_logged(turn, 20);
    EXPECT_EQ(times_logged(R"("reason":"rewind")"), 1);
    EXPECT_NO_THROW(play_through(desk.saved_game(), "saved"));
    EXPECT_THAT(failures, IsEmpty());
}

TEST_F(BotsInTheWindow, ARewindFromTheEndRunsTheBotAnew) {
    desk.launch(PlayGame{.setup = deadly, .practice = true, .bots = bots({"say left"})});
    play_until_logged(end);
    send_key(SDL_SCANCODE_Z, true);
    desk.wait(120);
    send_key(SDL_SCANCODE_Z, false);
    desk.tap({SDL_SCANCODE_RETURN});
    play_until_logged(end, 2);
    EXPECT_THAT(failures, IsEmpty());
}

TEST_F(BotsInTheWindow, EachDiveOfAPackRunsItAnewAndEarnsNoStar) {
    desk.launch(PlayDive{desk.pack, 0, {.bots = bots({"say none"})}});
    play_until_logged(R"("end":"won")");
    play_until([&] {
        desk.tap({SDL_SCANCODE_RETURN});
        return times_logged(R"("end":"won")") == 2;
    });
    desk.terminate();
    EXPECT_THAT(desk.stars(), ElementsAre(0, 0));
}

TEST_F(BotsInTheWindow, BesideABotAPersonHasTheFirstSeat) {
    desk.dive({.setup = for_two(Seating::crew, lagoon), .bots = bots({"say none"})});
    play_until_logged(turn);
    desk.tap({SDL_SCANCODE_RIGHT});
    play_until_logged(turn, 5);
    Replay const game = desk.saved_game();
    EXPECT_EQ(times_logged(R"("seat":2)"), 1);
    EXPECT_FALSE(game.recording.inputs.empty());
    EXPECT_TRUE(game.notes.assisted);
}

TEST_F(BotsInTheWindow, BesideAPilotABotHasTheFirstSeatAsInSim) {
    desk.launch(PlayGame{
        .setup = for_two(Seating::crew, lagoon), .pilot = PilotName::votes, .bots = bots({""})});
    play_until_logged(turn, 10);
    EXPECT_EQ(times_logged(R"("seat":1)"), 1);
    EXPECT_FALSE(last_game().recording.second_inputs.empty());
}

TEST_F(BotsInTheWindow, TwoPlayBothHalvesOfAHunt) {
    desk.launch(PlayGame{.setup = for_two(Seating::hunt, deadly), .bots = bots({"", ""})});
    play_until_logged(end, 2);
    EXPECT_EQ(times_logged(R"("role":"hunter")"), 2);
    EXPECT_EQ(last_game().ending, Ending::game_over);
}

} // namespace
} // namespace ghostreef
