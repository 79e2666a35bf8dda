#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include "ghostreef/store/io/today.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class DiveRecords : public PackMaker {
protected:
    /// It swims right, away from the shark, after `wait` ticks or a lost life.
    static Timeline escape(GameSetup const& dive, int wait, bool loses_a_life = false) {
        Timeline game{dive};
        while (loses_a_life && !game.play({}).death) {
        }
        while (game.run().state().phase != Phase::play) game.play({});
        for (int tick = 0; tick < wait; ++tick) game.play({.invincible = true});
        while (!game.run().is_over()) game.play({{Direction::right}, {Direction::right}, true});
        return game;
    }

    static void win(DiveProgress& progress, GameSetup const& dive) {
        Timeline game{dive};
        while (!game.run().is_won()) game.play({});
        progress.record(game, {new_game_id()});
    }

    static std::int64_t time_of(Timeline const& game) { return dive_ticks(game.run().state()); }

    [[nodiscard]] std::int64_t time_of_replay(DiveProgress const& progress) const {
        Path const file = progress.best_replay(ambush).value_or("none");
        return time_of(play_through(load_replay(file), file));
    }

    [[nodiscard]] std::ptrdiff_t replay_count() const {
        return std::distance(std::filesystem::directory_iterator{folders.user / "replays"}, {});
    }

    GameSetup ambush = setup_of_dive(
        pack_with(dive_table("ambush.txt", "par_seconds = 10"), {{"ambush.txt", ambush_map}}), 0);
    GameNotes notes{"0123456789abcdef"};
};

TEST_F(DiveRecords, AResetKeepsACopyAndNoOtherWindowUndoesIt) {
    Pack const pack = pack_with(dive_table("a.txt"));
    GameSetup const other = setup_of_dive(pack_with(dive_table("b.txt")), 0);
    DiveProgress one{folders, complain};
    win(one, setup_of_dive(pack, 0));
    win(one, other);
    std::string const before = stored("dives.json");

    Path const copy = DiveProgress{folders, complain}.reset(pack);
    one.mark_seen("a card");
    EXPECT_EQ(one.stars(setup_of_dive(pack, 0)).count(), 0);
    EXPECT_EQ(one.stars(other).count(), 3);
    EXPECT_EQ(contents_of(copy), before);

    root.write("dives.json", before);
    EXPECT_TRUE(DiveProgress(folders, complain).best_replay(setup_of_dive(pack, 0)));
}

TEST_F(DiveRecords, StarsAddUpOverGamesAndOnlyTheBestReplayStays) {
    Timeline const harmed = escape(ambush, 0, true);
    Timeline const slow = escape(ambush, 900);
    Timeline const quick = escape(ambush, 0);
    DiveProgress progress{folders, complain};
    EXPECT_EQ(progress.stars(ambush), Stars{});
    EXPECT_TRUE(progress.record(harmed, notes));
    EXPECT_EQ(progress.stars(ambush), (Stars{true, false, true}));

    progress.record(slow, notes);
    EXPECT_EQ(progress.stars(ambush).count(), 3);
    EXPECT_EQ(progress.best_ticks(ambush), time_of(harmed));
    EXPECT_EQ(time_of_replay(progress), time_of(slow));

    for (Timeline const* const game : {&quick, &quick, &slow}) progress.record(*game, notes);
    DiveProgress const later{folders, complain};
    EXPECT_EQ(later.best_ticks(ambush), time_of(quick));
    EXPECT_EQ(time_of_replay(later), time_of(quick));
    EXPECT_EQ(replay_count(), 1);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(DiveRecords, ALostOrAssistedGameEarnsNothing) {
    DiveProgress progress{folders, complain};
    Timeline lost{ambush};
    while (!lost.run().is_over()) lost.play({});
    progress.record(lost, notes);
    progress.record(escape(ambush, 0), {.id = notes.id, .assisted = true});
    EXPECT_EQ(progress.stars(ambush), Stars{});
    EXPECT_EQ(progress.best_replay(ambush), std::nullopt);
}

TEST_F(DiveRecords, ADiveIsKnownByItsContent) {
    DiveProgress progress{folders, complain};
    win(progress, setup_of_dive(pack_with(dive_table("c.txt")), 0));
    Pack const changed =
        pack_with("name = 'Other'\n" + dive_table("a.txt") +
                      dive_table("moved.txt", "zone = 'Deep'\nlives = 3") +
                      dive_table("c.txt", "par_seconds = 1") + dive_table("c.txt", "lives = 4") +
                      dive_table("c.txt", "level = 2") + dive_table("c.txt", "rules = 'abyss'"),
                  {{"moved.txt", "name: Renamed\n" + stroll_map(3)}});
    std::vector<int> stars(changed.dives.size());
    for (int dive = 0; dive < std::ssize(stars); ++dive)
        stars[dive] = progress.stars(setup_of_dive(changed, dive)).count();
    EXPECT_THAT(stars, ElementsAre(0, 3, 2, 0, 0, 0));
}

TEST_F(DiveRecords, ThreeUnwonDivesAreOpen) {
    std::vector<ZipEntry> files{{"2.txt", "broken"}};
    for (int const dive : {1, 3, 4, 5, 6, 7})
        files.push_back({fmt::format("{}.txt", dive), stroll_map(dive)});
    Pack const pack = folder_of(files);
    DiveProgress progress{folders, complain};
    EXPECT_THAT(progress.open_dives(pack),
                ElementsAre(true, false, true, true, false, false, false));
    win(progress, setup_of_dive(pack, 2));
    win(progress, setup_of_dive(pack, 6));
    EXPECT_THAT(progress.open_dives(pack), ElementsAre(true, false, true, true, true, false, true));
}

TEST_F(DiveRecords, TwoWindowsLoseNothingOfEachOther) {
    DiveProgress first{folders, complain};
    DiveProgress second{folders, complain};
    GameSetup const stroll = setup_of_dive(pack_with(""), 0);
    first.record(escape(ambush, 0), notes);
    first.mark_seen("ghost:eel");
    second.record(escape(ambush, 900), notes);
    second.mark_seen("tile:key");
    win(second, stroll);
    first.refresh();
    for (DiveProgress const* const window : {&first, &second}) {
        EXPECT_EQ(time_of_replay(*window), time_of(escape(ambush, 0)));
        EXPECT_TRUE(window->stars(stroll).won);
        EXPECT_TRUE(window->has_seen("ghost:eel") && window->has_seen("tile:key"));
        EXPECT_FALSE(window->has_seen("ghost:crab"));
    }
    EXPECT_EQ(replay_count(), 2);
}

TEST_F(DiveRecords, ANewerFileIsLeftAlone) {
    root.write("dives.json", R"({"version": 2})");
    {
        DiveProgress progress{folders, complain};
        EXPECT_FALSE(progress.record(escape(ambush, 0), notes));
        EXPECT_TRUE(progress.stars(ambush).won);
    }
    EXPECT_EQ(stored("dives.json"), R"({"version": 2})");
    EXPECT_THAT(complaints, testing::Contains(testing::HasSubstr("newer")));
}

TEST_F(DiveRecords, ADamagedFileIsSetAside) {
    std::string const sample = contents_of(sample_file("dives.json"));
    for (std::string const& damaged : {sample.substr(0, sample.size() / 2),
                                       replaced(sample, R"("replay": ")", R"("replay": "../)")}) {
        root.write("dives.json", damaged);
        DiveProgress progress{folders, complain};
        EXPECT_THAT(std::exchange(complaints, {}), one_complaint_of("set aside"));
        EXPECT_TRUE(progress.record(escape(ambush, 0), notes));
        EXPECT_EQ(stored("dives.json.damaged"), damaged);
        remove(folders.user / "dives.json.damaged");
    }
}

TEST_F(DiveRecords, WhatCouldNotBeSavedIsTriedAgainAtTheEnd) {
    for (char const* const name : {"dives.json.lock/obstacle", "replays"}) {
        remove_all(folders.user);
        root.write(name, "in the way");
        {
            DiveProgress progress{folders, complain};
            EXPECT_FALSE(progress.record(escape(ambush, 0), notes));
            EXPECT_THAT(std::exchange(complaints, {}), one_complaint_of("not saved"));
            remove_all(folders.user / *Path{name}.begin());
        }
        EXPECT_EQ(time_of_replay({folders, complain}), time_of(escape(ambush, 0)));
    }
}

TEST_F(DiveRecords, TheGoldenFileOpensWhole) {
    root.write("dives.json", contents_of(sample_file("dives.json")));
    GameSetup const dive = load_replay(sample_file("dive-3.replay")).setup;
    root.write("replays/dive-0123456789abcdef.replay", "");
    DiveProgress const progress{folders, complain};
    EXPECT_EQ(progress.stars(dive), (Stars{true, true, true}));
    EXPECT_EQ(progress.best_ticks(dive), 500);
    EXPECT_EQ(progress.best_replay(dive), folders.user / "replays/dive-0123456789abcdef.replay");
    EXPECT_TRUE(progress.has_seen("ghost:shark"));
}

TEST_F(DiveRecords, ASavedDiveNeedsNoPackToGoOn) {
    Timeline begun{ambush};
    while (!begun.play({}).death) {
    }
    std::string const text = write_replay(replay_of(begun, notes));
    remove_all(elsewhere.path());
    Replay const saved = parse_replay(text, "saved");
    EXPECT_EQ(*saved.setup.dive(), *ambush.dive());
    EXPECT_EQ(dive_id(saved.setup), dive_id(ambush));
    Timeline game = play_through(saved, "saved");
    while (!game.run().is_over()) game.play({{Direction::right}, {Direction::right}});
    Replay const whole = parse_replay(write_replay(replay_of(game, notes)), "whole");
    EXPECT_EQ(whole.ending, Ending::won);
    EXPECT_EQ(play_through(whole, "whole").run().stars(), (Stars{true, false, true}));
    EXPECT_THROW(parse_replay(replaced(text, R"("par_seconds": 10)", R"("par_seconds": 99)"), "x"),
                 Damaged);
}

TEST_F(DiveRecords, EachDailyDescentHasItsOwnScoresAlsoWhenContinued) {
    GameSetup const daily = daily_descent({2027, 1, 31}, descent_rules());
    GameSetup plain = daily;
    plain.mode = descent_mode();
    EXPECT_EQ(table_for(daily).key.course, "descent-2027-01-31");
    EXPECT_NE(table_for(plain).key, table_for(daily).key);
    Replay const saved = parse_replay(write_replay(replay_of(Timeline{daily}, notes)), "saved");
    EXPECT_EQ(table_for(saved.setup).key, table_for(daily).key);
}

} // namespace
} // namespace ghostreef
