#include "commands/commands.hpp"

#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/replays/inputs_file.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "headless_game.hpp"
#include "options/game_options.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <mutex>

namespace ghostreef {
namespace {

struct SimOptions {
    GameOptions game;
    std::optional<PilotName> pilot;
    std::optional<PilotName> second_pilot;
    BotOptions bots;
    std::optional<std::string> inputs;
    std::optional<std::string> record;
    int games = 1;
    int jobs = 1;
    GameLimits limits;
    bool invincible = false;
    bool trace = false;
    bool json = false;
};

/// Prints the results of games in their order, whichever thread finishes first.
class Report {
public:
    enum class Form : std::uint8_t { table, json, nothing };

    explicit Report(Form form) : form_(form) {
        if (form_ == Form::table) write_output(table_heading() + '\n');
        flush_output();
    }

    void add(int game, GameResult const& result) {
        std::scoped_lock const lock{mutex_};
        progress_.clear();
        waiting_.emplace(game, result);
        while (auto const next = waiting_.extract(static_cast<int>(scores_.size())))
            print(next.mapped());
    }

    /// Shows on a terminal how far a long run has come.
    void show_progress(int game, int games, State const& state) {
        if (form_ == Form::nothing) return;
        std::scoped_lock const lock{mutex_};
        if (!progress_.is_due()) return;
        progress_.show(fmt::format("game {} of {}: level {}, score {}, tick {}", game + 1, games,
                                   state.level, state.score, state.tick));
    }

    /// On standard error, at once.
    void warn(std::string const& message) {
        std::scoped_lock const lock{mutex_};
        progress_.clear();
        fmt::print(stderr, "ghostreef: {}\n", message);
    }

    void summarise() {
        if (form_ != Form::table) return;
        std::size_t const games = scores_.size();
        if (hunts_won_) {
            write_output(fmt::format("\n{} game{}: seat 1 won {}, seat 2 won {}\n", games,
                                     games == 1 ? "" : "s", hunts_won_->front(),
                                     hunts_won_->back()));
            return;
        }
        std::ranges::sort(scores_);
        write_output(fmt::format(
            "\n{} game{}: lowest score {}, median {}, highest {}\n", games, games == 1 ? "" : "s",
            scores_.front(), (scores_[(games - 1) / 2] + scores_[games / 2]) / 2, scores_.back()));
        if (wins_) write_output(fmt::format("{} won\n", *wins_));
    }

private:
    void print(GameResult const& result) {
        scores_.push_back(result.score);
        if (result.stars || result.is_descent)
            wins_ = wins_.value_or(0) + (result.ending == Ending::won ? 1 : 0);
        if (result.state.has_hunter()) {
            if (!hunts_won_) hunts_won_.emplace();
            if (std::optional<int> const winner = hunt_winner(result.state))
                ++(*hunts_won_)[*winner];
        }
        if (form_ == Form::json) write_output(result_json(result) + '\n');
        if (form_ == Form::table) write_output(table_line(result) + '\n');
        flush_output();
    }

    Form form_;
    std::mutex mutex_;
    std::map<int, GameResult> waiting_;
    std::vector<std::int64_t> scores_;
    std::optional<int> wins_; ///< Of a dive or a Descent.
    std::optional<std::array<int, most_seats>> hunts_won_;
    ProgressLine progress_;
};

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
    for (std::string const& input : {options.game.map.value_or(""), options.game.rules.value_or(""),
                                     options.inputs.value_or("")}) {
        if (std::filesystem::equivalent(file, path_from_utf8(input), missing)) {
            throw UserError{
                fmt::format("{} is read by this game; give --record another name", shown(file))};
        }
    }
    for (int game = 0; game < std::min(options.games, most_records_checked); ++game)
        check_writable(record_file(name, options.games, first.seed + game), FileKind::replay);
    check_recordable(first);
}

std::vector<KeyStroke> script_of(SimOptions const& options, Seating seating) {
    if (!options.inputs) return {};
    Path const file = path_from_utf8(*options.inputs);
    std::vector<KeyStroke> script = load_inputs(file, seating);
    for (KeyStroke const& stroke : script) {
        if (stroke.seat >= std::ssize(options.bots.named)) continue;
        throw UserError{fmt::format("{} has keys for seat {}, which a bot has taken", shown(file),
                                    stroke.seat + 1)};
    }
    return script;
}

Report::Form form_of(SimOptions const& options) {
    if (options.trace || options.bots.uses_own_streams()) return Report::Form::nothing;
    return options.json ? Report::Form::json : Report::Form::table;
}

ExitStatus run_sim(SimOptions const& options, Folders const& folders) {
    HeadlessGame first{headless_setup_of(options.game, folders, print_warning), options.limits};
    if (options.record) check_record_file(*options.record, first.setup, options);
    std::vector<KeyStroke> const script = script_of(options, first.setup.seating());
    PilotName const pilot =
        options.pilot.value_or(options.inputs ? PilotName::none : PilotName::search);
    first.programs = {.bots = options.bots.commands(),
                      .pilots = {pilot, options.second_pilot.value_or(pilot)},
                      .script = script,
                      .ghost_bot = options.bots.ghost_command()};
    first.diver = first.programs.diver_name(first.setup.seats());
    first.ghost_team = first.programs.ghost_team_name();
    first.invincible = options.invincible;
    first.trace = options.trace;

    Report::Form const form = form_of(options);
    Report report{form};
    Jobs jobs;
    std::atomic<bool> bot_failed = false;
    // The lines of several games at once would be shuffled together.
    jobs.run(
        options.games, form == Report::Form::nothing ? 1 : options.jobs, [&](std::int64_t piece) {
            int const number = static_cast<int>(piece);
            HeadlessGame game = first;
            game.setup.seed += number;
            if (options.record)
                game.record = record_file(*options.record, options.games, game.setup.seed);
            auto const result = play_headless(game, [&](State const& state) {
                report.show_progress(number, options.games, state);
                return jobs.are_wanted();
            });
            if (!result) return;
            if (result->fault) {
                report.warn(fmt::format("seed {}: {}", result->seed, result->fault->message()));
                bot_failed = true;
                // Unlike a program, it cannot be started afresh.
                if (result->fault->command == own_streams_command) jobs.call_off();
            }
            report.add(number, *result);
        });
    report.summarise();
    return bot_failed ? ExitStatus::bad_input : ExitStatus::done;
}

} // namespace

void add_sim(Command& parent) {
    Command sim = parent.subcommand("sim", "Play games without a window",
                                    "sim reef --pilot random --games 10 --json");
    SimOptions& options = sim.runs(run_sim);
    add_game_options(sim, options.game, "The first game's seed (default 1)");
    sim.number({"--games", "How many games, with rising seeds (default 1)"}, options.games, 1);
    sim.number({"--jobs", "How many to play at once (default 1)"}, options.jobs, 1, 1024);
    add_game_limits(sim, options.limits);
    sim.choice<PilotName>({"--pilot", "Who plays (default search, or none with --inputs)"},
                          options.pilot, pilot_names);
    sim.choice<PilotName>({"--second-pilot", "Who has the second seat (default: as --pilot)"},
                          options.second_pilot, pilot_names);
    add_bot_options(sim, options.bots, options.game);
    sim.text({"--inputs", "Keys to press, in lines of 'TICK press|release DIR [SEAT]'", "FILE"},
             options.inputs);
    sim.text({"--record", "Write a replay; with several games, one for each seed", "FILE"},
             options.record);
    sim.flag({"--invincible", "Deadly ghosts do no harm"}, options.invincible);
    sim.flag({"--trace", "Print the state after each tick as JSON"}, options.trace);
    sim.flag({"--json", "Print each game's result as a line of JSON"}, options.json);
    sim.needs("--pack", "--dive");
    sim.excludes("--daily", {"--games"});
    sim.refuses("--bot leaves no seat for --pilot",
                [&] { return options.pilot && !options.bots.leaves_a_seat(options.game); });
    sim.refuses("--second-pilot needs --players 2 or --versus, and no bot in the second seat", [&] {
        return options.second_pilot &&
               (options.game.seats() == 1 || std::ssize(options.bots.named) == most_seats);
    });
    sim.refuses("--trace and --bot - or --ghost-bot - both need standard output",
                [&] { return options.trace && options.bots.uses_own_streams(); });
}

} // namespace ghostreef
