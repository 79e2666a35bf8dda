#include "ghostreef/game/step.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "largest_mazes.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <vector>

namespace ghostreef {
namespace {

/// The random pilot's games at level 5, invincible. It keeps only the ticks of play in which all
/// six ghosts are out, since the others cost less under any rules.
class TimedPlay {
public:
    TimedPlay(Maze const& maze, std::string_view rules, int games)
        : level_(std::make_shared<Board const>(maze), load_rules(rules, checkout()).values, 5) {
        for (int seed = 1; seed <= games; ++seed) record(seed);
    }

    /// Plays them once more. Returns the least CPU time that a tick has taken, on average.
    double nanoseconds_a_tick() {
        std::clock_t const start = std::clock();
        double ticks = 0;
        for (auto const& [first, inputs] : stretches_) {
            State state = first;
            for (Input const& input : inputs) step(state, level_, input);
            benchmark::DoNotOptimize(state);
            ticks += static_cast<double>(inputs.size());
        }
        double const seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        return least_ = std::min(least_, 1e9 * seconds / ticks);
    }

private:
    struct Stretch {
        State start;
        std::vector<Input> inputs;
    };

    void record(int seed) {
        constexpr int most_ticks = 10'000;
        State state = new_game(level_, seed);
        auto const pilot = make_pilot(PilotName::random, seed);
        bool recording = false;
        while (state.tick < most_ticks && state.phase != Phase::cleared) {
            Input input = pilot->next_input(state, level_);
            input.invincible = true;
            bool const wanted = state.phase == Phase::play &&
                                std::ranges::count(state.life.ghosts(), HouseState::waiting,
                                                   &Ghost::house_state) == 0;
            if (wanted && !recording) stretches_.push_back({state, {}});
            if (wanted) stretches_.back().inputs.push_back(input);
            recording = wanted;
            step(state, level_, input);
        }
    }

    Level level_;
    std::vector<Stretch> stretches_;
    double least_ = 1e9;
};

Maze with_six_ghosts(Maze const& maze) {
    Map map = maze.map;
    for (int ghost = 1; ghost <= 6; ++ghost)
        map.cells[maze.walkable[ghost * maze.walkable.size() / 7]] = Cell::ghost;
    return check_map(std::move(map)).maze;
}

Maze haunted_room() {
    return with_six_ghosts(largest_room());
}

Maze haunted_labyrinth() {
    return with_six_ghosts(largest_labyrinth());
}

/// The two take turns, so that other programs weigh on both alike.
void shoal_against_six(benchmark::State& timer, Maze (*make_maze)(), int games) {
    Maze const maze = make_maze();
    TimedPlay six{maze, "six", games};
    TimedPlay shoal{maze, "shoal", games};
    while (timer.KeepRunning()) {
        double const alone = timer.counters["six_ns"] = six.nanoseconds_a_tick();
        double const together = timer.counters["shoal_ns"] = shoal.nanoseconds_a_tick();
        timer.counters["ratio"] = together / alone;
    }
}

BENCHMARK_CAPTURE(shoal_against_six, reef, reef_maze, 40)->Iterations(30);
BENCHMARK_CAPTURE(shoal_against_six, room, haunted_room, 2)->Iterations(5);
BENCHMARK_CAPTURE(shoal_against_six, labyrinth, haunted_labyrinth, 2)->Iterations(5);

} // namespace
} // namespace ghostreef
