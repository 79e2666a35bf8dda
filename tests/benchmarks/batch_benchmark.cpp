#include "ghostreef/lab/batch.hpp"
#include "ghostreef/lab/game_files.hpp"
#include "support/batch_results.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

namespace ghostreef {
namespace {

/// The C++ half of Python's vector environment: random actions, with the resets.
void batch_steps(benchmark::State& timer) {
    constexpr int games = 1024;
    GameOptions options;
    options.level = static_cast<int>(timer.range(0));
    std::vector<TurnGame> const starts = load_games(options, {}, checkout(), {});
    Batch batch{starts, {ObservationKind::compact, {}}, {.size = games}};
    BatchResults results{batch};
    results.reset(1, starts);

    Random random{1};
    std::vector<std::int64_t> actions(std::size_t{games} * 997);
    for (std::int64_t& action : actions) action = random.below(button_action);
    std::int64_t steps = 0;
    while (timer.KeepRunning()) {
        results.step(std::span{actions}.subspan(steps % std::ssize(actions), games));
        steps += games;
    }
    timer.counters["steps"] = {static_cast<double>(steps), benchmark::Counter::kIsRate};
}

BENCHMARK(batch_steps)->ArgName("level")->Arg(1)->Arg(5);

} // namespace
} // namespace ghostreef
