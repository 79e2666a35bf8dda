#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/maze/format/map_writer.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"
#include "support/invariants.hpp"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>

namespace ghostreef {
namespace {

void require(bool holds, std::string_view otherwise) {
    if (holds) return;
    fmt::print(stderr, "{}\n", otherwise);
    std::abort();
}

/// Without the pause at the start, so that few ticks are enough to see everyone move.
RuleSet without_ready_pause(std::string_view name) {
    RuleSet rules = test_rules(name);
    Rules values = *rules.values;
    values.pauses.ready = 1;
    rules.values = std::make_shared<Rules const>(std::move(values));
    return rules;
}

void play_briefly(Maze const& maze, std::uint64_t seed) {
    static std::array const rule_sets{without_ready_pause("plain"), without_ready_pause("quirky")};
    constexpr int level_with_all_ghosts = 5;
    GameRun run{{single_mode(maze), rule_sets[seed % 2], level_with_all_ghosts, seed}};
    auto const pilot = make_pilot(PilotName::random, seed);
    InvariantChecker invariants;
    for (int tick = 0; tick < 60 && !run.is_over(); ++tick) {
        run.advance(pilot->next_input(run.state(), run.level()));
        std::string const broken = invariants.check(run.state(), run.level());
        require(broken.empty(), broken);
    }
}

void try_map(std::string_view bytes) {
    CheckedMap const checked = read_map(bytes);
    for (Problem const& problem : checked.problems) {
        require(problem.place.line >= 1 && problem.place.column >= 1, describe(problem, "input"));
    }
    if (!checked.ok()) return;

    CheckedMap const again = read_map(write_map(checked.maze.map));
    require(again.ok() && again.maze.map == checked.maze.map, "the map changed by being written");
    require(read_recorded_map(write_map(checked.maze.map)).maze.map == checked.maze.map,
            "the map changed by being recorded");

    Map edited = checked.maze.map;
    edited.cells[{0, 0}] = Cell::wall;
    require(read_map(rewrite_map(bytes, checked.maze.map, edited)).maze.map.cells == edited.cells,
            "the grid changed by being saved into its file");

    // A route table grows with the square of the tiles, and would take most of the time.
    constexpr int most_tiles_played = 200;
    if (is_playable(checked) && checked.maze.walkable_count() <= most_tiles_played) {
        play_briefly(checked.maze, bytes.size());
    }
}

} // namespace
} // namespace ghostreef

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(std::uint8_t const* data, std::size_t size) {
    ghostreef::try_map({reinterpret_cast<char const*>(data), size});
    return 0;
}
