#include "descents.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/profile/descent_progress.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "ghostreef/view/hud/number_text.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace ghostreef {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ChoosingADescent : public testing::Test {
protected:
    ChoosingADescent() { desk.keeps_layout = true; }

    void reach(int depth, std::string const& days = "") {
        desk.home.write(
            "user/descent.json",
            fmt::format(R"({{"version": 1, "deepest": {}, "submarine": "", "days": [{}]}})", depth,
                        days));
    }

    /// Through the building show and the first cards.
    Replay started_game() {
        for (int press = 0; press < 4; ++press) {
            desk.wait(1);
            desk.tap({SDL_SCANCODE_RETURN});
        }
        desk.wait(4);
        return desk.saved_game();
    }

    [[nodiscard]] DescentProgress progress() const {
        return {desk.folders, [](std::string const& complaint) { ADD_FAILURE() << complaint; }};
    }

    static std::string submarine_of(Replay const& game) {
        return game.setup.mode->submarine(*game.setup.rules.values)->id;
    }

    static Date days_ago(int count) { return date_of_day(day_number(today_in_utc()) - count); }

    Desk desk;
    Submarine const auger = *descent_mode("auger")->submarine(*descent_rules().values);
};

TEST_F(ChoosingADescent, IsNotAskedOfAFirstRunButOfTheSecond) {
    desk.launch();
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    Replay const game = started_game();
    EXPECT_EQ(table_for(game.setup).key, table_for(descent_setup()).key);
    EXPECT_EQ(submarine_of(game), "minnow");

    desk.launch();
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Angler"), HasSubstr("Daily Descent")));
}

TEST_F(ChoosingADescent, SaysWhatOpensALockedSubmarineAndDoesNotStartIt) {
    reach(auger.depth - 1);
    desk.launch(ShowDescent{});
    desk.tap({SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr("more stars in the Expedition"));
    desk.tap({SDL_SCANCODE_RETURN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), HasSubstr(fmt::format("Reach depth {} in a Descent", auger.depth)));
}

TEST_F(ChoosingADescent, TakesTheMouseAndRemembersTheChoice) {
    reach(auger.depth);
    desk.launch(ShowDescent{});
    desk.click(590, 170);
    desk.click(700, 300);
    EXPECT_EQ(submarine_of(started_game()), "auger");
    desk.launch(ShowDescent{});
    EXPECT_THAT(desk.words(), HasSubstr(auger.drawback));
}

TEST_F(ChoosingADescent, OffersTheLastDaysToAPadAndAMissedOneMendsTheStreak) {
    reach(1, fmt::format(R"("{}")", date_text(days_ago(2))));
    desk.launch(ShowDescent{});
    {
        VirtualPad const pad;
        desk.settle();
        desk.tap(pad, {SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A,
                       SDL_CONTROLLER_BUTTON_DPAD_LEFT});
        EXPECT_THAT(desk.words(), AllOf(HasSubstr("Today"), HasSubstr("0 Days in a row")));
    }
    desk.tap({SDL_SCANCODE_RETURN});
    Replay const game = started_game();
    EXPECT_EQ(table_for(game.setup).key,
              table_for(daily_descent(days_ago(1), descent_rules())).key);
    desk.launch(ShowDailies{});
    EXPECT_THAT(desk.words(), HasSubstr("2 Days in a row"));
}

TEST_F(ChoosingADescent, ADailyOneKeepsItsSeedAfterARestartAndShowsItsBest) {
    desk.launch(ShowDailies{});
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_Q, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    desk.wait(120);
    // The reef is new each day, so any way may be the one with pearls.
    for (SDL_Scancode const way :
         {SDL_SCANCODE_LEFT, SDL_SCANCODE_UP, SDL_SCANCODE_RIGHT, SDL_SCANCODE_DOWN}) {
        desk.tap({way});
        desk.wait(25);
    }
    desk.tap({SDL_SCANCODE_P, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    GameSetup const setup = started_game().setup;
    EXPECT_EQ(&setup.mode->kind(), &daily_descent_kind);
    EXPECT_EQ(setup.seed, daily_seed(parse_date(table_for(setup).subject).value_or(Date{})));
    ASSERT_EQ(desk.scores().size(), 1U);

    desk.launch(ShowDailies{});
    EXPECT_THAT(desk.words(), HasSubstr(grouped(desk.scores().front().points) + " Best score"));
}

TEST_F(ChoosingADescent, PracticeEarnsNothing) {
    desk.launch(ShowDailies{});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN});
    EXPECT_TRUE(started_game().notes.practice);
    EXPECT_EQ(progress().deepest(), 0);
    EXPECT_FALSE(progress().has_played(today_in_utc()));
}

TEST_F(ChoosingADescent, LeavesItsRulesOutOfFreePlay) {
    desk.launch(PlayGame{descent_setup()});
    desk.wait(1);
    desk.tap({SDL_SCANCODE_Q, SDL_SCANCODE_P, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    desk.tap({SDL_SCANCODE_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN});
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Rules Six"), Not(HasSubstr("Leviathan"))));
}

TEST_F(ChoosingADescent, StillContinuesADailyDiveOfReleaseTwo) {
    desk.home.write("user/saved/old.replay",
                    contents_of(checkout().shipped / "tests/store/samples/daily-3.replay"));
    desk.launch(Page::saved_games);
    EXPECT_THAT(desk.words(), HasSubstr("Daily dive 2027-01-31"));
    desk.tap({SDL_SCANCODE_RETURN});
    desk.wait(1);
    EXPECT_THAT(desk.words(), AllOf(HasSubstr("Daily 2027-01-31"), HasSubstr("Resume")));
    EXPECT_EQ(progress().deepest(), 0);
}

} // namespace
} // namespace ghostreef
