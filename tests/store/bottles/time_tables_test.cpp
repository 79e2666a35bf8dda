#include "ghostreef/store/bottles/time_tables.hpp"

#include "ghostreef/store/bottles/bottle_match.hpp"
#include "user_folder.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class FriendsTimes : public UserFolder {
protected:
    static TimeEntry sent(std::string const& name, std::int64_t ticks) {
        return {.bottle = name + std::to_string(ticks), .name = name, .performance = {ticks}};
    }
    static TimeEntry own(std::int64_t ticks) {
        TimeEntry entry = sent("", ticks);
        entry.is_own = true;
        return entry;
    }

    /// As the next launch finds them.
    std::vector<TimeEntry> on_disk() { return TimeTables{folders, complain}.table(dive).entries; }

    BottledGame game =
        open_bottled_game(contents_of(sample_file("bottles/dive-1.bottle")), folders);
    GameSetup dive = game.setup();
    Path file = Path{"bottles"} / (race_id(dive) + ".json");
};

TEST_F(FriendsTimes, AreWrittenAsTheGoldenFileAndReadFromIt) {
    TimeEntry mine = entry_for(game);
    mine.name.clear();
    mine.is_own = true;
    TimeTables tables{folders, complain};
    tables.keep(dive, entry_for(game));
    tables.keep(dive, mine);
    EXPECT_EQ(stored(file), contents_of(sample_file("bottles/times-1.json")));
    EXPECT_THAT(on_disk(), ElementsAre(entry_for(game), mine));
}

TEST_F(FriendsTimes, OfTwoWindowsAreMergedWithOnlyTheBestOwnGame) {
    TimeTables first{folders, complain};
    TimeTables second{folders, complain};
    first.keep(dive, sent("Ana", 30));
    second.keep(dive, sent("Ben", 10));
    first.keep(dive, own(20));
    second.keep(dive, own(25));
    second.keep(dive, sent("Ana", 30));
    EXPECT_THAT(on_disk(), ElementsAre(sent("Ben", 10), own(20), sent("Ana", 30)));
    first.remove(dive, sent("Ben", 10));
    second.keep(dive, own(5));
    EXPECT_THAT(on_disk(), ElementsAre(own(5), sent("Ana", 30)));
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(FriendsTimes, ListTheBestOfEachFriendAndHideNoneBehindAnAid) {
    TimeEntry slowed = sent("Ana", 5);
    slowed.speed = 50;
    TimeEntry lost = sent("Cy", 0);
    lost.performance = {.score = 9000};
    TimeTables tables{folders, complain};
    for (TimeEntry const& entry :
         {lost, sent("Ana", 30), sent("Ana", 20), slowed, sent("", 40), sent("", 41), own(1)})
        tables.keep(dive, entry);
    EXPECT_THAT(tables.table(dive).friends(),
                ElementsAre(slowed, sent("Ana", 20), sent("", 40), sent("", 41), lost));
}

TEST_F(FriendsTimes, InADamagedFileAreSetAsideAndInANewerOneLeftAlone) {
    root.write(file, R"({"version": 1, "entr)");
    EXPECT_TRUE(TimeTables(folders, complain).keep(dive, sent("Ana", 30)));
    EXPECT_EQ(stored(Path{file} += ".damaged"), R"({"version": 1, "entr)");
    EXPECT_THAT(on_disk(), ElementsAre(sent("Ana", 30)));
    EXPECT_EQ(complaints.size(), 1U);

    root.write(file, "{\"version\": 2}");
    TimeTables tables{folders, complain};
    EXPECT_FALSE(tables.keep(dive, sent("Ben", 10)));
    EXPECT_THAT(tables.table(dive).entries, ElementsAre(sent("Ben", 10)));
    EXPECT_EQ(stored(file), "{\"version\": 2}");
    EXPECT_THAT(complaints.back(), testing::HasSubstr("newer"));
}

TEST_F(FriendsTimes, ThatCannotBeSavedStillShowAndAreSavedAtTheEnd) {
    {
        Path const obstacle = root.write("bottles", "");
        TimeTables tables{folders, complain};
        EXPECT_FALSE(tables.keep(dive, sent("Ana", 30)));
        EXPECT_FALSE(complaints.empty());
        EXPECT_EQ(tables.with_friends().size(), 1U);
        std::filesystem::remove(obstacle);
    }
    EXPECT_THAT(on_disk(), ElementsAre(sent("Ana", 30)));
}

} // namespace
} // namespace ghostreef
