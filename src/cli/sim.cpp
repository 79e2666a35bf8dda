#include "commands.hpp"

#include "game_options.hpp"
#include "json_lines.hpp"
#include "pacman/game/hash.hpp"
#include "pacman/pilot/pilot.hpp"
#include "pacman/run/run.hpp"
#include "pacman/store/inputs_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <map>
#include <mutex>

namespace pacman {
namespace {

struct SimOptions {
    GameOptions game;
    std::optional<PilotName> pilot;
    std::optional<std::string> inputs;
    int games = 1;
    int jobs = 1;
    std::int64_t ticks = 2'000'000;
    std::optional<std::int64_t> until_score;
    bool invincible = false;
    bool trace = false;
    bool json = false;
};

std::string_view reason_to_stop(GameRun const& run, SimOptions const& options) {
    if (run.is_over()) return "game-over";
    if (options.until_score && run.state().score >= *options.until_score) return "score";
    return run.state().tick >= options.ticks ? "ticks" : "";
}

GameResult play_game(GameSetup const& setup, KeyScript script, SimOptions const& options) {
    GameRun run{setup};
    std::unique_ptr<Pilot> const pilot =
        make_pilot(options.pilot.value_or(PilotName::none), setup.seed);
    std::string_view end;
    while ((end = reason_to_stop(run, options)).empty()) {
        Input input = script.input_for(run.state().tick + 1);
        if (input == Input{}) input = pilot->next_input(run.state(), run.level());
        input.invincible = options.invincible;
        run.advance(input);
        if (options.trace) fmt::print("{}\n", trace_json(run.state(), run.level()));
    }
    return {setup.seed, run.state(), end};
}

/// Prints results in the order of their games, whichever thread finishes first.
class Report {
public:
    explicit Report(SimOptions const& options)
        : as_json_(options.json && !options.trace), as_table_(!options.json && !options.trace) {
        if (as_table_) fmt::print(row, "seed", "score", "level", "lives", "ticks", "end", "hash");
    }

    void add(int game, GameResult const& result) {
        std::scoped_lock const lock{mutex_};
        waiting_.emplace(game, result);
        while (auto const next = waiting_.extract(static_cast<int>(scores_.size())))
            print(next.mapped());
    }

    void finish() {
        if (!as_table_) return;
        std::ranges::sort(scores_);
        std::size_t const games = scores_.size();
        fmt::print("\n{} game{}: lowest score {}, median {}, highest {}\n", games,
                   games == 1 ? "" : "s", scores_.front(),
                   (scores_[(games - 1) / 2] + scores_[games / 2]) / 2, scores_.back());
    }

private:
    static constexpr std::string_view row = "{:>8} {:>10} {:>6} {:>6} {:>9}  {:<10} {}\n";

    void print(GameResult const& result) {
        State const& state = result.state;
        scores_.push_back(state.score);
        if (as_json_) fmt::print("{}\n", result_json(result));
        if (as_table_) {
            fmt::print(row, result.seed, state.score, state.level, state.lives, state.tick,
                       result.end, hash_of(state));
        }
        std::fflush(stdout);
    }

    bool as_json_;
    bool as_table_;
    std::mutex mutex_;
    std::map<int, GameResult> waiting_;
    std::vector<std::int64_t> scores_;
};

ExitStatus run_sim(SimOptions const& options, Folders const& folders) {
    GameSetup const first = load_setup(options.game, folders);
    KeyScript const script{options.inputs ? load_inputs(path_from_utf8(*options.inputs))
                                          : std::vector<KeyStroke>{}};
    Report report{options};
    std::atomic<std::int64_t> next_game = 0;
    auto const work = [&] {
        for (std::int64_t game = next_game++; game < options.games; game = next_game++) {
            GameSetup setup = first;
            setup.seed += game;
            report.add(static_cast<int>(game), play_game(setup, script, options));
        }
    };

    // Traces of several games at once would be shuffled together.
    int const jobs = options.trace ? 1 : std::min(options.jobs, options.games);
    std::vector<std::future<void>> workers(jobs);
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
    report.finish();
    return ExitStatus::done;
}

} // namespace

void add_sim(Command& parent) {
    Command sim = parent.subcommand("sim", "Play games without a window",
                                    "sim classic --pilot random --games 10 --json");
    SimOptions& options = sim.runs(run_sim);
    add_game_options(sim, options.game, "The first game's seed (default 1)");
    sim.number({"--games", "How many games, with rising seeds (default 1)"}, options.games, 1);
    sim.number({"--jobs", "How many to play at once (default 1)"}, options.jobs, 1, 1024);
    sim.number({"--ticks", "Stop a game after this many ticks (default 2000000)"}, options.ticks,
               std::int64_t{0});
    sim.number({"--until-score", "Stop a game at this score"}, options.until_score,
               std::int64_t{0});
    sim.choice<PilotName>({"--pilot", "Who plays"}, options.pilot, pilot_names);
    sim.text(
        {"--inputs", "Keys to press, in lines of 'TICK press DIR' and 'TICK release DIR'", "FILE"},
        options.inputs);
    sim.flag({"--invincible", "Deadly ghosts do no harm"}, options.invincible);
    sim.flag({"--trace", "Print the state after each tick as JSON"}, options.trace);
    sim.flag({"--json", "Print each game's result as a line of JSON"}, options.json);
}

} // namespace pacman
