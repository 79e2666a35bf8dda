#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/packs/pack_document.hpp"
#include "ghostreef/store/profile/dive_progress.hpp"
#include "ghostreef/store/replays/replay_folder.hpp"
#include "pack_fixture.hpp"

#include <filesystem>

namespace ghostreef {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string was_line(GameSetup const& dive) {
    return fmt::format("was = ['{}']", dive_id(dive));
}

std::string was_with_so_many(int count) {
    std::string line = "was = [";
    for (int i = 0; i < count; ++i) line += fmt::format("'{:016x}', ", i);
    return line + "]";
}

class EarlierVersions : public PackMaker {
protected:
    GameSetup dive_on(std::string const& map, std::string const& keys = "") {
        return setup_of_dive(pack_with(dive_table(map, keys)), 0);
    }

    std::string error_for(std::string const& keys) {
        Pack const pack = pack_with(dive_table("a.txt", keys) + dive_table("b.txt"));
        EXPECT_TRUE(pack.dives.at(1).setup) << "the other dives still play";
        return pack.dives.at(0).error();
    }

    void win(GameSetup const& dive) {
        Timeline game{dive};
        while (!game.run().is_won()) game.play({});
        progress.record(game, {new_game_id()});
    }

    [[nodiscard]] std::string id_in_best_replay(GameSetup const& dive) const {
        return dive_id(load_replay(progress.best_replay(dive).value_or("none")).setup);
    }

    DiveProgress progress{folders, complain};
};

TEST_F(EarlierVersions, HandOnTheirStarsAndReplayButNotTheirTime) {
    GameSetup const first = dive_on("a.txt");
    GameSetup const second = dive_on("b.txt", was_line(first));
    win(first);
    EXPECT_EQ(progress.stars(second).count(), 3);
    EXPECT_EQ(progress.stars(dive_on("b.txt")).count(), 0);
    EXPECT_EQ(progress.best_ticks(second), std::nullopt);
    EXPECT_EQ(id_in_best_replay(second), dive_id(first));

    win(second);
    EXPECT_GT(progress.best_ticks(second), progress.best_ticks(first));
    EXPECT_EQ(id_in_best_replay(second), dive_id(second));
    EXPECT_EQ(id_in_best_replay(first), dive_id(first));
}

TEST_F(EarlierVersions, KeepACrewsStarsApartFromThoseWonAlone) {
    GameSetup const first = dive_on("a.txt");
    GameSetup const second = dive_on("b.txt", was_line(first));
    win(seated(first, Seating::crew));
    EXPECT_EQ(progress.stars(seated(second, Seating::crew)).count(), 3);
    EXPECT_EQ(progress.stars(second).count(), 0);
}

TEST_F(EarlierVersions, AreJudgedByTheParThatTheyHad) {
    GameSetup const in_time = dive_on("a.txt", "par_seconds = 60");
    GameSetup const late = dive_on("b.txt", "par_seconds = 1");
    win(in_time);
    win(late);
    EXPECT_TRUE(
        progress.stars(dive_on("c.txt", "par_seconds = 1\n" + was_line(in_time))).within_par);
    GameSetup const after_late = dive_on("c.txt", "par_seconds = 1\n" + was_line(late));
    EXPECT_EQ(progress.stars(after_late), (Stars{true, true, false}));

    std::filesystem::remove_all(folders.user / "replays");
    EXPECT_EQ(DiveProgress(folders, complain).stars(after_late).count(), 3)
        << "the old par is lost with the replay, and no star may go with it";
}

TEST_F(EarlierVersions, OpenTheNextDiveAndGoWithAReset) {
    GameSetup const first = dive_on("a.txt");
    win(first);
    std::string manifest = dive_table("b.txt", was_line(first));
    for (int level = 1; level <= 4; ++level)
        manifest += dive_table("c.txt", fmt::format("level = {}", level));
    Pack const pack = pack_with(manifest);
    EXPECT_THAT(progress.open_dives(pack), ElementsAre(true, true, true, true, false));

    progress.reset(pack);
    EXPECT_EQ(DiveProgress(folders, complain).stars(setup_of_dive(pack, 0)).count(), 0);
    EXPECT_THAT(progress.open_dives(pack), ElementsAre(true, true, true, false, false));
}

TEST_F(EarlierVersions, MayBeWrittenInCapitalsOrBeNone) {
    EXPECT_THAT(pack_with(dive_table("a.txt", "was = ['0123456789ABCDEF']")).dives.at(0).entry.was,
                ElementsAre("0123456789abcdef"));
    EXPECT_EQ(error_for("was = []"), "");
    EXPECT_EQ(error_for(was_with_so_many(most_earlier_versions)), "");
}

TEST_F(EarlierVersions, ThatAreMiswrittenGetTheirLineAndCause) {
    EXPECT_THAT(error_for("was = '0123456789abcdef'"),
                HasSubstr("pack.toml, line 3: 'was' must be a list, as in: was = ["));
    EXPECT_THAT(error_for("was = [\n'0123456789abcdef',\n'0123456789abcde']"),
                HasSubstr("line 5: '0123456789abcde' is no signature"));
    EXPECT_THAT(error_for("was = ['0123456789abcdeg']"), HasSubstr("is no signature"));
    EXPECT_THAT(error_for("was = [1234567890123456]"), HasSubstr("must be text in quotes"));
    EXPECT_THAT(error_for(was_with_so_many(most_earlier_versions + 1)), HasSubstr("0 to 100"));
    EXPECT_THAT(pack_with("was = []\n" + dive_table("a.txt")).error(),
                HasSubstr("'was' is a key of one dive"));
}

TEST_F(EarlierVersions, AreAddedOnceWithEveryCommentKeptAndNotPassedToANewDive) {
    Pack const pack =
        pack_with(dive_table("a.txt", "was = [\n  '0123456789abcdef', # too hard\n] # history"));
    PackDocument document{folders, pack.path};
    for (int time = 0; time < 2; ++time) document.add_earlier_version(0, "fedcba9876543210");
    document.add_dive(pack.path / "b.txt");
    EXPECT_THAT(document.pack().dives.at(0).entry.was,
                ElementsAre("0123456789abcdef", "fedcba9876543210"));
    EXPECT_THAT(document.pack().dives.at(1).entry.was, ElementsAre());
    EXPECT_THAT(contents_of(pack.path / "pack.toml"),
                testing::AllOf(HasSubstr("# too hard"), HasSubstr("# history")));
}

TEST_F(EarlierVersions, AreNotAddedPastTheLimit) {
    Pack const pack = pack_with(dive_table("a.txt", was_with_so_many(most_earlier_versions)));
    PackDocument document{folders, pack.path};
    EXPECT_THAT([&] { document.add_earlier_version(0, "fedcba9876543210"); },
                testing::ThrowsMessage<UserError>(HasSubstr("at most 100")));
}

/// Release 2 wrote these files, on winning each dive that has been revised since.
TEST_F(EarlierVersions, OfTheExpeditionKeepExactlyTheStarsOfReleaseTwo) {
    std::filesystem::copy(sample_file("release-2"), folders.user,
                          std::filesystem::copy_options::recursive);
    progress.refresh();
    Pack const pack = load_pack(expedition_folder(folders), folders);
    struct Golden {
        int dive;
        Seating seating;
        Stars stars;
    };
    for (auto const [number, seating, stars] :
         std::vector<Golden>{{1, Seating::alone, {true, true, true}}, // In 67 s, with a par of 70.
                             {1, Seating::crew, {true, true, true}},
                             {2, Seating::alone, {true, false, false}},
                             {3, Seating::alone, {true, true, false}},
                             {16, Seating::alone, {true, true, true}}}) {
        SCOPED_TRACE(number);
        GameSetup const dive = seated(setup_of_dive(pack, number - 1), seating);
        EXPECT_EQ(progress.stars(dive), stars);
        Path const replay = progress.best_replay(dive).value_or("none");
        EXPECT_TRUE(play_through(load_replay(replay), replay).run().is_won());
    }
    EXPECT_EQ(progress.stars(seated(setup_of_dive(pack, 1), Seating::crew)), Stars{});
    EXPECT_EQ(std::ranges::count(progress.open_dives(pack), true), 4 + open_unwon_dives);
    EXPECT_THAT(complaints, ElementsAre());
}

TEST_F(EarlierVersions, OfTheLastDiveIncludeTheOneThatReleaseTwoRecorded) {
    GameSetup const old = load_replay(sample_file("last-dive-3.replay")).setup;
    GameSetup const dive = setup_of_dive(load_pack(expedition_folder(folders), folders), 29);
    EXPECT_NE(dive_id(dive), dive_id(old));
    EXPECT_THAT(earlier_dive_ids(dive), ElementsAre(dive_id(old)));
}

} // namespace
} // namespace ghostreef
