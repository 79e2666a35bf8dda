#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/session/game_run.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/allocations.hpp"
#include "support/fixtures.hpp"
#include "support/plain_steering.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

namespace ghostreef {
namespace {

/// Ticks of play with no pause among them.
struct Stretch {
    State start;
    std::vector<Input> inputs;
};

bool six_are_playing(State const& state) {
    return state.phase == Phase::play &&
           std::ranges::count(state.life.ghosts(), HouseState::waiting, &Ghost::house_state) == 0;
}

/// The random pilot's games, from when the last ghost is called out of the house. Pauses cost next
/// to nothing and would flatter the figure, so they are left out; so is the pilot's own time.
std::vector<Stretch> record_play(Level const& level) {
    constexpr int games = 40;
    constexpr int most_ticks = 10'000;
    std::vector<Stretch> stretches;
    for (int seed = 1; seed <= games; ++seed) {
        State state = new_game(level, seed);
        auto const pilot = make_pilot(PilotName::random, seed);
        bool recording = false;
        while (state.tick < most_ticks && state.phase != Phase::cleared) {
            Input input = pilot->next_input(state, level);
            input.invincible = true;
            bool const wanted = six_are_playing(state);
            if (wanted && !recording) stretches.push_back({state, {}});
            if (wanted) stretches.back().inputs.push_back(input);
            recording = wanted;
            step(state, level, input);
        }
    }
    return stretches;
}

template <class BeforeTick>
void replay_ticks(benchmark::State& timer, BeforeTick const& before_tick) {
    constexpr int first_level_with_six = 5;
    GameRun const run{
        {single_mode(reef_maze()), load_rules("six", checkout()), first_level_with_six}};
    Level const& level = run.level();
    std::vector<Stretch> const stretches = record_play(level);

    std::int64_t ticks = 0;
    std::int64_t allocations = 0;
    while (timer.KeepRunning()) {
        std::int64_t const before = allocations_so_far();
        for (Stretch const& stretch : stretches) {
            State state = stretch.start;
            for (Input const& input : stretch.inputs) {
                before_tick(state, level);
                step(state, level, input);
            }
            benchmark::DoNotOptimize(state);
            ticks += std::ssize(stretch.inputs);
        }
        allocations += allocations_so_far() - before;
    }
    timer.counters["ticks"] = {static_cast<double>(ticks), benchmark::Counter::kIsRate};
    timer.counters["allocations_per_tick"] =
        static_cast<double>(allocations) / static_cast<double>(ticks);
}

/// Searches for each ghost that will read the table in the coming tick.
void search_for_choices(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (ghost.house_state != HouseState::roaming || ghost.must_reverse ||
            distance_to_choice(ghost) >= ghost_speed(state, level, ghost)) {
            continue;
        }
        Tile const tile = tile_of_choice(ghost, maze);
        if (maze.onward_exits(tile, ghost.heading).size() == 1) continue;
        std::optional<Tile> const target = aim_of(state, level, ghost).target;
        if (!target || !maze.is_walkable(*target)) continue;
        benchmark::DoNotOptimize(exit_by_search(maze.map.cells, tile, ghost.heading, *target));
    }
}

void six_ghost_ticks(benchmark::State& timer) {
    replay_ticks(timer, [](State const& /*state*/, Level const& /*level*/) {});
}

/// The baseline: the same ticks, paying for a search wherever a ghost would need one.
void six_ghost_ticks_by_search(benchmark::State& timer) {
    replay_ticks(timer, search_for_choices);
}

BENCHMARK(six_ghost_ticks)->Unit(benchmark::kMillisecond);
BENCHMARK(six_ghost_ticks_by_search)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ghostreef
