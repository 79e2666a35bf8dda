#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/packs/pack_writer.hpp"
#include "pack_fixture.hpp"

namespace ghostreef {
namespace {

class MakersRuns : public PackMaker {
protected:
    [[nodiscard]] std::string run_of(GameSetup const& dive, std::int64_t ticks = 1000) const {
        Timeline game{dive};
        while (!game.run().is_over() && game.tick() < ticks) game.play({});
        return bottle_of(replay_of(game, {}), "", folders);
    }
};

TEST_F(MakersRuns, HaveTheSeedOfTheirDiveOrElseOfItsPackOrElseOne) {
    Pack const seeded =
        pack_with("seed = 7\n" + dive_table("a.txt") + dive_table("b.txt", "seed = 0") +
                  dive_table("c.txt", "seed = -1"));
    EXPECT_EQ(setup_of_dive(seeded, 0).seed, 7U);
    EXPECT_EQ(setup_of_dive(seeded, 1).seed, 0U);
    EXPECT_THAT(seeded.dives[2].error(), testing::HasSubstr("seed"));
    EXPECT_EQ(setup_of_dive(pack_with(""), 0).seed, 1U);
}

TEST_F(MakersRuns, TravelInAnExportedZip) {
    Pack pack = pack_with("");
    pack.dives[1].echo = run_of(setup_of_dive(pack, 1));
    export_pack(pack, elsewhere.path() / "sent.zip");
    Pack const sent = load_pack(elsewhere.path() / "sent.zip", folders);
    EXPECT_TRUE(sent.problems.empty());
    EXPECT_FALSE(makers_run(sent.dives[0], folders));
    EXPECT_TRUE(makers_run(sent.dives[1], folders));
}

TEST_F(MakersRuns, OfNoDiveAreWarnedOf) {
    std::string const run = run_of(setup_of_dive(pack_with(""), 0));
    Pack const pack = pack_with("", {{"echoes/Old.bottle", run}});
    ASSERT_EQ(pack.problems.size(), 1U);
    EXPECT_THAT(pack.problems[0].problem.message,
                testing::HasSubstr("'echoes/Old.bottle' is the run of no dive"));
}

TEST_F(MakersRuns, CountOnlyIfTheyWinThatVeryDive) {
    Pack const pack = pack_with("");
    GameSetup const dive = setup_of_dive(pack, 0);
    GameSetup reseeded = dive;
    reseeded.seed = 2;
    for (std::string const& run : {run_of(dive, 5), run_of(reseeded),
                                   run_of(setup_of_dive(pack, 1)), run_of(dive).substr(0, 60)}) {
        PackDive const loaded = pack_with("", {{echo_file_of(dive_id(dive)), run}}).dives[0];
        EXPECT_TRUE(loaded.setup);
        EXPECT_THROW(makers_run(loaded, folders), UserError) << run;
    }
}

} // namespace
} // namespace ghostreef
