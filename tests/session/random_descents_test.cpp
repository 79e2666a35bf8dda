#include "ghostreef/game/hash.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/session/timeline.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "key_masher.hpp"
#include "support/allocations.hpp"
#include "support/contact_watch.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"
#include "support/random_maze.hpp"

#include <gtest/gtest.h>

#include <map>
#include <set>
#include <string>

namespace ghostreef {
namespace {

struct Seen {
    std::set<std::string> acted;
    int deaths = 0;
    int bites = 0;
    int phases = 0;
    int levels = 0;
};

/// `votes`, who gets through, and the masher, who finds the odd cases, play by turns in each seat.
void play_watched(Timeline& timeline, Ticks ticks, Seen& seen) {
    GameRun const& run = timeline.run();
    std::uint64_t const seed = run.setup().seed;
    std::array const pilots{make_pilot(PilotName::votes, seed),
                            make_pilot(PilotName::votes, seed, 1)};
    KeyMasher masher{seed};
    InvariantChecker invariants;
    ContactWatch contacts;
    for (; ticks > 0 && !run.is_over(); --ticks) {
        std::array<Input, most_seats> inputs{};
        for (int seat = 0; seat < run.state().seats(); ++seat) {
            inputs[seat] = (ticks + 150 * seat) % 400 < 70
                               ? masher.next_input()
                               : pilots[seat]->next_input(run.state(), run.level());
            inputs[seat].lamp = ticks % (700 + 37 * seat) == 0;
        }
        Events const events = timeline.play(inputs[0], inputs[1]);
        for (std::size_t slot = 0; Fitting const* fitting : run.level().gear().fittings()) {
            if ((events.acted[0] | events.acted[1])[slot++]) seen.acted.insert(fitting->id);
        }
        seen.deaths += int{events.death};
        seen.bites += int{events.bite};
        seen.phases += int{events.regrown.has_value()};
        seen.levels += int{events.cleared};
        ASSERT_EQ(invariants.check(run.state(), run.level()), "");
        ASSERT_EQ(contacts.check(run.state(), run.level(), events), "");
    }
}

void expect_its_replay_to_verify(Timeline const& timeline) {
    Replay const read =
        parse_replay(write_replay(replay_of(timeline, {.id = "0123456789abcdef"})), "replay");
    EXPECT_EQ(play_through(read, "replay").run().state(), timeline.run().state());
}

RuleSet const& rules_with_many_hulls() {
    static RuleSet const rules = parse_rules(R"(based_on = "descent"
lives = 99
pauses = { ready_seconds = 0.1, dying_seconds = 0.1, cleared_seconds = 0.1 }
[[descent.submarine]]
id = "minnow"
lives = 99
[[ghost]]
id = "eel"
length = 5
speed_percent = 200
phases = [{ length = 24 }]
)",
                                             "trial");
    return rules;
}

/// With every passive, and each tool in turn.
Maze with_every_fitting(Map map, std::uint64_t seed) {
    CastIds const ids = rules_with_many_hulls().values->ghost_ids();
    map.lamp = ids.tools[seed % ids.tools.size()];
    map.fittings = ids.passives;
    // All at once would hide what one lacks.
    if (seed % 4 > 1) map.fittings.erase(map.fittings.begin() + static_cast<int>(seed % 15));
    return check_map(std::move(map)).maze;
}

TEST(RandomDescents, WithEveryFittingNobodyLeavesTheLanesOrIsMissedOnAnyMaze) {
    Seen seen;
    for (std::uint64_t seed = 1; seed <= 48; ++seed) {
        SCOPED_TRACE(seed);
        GameSetup setup{single_mode(with_every_fitting(random_maze_with_all_tiles(seed).map, seed)),
                        rules_with_many_hulls(), 5, seed};
        setup.set_seating(static_cast<Seating>(seed / 6 % 3));
        if (setup.hunter_lacks_ghost()) continue;
        Timeline timeline{setup};
        play_watched(timeline, 4000, seen);
        if (seed % 6 == 0) expect_its_replay_to_verify(timeline);
    }
    for (Fitting const& fitting : common_fittings())
        EXPECT_EQ(seen.acted.contains(fitting.id), fitting.action.has_value()) << fitting.id;
    for (int const count : {seen.deaths, seen.bites, seen.phases, seen.levels})
        EXPECT_GT(count, 10);
}

TEST(RandomDescents, ReachTheLairAndTheirReplaysVerifyAndRewind) {
    Seen seen;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        GameSetup setup{descent_mode(), descent_rules(), 1, seed};
        setup.rules = parse_rules("based_on = \"descent\"\n[[descent.submarine]]\nid = \"minnow\"\n"
                                  "lives = 99\n[[descent.reefs]]\nzone = \"A\"\nwater = \"kelp\"\n"
                                  "ghosts = [\"shark\"]\ncurrents = 2\n[[descent.reefs]]\n"
                                  "zone = \"A\"\nwater = \"kelp\"\nghosts = [\"eel\"]\nvaults = 1\n"
                                  "whirlpools = 2\n",
                                  "short");
        if (seed % 2 == 0) setup.set_seating(Seating::crew);
        Timeline timeline{setup};
        play_watched(timeline, 16'000, seen);
        expect_its_replay_to_verify(timeline);
        State const end = timeline.run().state();
        timeline.seek(end.tick / 5);
        timeline.seek(end.tick);
        EXPECT_EQ(timeline.run().state(), end);
    }
    EXPECT_GE(seen.levels, 8);
    EXPECT_GT(seen.bites, 20);
}

TEST(RandomDescents, ATickWithEveryFittingAndALongGhostAllocatesNothing) {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        GameRun run{{single_mode(with_every_fitting(reef_maze().map, seed)),
                     rules_with_many_hulls(), 5, seed}};
        auto const pilot = make_pilot(PilotName::random, seed);
        std::int64_t const before = allocations_so_far();
        for (int tick = 0; tick < 3000; ++tick) {
            Input input = pilot->next_input(run.state(), run.level());
            input.lamp = true;
            run.advance(input);
        }
        EXPECT_EQ(allocations_so_far(), before);
    }
}

} // namespace
} // namespace ghostreef
