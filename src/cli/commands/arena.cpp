#include "commands/commands.hpp"

#include "headless_game.hpp"
#include "options/game_options.hpp"
#include "terminal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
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

/// How the games of one entry went. A game that ended in an error counts with the score that it
/// had.
struct Standing {
    std::string entry;
    std::map<std::int64_t, std::int64_t> scores{}; ///< By the number of the game.
    std::map<std::int64_t, std::string> errors{};
    int rank = 1;

    [[nodiscard]] std::vector<std::int64_t> scores_by_seed() const {
        std::vector<std::int64_t> list;
        list.reserve(scores.size());
        for (auto const& [game, score] : scores) list.push_back(score);
        return list;
    }

    /// The score that this share of the games lies below, interpolated between two of them.
    [[nodiscard]] double quantile(double share) const {
        std::vector<std::int64_t> sorted = scores_by_seed();
        std::ranges::sort(sorted);
        double const place = share * static_cast<double>(sorted.size() - 1);
        auto const below = static_cast<std::size_t>(place);
        return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                         place - std::floor(place));
    }
};

/// By median, then by fewer errors. Entries that are level in both share a rank.
std::vector<Standing> ranked(std::vector<Standing> standings) {
    auto const merit = [](Standing const& one) {
        return std::pair{one.quantile(0.5), -std::ssize(one.errors)};
    };
    std::ranges::stable_sort(standings, std::greater{}, merit);
    for (int place = 1; place < std::ssize(standings); ++place) {
        Standing const& above = standings[place - 1];
        standings[place].rank = merit(standings[place]) == merit(above) ? above.rank : place + 1;
    }
    return standings;
}

std::string standings_table(std::vector<Standing> const& standings) {
    constexpr std::string_view row = "{:>4} {:>10} {:>14} {:>14} {:>6}  {}\n";
    std::string table =
        fmt::format(row, "rank", "median", "lower quartile", "upper quartile", "errors", "bot");
    for (Standing const& standing : standings) {
        auto const score = [&](double share) { return std::llround(standing.quantile(share)); };
        table += fmt::format(row, standing.rank, score(0.5), score(0.25), score(0.75),
                             standing.errors.size(), printable(standing.entry));
    }
    return table;
}

/// Programs rely on these names.
std::string standing_json(Standing const& standing) {
    auto const score = [&](double share) {
        double const value = standing.quantile(share);
        return value == std::floor(value) ? OrderedJson(std::llround(value)) : OrderedJson(value);
    };
    OrderedJson first_error;
    if (!standing.errors.empty()) first_error = standing.errors.begin()->second;
    return json_line({{"rank", standing.rank},
                      {"bot", printable(standing.entry)},
                      {"median", score(0.5)},
                      {"lower_quartile", score(0.25)},
                      {"upper_quartile", score(0.75)},
                      {"lowest", score(0)},
                      {"highest", score(1)},
                      {"errors", standing.errors.size()},
                      {"games", standing.scores.size()},
                      {"scores", standing.scores_by_seed()},
                      {"first_error", first_error}});
}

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

std::vector<Standing> play_all(ArenaOptions const& options, GameSetup const& first) {
    std::vector<Standing> standings;
    standings.reserve(options.entries.size());
    for (std::string const& entry : options.entries) standings.push_back({entry});
    std::mutex mutex;
    ProgressLine progress;
    Jobs jobs;
    jobs.run(std::ssize(standings) * options.games, options.jobs, [&](std::int64_t piece) {
        std::int64_t const entry = piece / options.games;
        std::int64_t const number = piece % options.games;
        HeadlessGame game{first, options.limits};
        game.setup.seed += number;
        auto const goes_on = [&](State const& state) {
            std::scoped_lock const lock{mutex};
            if (progress.is_due()) {
                progress.show(fmt::format("entry {} of {}, game {} of {}: level {}, score {}",
                                          entry + 1, standings.size(), number + 1, options.games,
                                          state.level, state.score));
            }
            return jobs.are_wanted();
        };
        auto const result = play_entry(options.entries[entry], game, options.bot_limit, goes_on);
        std::scoped_lock const lock{mutex};
        if (!result) return;
        standings[entry].scores[number] = result->score;
        if (result->fault)
            standings[entry].errors[number] =
                fmt::format("seed {}, {}", result->seed, result->fault->cause);
    });
    return standings;
}

ExitStatus run_arena(ArenaOptions const& options, Folders const& folders) {
    std::vector<Standing> const standings =
        ranked(play_all(options, headless_setup_of(options.game, folders, print_warning)));
    if (!options.json) write_output(standings_table(standings));
    for (Standing const& standing : standings) {
        if (options.json) write_output(standing_json(standing) + '\n');
    }
    flush_output();
    for (Standing const& standing : standings) {
        if (standing.errors.empty()) continue;
        fmt::print(stderr, "ghostreef: the bot '{}' first failed with {}\n",
                   printable(standing.entry), standing.errors.begin()->second);
    }
    return ExitStatus::done;
}

} // namespace

void add_arena(Command& parent) {
    Command arena =
        parent.subcommand("arena", "Rank bots and pilots by their scores on the same seeds",
                          R"(arena "python3 a.py" ./b votes --games 20)");
    ArenaOptions& options = arena.runs(run_arena);
    arena.texts(
        {"ENTRY", "A bot's command, or a pilot: none, random, votes, search, casual or keen"},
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
