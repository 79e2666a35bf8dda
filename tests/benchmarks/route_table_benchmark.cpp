#include "ghostreef/maze/routing/route_table.hpp"
#include "largest_mazes.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace ghostreef {
namespace {

void route_table(benchmark::State& timer, Maze (*make_maze)()) {
    Maze const maze = make_maze();
    std::size_t bytes = 0;
    while (timer.KeepRunning()) {
        RouteTable const table{maze.graph};
        benchmark::DoNotOptimize(table);
        bytes = table.bytes();
    }
    timer.counters["bytes"] = static_cast<double>(bytes);
    timer.counters["walkable"] = maze.walkable_count();
}

BENCHMARK_CAPTURE(route_table, reef, reef_maze)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(route_table, largest_room, largest_room)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(route_table, largest_labyrinth, largest_labyrinth)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ghostreef
