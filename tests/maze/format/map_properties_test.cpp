#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "map_problems.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"
#include "support/random_maze.hpp"

#include <rapidcheck/gtest.h>

#include <array>
#include <cstdint>
#include <string>

namespace ghostreef {
namespace {

/// From 0 to `count` - 1, over the whole range even in the first, small cases.
int any_below(int count) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

Cell any_cell_of(std::string_view characters) {
    return static_cast<Cell>(characters[any_below(static_cast<int>(characters.size()))]);
}

/// Any keys and any grid that a file can hold, playable or not.
Map any_map() {
    Map map;
    map.name = *rc::gen::element<std::string>("", "Pond", "# 1: a,b;c", "// Hồ \"x\"");
    map.author = *rc::gen::element<std::string>("", "Zoë");
    map.color = {*rc::gen::arbitrary<std::uint8_t>(), *rc::gen::arbitrary<std::uint8_t>(), 0xff};
    map.fuse = 1 + any_below(max_fuse);
    if (*rc::gen::arbitrary<bool>()) {
        map.ghosts.emplace(old::ghost_ids.rbegin(), old::ghost_ids.rbegin() + any_below(7));
    }
    if (*rc::gen::arbitrary<bool>()) {
        map.goal =
            *rc::gen::element(Goal{}, Goal{Goal::Kind::exit, 0}, Goal{Goal::Kind::exit, 100},
                              Goal{Goal::Kind::survive, max_seconds}, Goal{Goal::Kind::ghosts, 1});
        map.air = any_below(max_seconds + 1);
        map.lamp = *rc::gen::element<std::string>("", "flash", "drill");
        if (*rc::gen::arbitrary<bool>()) map.fittings = {"magnet", "my-own"};
        map.light = any_below(max_light + 1);
        map.water = static_cast<Water>(any_below(water_names.size()));
        map.note = *rc::gen::element<std::string>("", "Go: left, up, on!", "[[1, 2]] // <v>", "[",
                                                  "/* a", "a,b,c");
    }
    std::string const cells = *rc::gen::element<std::string>(
        "###     .o=-PGFAER", "###   ..PG^<v>@&K|!", cell_characters());
    int const width = 1 + any_below(6);
    int const height = 1 + any_below(4);
    if (*rc::gen::arbitrary<bool>()) map.no_up = {{any_below(width), any_below(height)}, {0, 0}};
    map.cells = {width, height};
    map.cells.for_each_tile([&](Tile tile) { map.cells[tile] = any_cell_of(cells); });
    map.cells[{any_below(width), 0}] = any_cell_of("#.");
    return map;
}

Map any_mutated_maze() {
    auto const make = *rc::gen::arbitrary<bool>() ? random_maze : random_maze_with_all_tiles;
    Map map = make(any_below(1000)).map;
    for (int changes = 1 + any_below(5); changes > 0; --changes) {
        map.cells[map.cells.tile(any_below(map.cells.size()))] =
            any_cell_of("##   .o=-GFAR^<v>K|!");
    }
    return map;
}

RC_GTEST_PROP(MapProperties, WriteThenReadIsTheIdentity, ()) {
    Map const map = any_map();
    RC_ASSERT(read_map(write_map(map)).maze.map == map);
}

RC_GTEST_PROP(MapProperties, AFileAndItsMapGetTheSameVerdict, ()) {
    Map const map = any_map();
    RC_ASSERT(read_map(write_map(map)).ok() == check_map(map).ok());
}

RC_GTEST_PROP(MapProperties, AMapThatPassesPlaysWithoutBreakingAnInvariant, ()) {
    static std::array const rule_sets{test_rules("plain"), test_rules("quirky")};
    CheckedMap const checked = check_map(any_mutated_maze());
    RC_PRE(is_playable(checked));
    RC_LOG() << checked.maze.map;

    std::uint64_t const seed = any_below(1000);
    GameRun run{{single_mode(checked.maze), rule_sets[any_below(2)], 1 + any_below(6), seed}};
    auto const pilot = make_pilot(PilotName::random, seed);
    InvariantChecker invariants;
    std::string broken;
    for (int tick = 0; tick < 600 && broken.empty() && !run.is_over(); ++tick) {
        run.advance(pilot->next_input(run.state(), run.level()));
        broken = invariants.check(run.state(), run.level());
    }
    RC_ASSERT(broken == std::string{});
}

} // namespace
} // namespace ghostreef
