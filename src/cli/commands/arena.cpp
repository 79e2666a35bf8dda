#include "commands/commands.hpp"

#include "headless_game.hpp"
#include "jobs.hpp"
#include "options/bot_options.hpp"
#include "output/json_lines.hpp"
#include "output/standings.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

namespace ghostreef {
namespace {

struct ArenaOptions {
    std::vector<std::string> entries;
    GameOptions game;
    GameLimits limits;
    Seconds bot_limit = usual_answer_limit;
    int games = 20;
    int jobs = 1;
    bool json = false;
};

bool is_entry(std::string const& text) {
    std::optional<BotCommand> const command = parse_bot_command(text);
    return command && !command->is_own_streams();
}

std::optional<GameResult> play_entry(std::string const& entry, HeadlessGame game, Seconds bot_limit,
                                     GoesOn const& goes_on) {
    if (auto const pilot = from_name<PilotName>(entry, pilot_names)) {
        game.programs.pilots.front() = *pilot;
    } else if (auto const command = parse_bot_command(entry)) {
        game.programs.bots.emplace_back(*command).limit = bot_limit;
    }
    return play_headless(game, goes_on);
}

std::vector<EntryResults> play_all(ArenaOptions const& options, GameSetup const& first) {
    std::vector<EntryResults> all_results;
    all_results.reserve(options.entries.size());
    for (std::string const& entry : options.entries) all_results.push_back({entry});
    std::mutex mutex;
    ProgressLine progress;
    Jobs jobs;
    jobs.run(std::ssize(all_results) * options.games, options.jobs, [&](std::int64_t piece) {
        std::int64_t const entry = piece / options.games;
        std::int64_t const number = piece % options.games;
        HeadlessGame game{first, options.limits};
        game.setup.seed += number;
        auto const goes_on = [&](State const& state) {
            std::scoped_lock const lock{mutex};
            if (progress.is_due()) {
                progress.show(fmt::format("entry {} of {}, game {} of {}: level {}, score {}",
                                          entry + 1, all_results.size(), number + 1, options.games,
                                          state.level, state.score));
            }
            return jobs.are_wanted();
        };
        auto const result = play_entry(options.entries[entry], game, options.bot_limit, goes_on);
        std::scoped_lock const lock{mutex};
        if (result) all_results[entry].add(number, *result);
    });
    return all_results;
}

ExitStatus run_arena(ArenaOptions const& options, Folders const& folders) {
    std::vector<Standing> const standings =
        ranked(play_all(options, headless_setup_of(options.game, folders)));
    if (!options.json) write_output(standings_table(standings));
    for (Standing const& standing : standings) {
        if (options.json) write_output(standing_json(standing) + '\n');
    }
    flush_output();
    for (Standing const& standing : standings) {
        if (!standing.first_error) continue;
        fmt::print(stderr, "ghostreef: the bot '{}' first failed with {}\n",
                   printable(standing.entry), *standing.first_error);
    }
    return ExitStatus::done;
}

} // namespace

void add_arena(Command& parent) {
    Command arena =
        parent.subcommand("arena", "Rank bots and pilots by their scores on the same seeds",
                          R"(arena "python3 a.py" ./b votes --games 20)");
    ArenaOptions& options = arena.runs(run_arena);
    arena.texts({"ENTRY", "A bot's command, or a pilot: none, random, votes or search"},
                options.entries);
    add_course_options(arena, options.game, {"--map", map_argument.help, "MAP"},
                       "The first game's seed (default 1)");
    arena.number({"--games", "How many games for each entry (default 20)"}, options.games, 1);
    arena.number({"--jobs", "How many to play at once (default 1)"}, options.jobs, 1, 1024);
    add_game_limits(arena, options.limits);
    add_bot_seconds(arena, options.bot_limit);
    arena.flag({"--json", "Print each entry's standing as a line of JSON"}, options.json);
    arena.needs("--pack", "--dive");
    arena.refuses("each entry must name a program, with all its quotes closed, and not -",
                  [&] { return !std::ranges::all_of(options.entries, is_entry); });
}

} // namespace ghostreef
