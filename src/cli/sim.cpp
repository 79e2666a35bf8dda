#include "commands.hpp"

#include "game_options.hpp"
#include "ghostreef/game/hash.hpp"
#include "ghostreef/pilot/pilot.hpp"
#include "ghostreef/store/inputs_file.hpp"
#include "ghostreef/store/user_file.hpp"
#include "named_files.hpp"
#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>

namespace ghostreef {
namespace {

struct SimOptions {
    GameOptions game;
    std::optional<PilotName> pilot;
    std::optional<std::string> inputs;
    std::optional<std::string> record;
    int games = 1;
    int jobs = 1;
    std::int64_t ticks = 2'000'000;
    std::optional<std::int64_t> until_score;
    bool invincible = false;
    bool trace = false;
    bool json = false;
    JsonSpelling spelling = JsonSpelling::current;
};

std::optional<Ending> reason_to_stop(GameRun const& run, SimOptions const& options) {
    if (run.is_won() || run.is_over()) return ending_of(run);
    if (options.until_score && run.state().score >= *options.until_score) return Ending::score;
    if (run.state().tick >= options.ticks) return Ending::ticks;
    return std::nullopt;
}

/// Several games each get a file, with the seed in its name.
Path record_file(std::string const& name, int games, std::uint64_t seed) {
    Path file = path_from_utf8(name);
    if (games == 1) return file;
    return file.replace_filename((file.stem() += fmt::format("-{}", seed)) += file.extension());
}

/// Before the games, so that a slip costs neither a file nor a long run.
void check_record_file(std::string const& name, GameSetup const& first, SimOptions const& options) {
    Path const file = path_from_utf8(name);
    std::error_code missing;
    for (std::string const& input :
         {options.game.map.value_or(""), options.game.rules, options.inputs.value_or("")}) {
        if (std::filesystem::equivalent(file, path_from_utf8(input), missing)) {
            throw UserError{
                fmt::format("{} is read by this game; give --record another name", shown(file))};
        }
    }
    // The files of later games are checked only as they are written.
    constexpr int most_checked = 1000;
    for (int game = 0; game < std::min(options.games, most_checked); ++game)
        check_writable(record_file(name, options.games, first.seed + game), FileKind::replay);
    check_recordable(first);
}

/// Gives no result if `goes_on`, which is asked now and then, says no.
std::optional<GameResult> play_game(GameSetup const& setup, std::vector<KeyStroke> const& script,
                                    SimOptions const& options,
                                    std::function<bool(State const&)> const& goes_on) {
    PilotName const pilot_name =
        options.pilot.value_or(options.inputs ? PilotName::none : PilotName::search);
    std::array const pilots{make_pilot(pilot_name, setup.seed, 0),
                            make_pilot(pilot_name, setup.seed, 1)};
    std::array keys{KeyScript{script, 0}, KeyScript{script, 1}};
    GameRun unrecorded{setup};
    std::optional<Timeline> timeline;
    if (options.record) timeline.emplace(setup);
    GameRun const& run = timeline ? timeline->run() : unrecorded;

    std::optional<Ending> ending;
    while (!(ending = reason_to_stop(run, options))) {
        std::array<Input, most_seats> inputs;
        for (int seat = 0; seat < seat_count(setup.seating); ++seat) {
            inputs[seat] = keys[seat].input_for(run.state().tick + 1);
            if (inputs[seat] == Input{})
                inputs[seat] = pilots[seat]->next_input(run.state(), run.level());
        }
        inputs[0].invincible = options.invincible;
        if (timeline) {
            timeline->play(inputs[0], inputs[1]);
        } else {
            unrecorded.advance(inputs[0], inputs[1]);
        }
        if (options.trace)
            write_output(trace_json(run.state(), run.level(), options.spelling) + '\n');
        if (run.state().tick % 1024 == 0 && !goes_on(run.state())) return std::nullopt;
    }
    if (timeline && options.record) {
        // Its id comes from the game itself, so that the same command writes the same file.
        Replay replay = replay_of(*timeline, {.id = hash_of(run.state()), .assisted = true});
        replay.ending = *ending;
        write_user_file(record_file(*options.record, options.games, setup.seed), FileKind::replay,
                        write_replay(replay));
    }
    return result_of(run, *ending);
}

GameSetup first_game(GameOptions const& options, Folders const& folders) {
    if (options.daily) return daily_setup_of(options, folders);
    if (options.pack.name) {
        GameSetup dive = chosen_dive(options.pack, folders);
        dive.seed = options.seed.value_or(1);
        dive.seating = options.seating();
        return dive;
    }
    std::optional<Path> const file = chosen_map(options, folders);
    RuleSet const rules = rules_named(options.rules, folders);
    std::optional<Maze> maze;
    if (file) maze = load_for_play(*file, rules);
    return setup_of(options, rules, std::move(maze), folders);
}

ExitStatus run_sim(SimOptions const& options, Folders const& folders) {
    GameSetup const first = first_game(options.game, folders);
    if (options.record) check_record_file(*options.record, first, options);
    std::vector<KeyStroke> script;
    if (options.inputs) script = load_inputs(path_from_utf8(*options.inputs), first.seating);
    Report::Form const form = options.json ? Report::Form::json : Report::Form::table;
    Report report{options.trace ? Report::Form::nothing : form};

    std::atomic<std::int64_t> next_game = 0;
    std::atomic<bool> failed = false;
    auto const play = [&](int game) {
        GameSetup setup = first;
        setup.seed += game;
        auto const result = play_game(setup, script, options, [&](State const& state) {
            report.show_progress(game, options.games, state);
            return !failed;
        });
        if (result) report.add(game, *result);
    };
    auto const work = [&] {
        try {
            for (std::int64_t game = next_game++; game < options.games && !failed;
                 game = next_game++)
                play(static_cast<int>(game));
        } catch (...) {
            failed = true; // Or the other threads would play all the games that are left.
            throw;
        }
    };
    // Traces of several games at once would be shuffled together.
    int const jobs = options.trace ? 1 : std::min(options.jobs, options.games);
    std::vector<std::future<void>> workers(jobs);
    for (std::future<void>& worker : workers) worker = std::async(std::launch::async, work);
    for (std::future<void>& worker : workers) worker.get();
    report.summarise();
    return ExitStatus::done;
}

} // namespace

void add_sim(Command& parent, JsonSpelling spelling) {
    Command sim = parent.subcommand("sim", "Play games without a window",
                                    "sim reef --pilot random --games 10 --json");
    SimOptions& options = sim.runs(run_sim);
    options.spelling = spelling;
    add_game_options(sim, options.game, "The first game's seed (default 1)");
    sim.number({"--games", "How many games, with rising seeds (default 1)"}, options.games, 1);
    sim.number({"--jobs", "How many to play at once (default 1)"}, options.jobs, 1, 1024);
    sim.number({"--ticks", "Stop a game after this many ticks (default 2000000)"}, options.ticks,
               std::int64_t{0});
    sim.number({"--until-score", "Stop a game at this score"}, options.until_score,
               std::int64_t{0});
    sim.choice<PilotName>({"--pilot", "Who plays (default search, or none with --inputs)"},
                          options.pilot, pilot_names);
    sim.text({"--inputs", "Keys to press, in lines of 'TICK press|release DIR [SEAT]'", "FILE"},
             options.inputs);
    sim.text({"--record", "Write a replay; with several games, one for each seed", "FILE"},
             options.record);
    sim.flag({"--invincible", "Deadly ghosts do no harm"}, options.invincible);
    sim.flag({"--trace", "Print the state after each tick as JSON"}, options.trace);
    sim.flag({"--json", "Print each game's result as a line of JSON"}, options.json);
    sim.needs("--pack", "--dive");
    sim.excludes("--daily", {"--games"});
}

} // namespace ghostreef
