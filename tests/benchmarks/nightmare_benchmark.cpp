#include "ghostreef/game/random.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/nightmare/judge.hpp"
#include "ghostreef/nightmare/puzzle.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <string>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace ghostreef {
namespace {

/// An open floor from corner to corner. Scattered resets let nearly every (tile, fuse) be reached.
std::string largest_judge_case(int tiles_per_reset) {
    Random random{1};
    std::string text = fmt::format("1\n{0} {0}\n2 ", max_judge_side);
    for (int i = 2; i < max_judge_side * max_judge_side; ++i) {
        text += random.below(tiles_per_reset) == 0 ? "4 " : "1 ";
    }
    return text + "3\n";
}

void solve_largest_nightmare(benchmark::State& timer) {
    std::string const text = largest_judge_case(static_cast<int>(timer.range()));
    while (timer.KeepRunning()) timer.counters["steps"] = solve_judge_cases(text).steps.at(0);
#ifdef __linux__
    // This is the whole process's peak, so run the benchmark alone to read it.
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    timer.counters["peak_MiB"] = static_cast<double>(usage.ru_maxrss) / 1024;
#endif
}

void open_largest_puzzle(benchmark::State& timer) {
    constexpr int side = 64;
    Map map;
    map.fuse = max_fuse;
    map.cells = {max_map_side, max_map_side, Cell::wall};
    for (int i = 0; i < max_walkable; ++i) {
        map.cells[{1 + i % side, 1 + i / side}] = i % 7 == 0 ? Cell::reset : Cell::floor;
    }
    map.cells[{1, 1}] = Cell::player;
    map.cells[{side, side}] = Cell::exit;
    Maze const maze = check_map(map).maze;
    while (timer.KeepRunning()) benchmark::DoNotOptimize(Puzzle{maze});
}

BENCHMARK(solve_largest_nightmare)->Arg(1)->Arg(4)->Unit(benchmark::kMillisecond);
BENCHMARK(open_largest_puzzle)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ghostreef
