#include "ghostreef/bot/bot.hpp"
#include "ghostreef/bot/bot_pipes.hpp"
#include "ghostreef/session/state_text.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "support/fixtures.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iterator>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

// Two processes take turns, so these go by the wall clock. They run the `python3` on the PATH.

namespace ghostreef {
namespace {

using Words = std::vector<std::string>;

constexpr Seconds ample_patience{10};

Words greedy_bot() {
    return {"python3", GHOSTREEF_BOTS_DIR "/greedy.py"};
}

/// Seed 1 of the reef under `six`, from starting the bot to its exit.
struct BotGame {
    static constexpr std::int64_t most_ticks = 200'000;

    bool invincible;
    GameSetup setup{single_mode(reef_maze()), load_rules("six", checkout()), 1, 1};

    void play(Words const& words) const {
        GameRun run{setup};
        Bot bot{{words.front(), words}, 0, write_empty_replay};
        while (!run.is_over() && run.state().tick < most_ticks) {
            std::optional<Input> input = bot.poll(run, ample_patience);
            if (!input) continue;
            input->invincible = invincible;
            bot.after_tick(run, run.advance(*input));
        }
        bot.after_game(run, result_of(run, ending_of(run).value_or(Ending::ticks)));
        bot.see_off(ample_patience);
    }
};

BotGame long_game() {
    return {.invincible = true};
}

/// The `turn` lines that the greedy bot gets. They are the same every time.
std::vector<std::string> turns_of(BotGame const& game) {
    TemporaryFolder const folder;
    Path const file = folder.path() / "lines";
    Words words{"sh", "-c", R"(tee "$0" | "$@")", file.string()};
    std::ranges::copy(greedy_bot(), std::back_inserter(words));
    game.play(words);

    std::vector<std::string> turns;
    std::istringstream lines{contents_of(file)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with(R"({"type":"turn")")) turns.push_back(line + '\n');
    }
    return turns;
}

void count_decisions(benchmark::State& timer, std::vector<std::string> const& turns) {
    auto const count = static_cast<double>(turns.size());
    timer.counters["decisions"] = {count, benchmark::Counter::kIsIterationInvariantRate};
    timer.counters["turns_per_process"] = count;
}

void time_greedy_bot(benchmark::State& timer, BotGame const& game) {
    std::vector<std::string> const turns = turns_of(game);
    while (timer.KeepRunning()) game.play(greedy_bot());
    count_decisions(timer, turns);
}

void bot_long_game(benchmark::State& timer) {
    time_greedy_bot(timer, long_game());
}

/// It is soon lost, so the start of Python weighs more.
void bot_ordinary_game(benchmark::State& timer) {
    time_greedy_bot(timer, {.invincible = false});
}

void send_and_hear_back(BotPipes& link, std::string const& line) {
    link.unsent = line;
    while (!link.unsent.empty()) {
        if (!link.send(ample_patience)) throw std::runtime_error{"the echo does not read"};
    }
    while (!link.received.ends_with('\n')) {
        if (!link.receive(ample_patience)) throw std::runtime_error{"the echo has ended"};
    }
    link.received.clear();
}

/// The baseline: the lines of the long game over the same pipes, with no game and no thought.
void bot_line_echo(benchmark::State& timer, Words const& echo) {
    std::vector<std::string> const turns = turns_of(long_game());
    while (timer.KeepRunning()) {
        auto const link = pipes_to_program(echo);
        for (std::string const& turn : turns) send_and_hear_back(*link, turn);
    }
    count_decisions(timer, turns);
}

void bot_state_written(benchmark::State& timer) {
    State const state = GameRun{long_game().setup}.state();
    while (timer.KeepRunning()) benchmark::DoNotOptimize(state_text(state));
    timer.counters["characters"] = static_cast<double>(state_text(state).size());
}

void bot_state_read(benchmark::State& timer) {
    std::string const text = state_text(GameRun{long_game().setup}.state());
    while (timer.KeepRunning()) benchmark::DoNotOptimize(parse_state(text));
}

BENCHMARK(bot_state_written);
BENCHMARK(bot_state_read);
BENCHMARK(bot_long_game)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(bot_ordinary_game)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bot_line_echo, python,
                  Words{"python3", "-c",
                        "import sys\nfor line in sys.stdin: print(line, end='', flush=True)"})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(bot_line_echo, cat, Words{"cat"})->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace ghostreef
