#include "ghostreef/game/goal.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_result.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <gtest/gtest.h>

namespace ghostreef {
namespace {

TEST(DescentPilots, TheSearchLeavesEveryReefWithinAMinuteAndBeatsTheLeviathan) {
    GameRun run{{descent_mode(), descent_rules(), 1, 9001}};
    std::unique_ptr<Pilot> const pilot = make_pilot(PilotName::search, 9001);
    std::int64_t start = 0;
    int phases = 1;
    while (!ending_of(run) && run.state().tick < 40'000) {
        Events const events = run.advance(pilot->next_input(run.state(), run.level()));
        phases += int{events.regrown.has_value()};
        if (!events.cleared || run.level().maze().shafts.empty()) continue;
        EXPECT_LT(run.state().tick - std::exchange(start, run.state().tick), 60 * ticks_per_second);
    }
    EXPECT_EQ(ending_of(run), Ending::won);
    EXPECT_EQ(phases, 3);
}

TEST(DescentPilots, AllThreeGoOutOfTheirWayForAPassiveOrAHull) {
    RuleSet const rules =
        parse_rules("based_on = \"descent\"\n[descent]\nsecond_rewards = [\"riches\"]\n"
                    "reefs = [{ zone = \"A\", water = \"reef\", ghosts = [] }]\n",
                    "calm");
    for (PilotName const name : {PilotName::casual, PilotName::keen, PilotName::search}) {
        int passives = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            GameRun run{{descent_mode(), rules, 1, seed}};
            std::unique_ptr<Pilot> const pilot = make_pilot(name, seed);
            while (run.state().phase != Phase::cleared && run.state().tick < 9000)
                run.advance(pilot->next_input(run.state(), run.level()));
            ShaftOffer const* const offer = offer_taken(run.state(), run.level());
            ASSERT_NE(offer, nullptr);
            passives += int{offer->kind == Reward::passive};
        }
        EXPECT_EQ(passives, 10) << static_cast<int>(name);
    }
}

} // namespace
} // namespace ghostreef
