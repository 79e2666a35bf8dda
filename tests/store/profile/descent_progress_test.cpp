#include "ghostreef/store/profile/descent_progress.hpp"

#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

class DescentRecords : public UserFolder {
protected:
    static Replay run_to(int level) {
        return {.setup = {descent_mode(), descent_rules()},
                .recording = {},
                .notes = {},
                .level = level};
    }
    static Replay daily_of(Date day) { return {daily_descent(day, descent_rules()), {}, {}}; }

    static constexpr Date last{2027, 1, 31};
    static constexpr Date eve{2027, 1, 30};
};

TEST_F(DescentRecords, AreWrittenAsTheGoldenFileByTwoWindows) {
    DescentProgress first{folders, complain};
    DescentProgress second{folders, complain};
    first.choose("dart");
    first.record(run_to(5), last);
    second.choose("auger");
    second.record(daily_of(last), last);
    first.record(daily_of(eve), last);
    EXPECT_EQ(stored("descent.json"), contents_of(sample_file("descent.json")));
    EXPECT_THAT(complaints, testing::IsEmpty());
}

TEST_F(DescentRecords, HaveAStreakThatHoldsUntilADayIsMissed) {
    root.write("descent.json", contents_of(sample_file("descent.json")));
    DescentProgress const progress{folders, complain};
    EXPECT_EQ(progress.deepest(), 5);
    EXPECT_EQ(progress.submarine(), "auger");
    EXPECT_EQ(progress.streak(last), 2);
    EXPECT_EQ(progress.streak({2027, 2, 1}), 2);
    EXPECT_EQ(progress.streak({2027, 2, 2}), 0);
}

TEST_F(DescentRecords, CountADayOnlyWhileItIsOffered) {
    DescentProgress progress{folders, complain};
    for (int age = -1; age <= days_offered; ++age) {
        Date const day = date_of_day(day_number(last) - age);
        progress.record(daily_of(day), last);
        EXPECT_EQ(progress.has_played(day), age >= 0 && age < days_offered) << age;
    }
}

TEST_F(DescentRecords, TakeNothingFromAssistedGamesLaterStartsOrOtherRules) {
    std::vector games(4, run_to(9));
    games[0].notes.assisted = true;
    games[1].setup.level = 9;
    games[2].setup.rules =
        parse_rules("based_on = 'descent'\n[points]\nlast_dot = 1\n", "descent.toml");
    games[3].setup = setup_for(lagoon_maze());
    DescentProgress progress{folders, complain};
    for (Replay const& game : games) progress.record(game, last);
    EXPECT_EQ(progress.deepest(), 0);
    EXPECT_FALSE(exists(folders.user / "descent.json"));
}

TEST_F(DescentRecords, AreTriedAgainOnExitIfTheyCouldNotBeSaved) {
    Path const obstacle = root.write("blocked", "");
    folders.user = obstacle / "user";
    {
        DescentProgress progress{folders, complain};
        progress.record(run_to(3), last);
        progress.choose("dart");
        EXPECT_EQ(progress.deepest(), 3);
        EXPECT_FALSE(complaints.empty());
        remove(obstacle);
    }
    DescentProgress const later{folders, complain};
    EXPECT_EQ(later.deepest(), 3);
    EXPECT_EQ(later.submarine(), "dart");
}

TEST_F(DescentRecords, SetADamagedFileAsideAndTakeNothingFromIt) {
    std::string const damaged =
        replaced(contents_of(sample_file("descent.json")), "01-31", "02-31");
    root.write("descent.json", damaged);
    EXPECT_EQ(DescentProgress(folders, complain).deepest(), 0);
    EXPECT_THAT(complaints, one_complaint_of("is not a date"));
    EXPECT_EQ(stored("descent.json.damaged"), damaged);
}

TEST_F(DescentRecords, LeaveANewerFileAlone) {
    root.write("descent.json", R"({"version": 2})");
    DescentProgress{folders, complain}.record(run_to(3), last);
    EXPECT_EQ(stored("descent.json"), R"({"version": 2})");
    EXPECT_FALSE(complaints.empty());
}

} // namespace
} // namespace ghostreef
