#include "ghostreef/mazegen/generator.hpp"
#include "ghostreef/mazegen/well_reader.hpp"
#include "ghostreef/session/modes/descent_mode.hpp"
#include "ghostreef/store/rules/rules_file.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdint>
#include <ctime>

namespace ghostreef {
namespace {

/// Seeds 1 to 1,000. The slowest matters as much as the mean, since a player waits for each.
void generate_a_maze(benchmark::State& timer, MazeShape shape) {
    std::uint64_t seed = 0;
    std::clock_t slowest = 0;
    while (timer.KeepRunning()) {
        std::clock_t const start = std::clock();
        benchmark::DoNotOptimize(generate_maze(++seed, shape));
        slowest = std::max(slowest, std::clock() - start);
    }
    timer.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

/// From a shaft to the next level, with its tables: each depth of a hundred runs.
void prepare_a_descent_reef(benchmark::State& timer) {
    GameSetup setup{descent_mode(), descent_rules(), 1, 0};
    int made = 0;
    std::clock_t slowest = 0;
    while (timer.KeepRunning()) {
        setup.seed = 5001 + made / 10;
        std::clock_t const start = std::clock();
        benchmark::DoNotOptimize(setup.mode->level(setup, 1 + made % 10, static_cast<Route>(made)));
        slowest = std::max(slowest, std::clock() - start);
        ++made;
    }
    timer.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

void drop_through_largest_well(benchmark::State& timer) {
    DropTask const task{{max_well_side, max_well_side},
                        {{0, 0}, {-1, 0}, {1, 0}, {0, 1}},
                        {1, 0},
                        {{97, 99}, {98, 99}, {99, 99}, {98, 98}}};
    while (timer.KeepRunning()) benchmark::DoNotOptimize(plan_drop(task));
}

BENCHMARK_CAPTURE(generate_a_maze, tall, MazeShape::tall)
    ->Iterations(1000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(generate_a_maze, reef, MazeShape::reef)
    ->Iterations(1000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(prepare_a_descent_reef)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(drop_through_largest_well)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ghostreef
