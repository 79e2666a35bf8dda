#include "commands/commands.hpp"

#include "ghostreef/store/io/user_file.hpp"
#include "ghostreef/store/maps/map_filing.hpp"
#include "ghostreef/store/replays/replay_file.hpp"
#include "headless_game.hpp"
#include "options/game_options.hpp"
#include "standings.hpp"
#include "terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <utility>

namespace ghostreef {
namespace {

struct ArenaOptions {
    std::vector<std::string> entries;
    GameOptions game;
    GameLimits limits;
    Seconds bot_limit = usual_answer_limit;
    bool ranks_ghosts = false;
    /// `votes` is quicker, but against most bots it plays one and the same game on every seed.
    std::string diver = "casual";
    std::optional<std::string> record;
    int games = 20;
    int jobs = 1;
    bool json = false;

    [[nodiscard]] Side side() const { return ranks_ghosts ? Side::ghosts : Side::divers; }
};

bool is_entry(std::string const& text) {
    std::optional<BotCommand> const command = parse_bot_command(text);
    return command && !command->is_own_streams();
}

BotCommand bot_of_entry(std::string const& entry, Seconds limit) {
    BotCommand command = parse_bot_command(entry).value_or(BotCommand{});
    command.limit = limit;
    return command;
}

void seat_diver(HeadlessGame& game, std::string const& diver, Seconds bot_limit) {
    game.diver = diver;
    if (auto const pilot = from_name<PilotName>(diver, pilot_names)) {
        game.programs.pilots.front() = *pilot;
    } else {
        game.programs.bots.push_back(bot_of_entry(diver, bot_limit));
    }
}

/// A signature of all in the rules but where the ghosts make for, and by which way.
std::string fingerprint_without_minds(Rules rules) {
    rules.ghosts.steering = Steering::table;
    rules.ghosts.walkable_corners = rules.ghosts.up_is_also_left = false;
    for (Character& ghost : rules.cast) {
        ghost.scatter = ghost.chase = {};
        ghost.corner = {};
        ghost.corner_offset = {};
        for (GhostPhase& phase : ghost.later_phases) phase.chase = {};
    }
    return fingerprint_of(rules);
}

void seat_ghost_team(HeadlessGame& game, std::string const& entry, Seconds bot_limit,
                     Folders const& folders) {
    game.ghost_team = entry;
    BotCommand const bot = bot_of_entry(entry, bot_limit);
    std::string const& word = bot.words.front();
    if (bot.words.size() > 1 || (std::ranges::count(shipped_rules, word) == 0 &&
                                 !ascii_lowercase(word).ends_with(".toml"))) {
        game.programs.ghost_bot = bot;
        return;
    }
    RuleSet rules = rules_named(word, folders, print_warning);
    RuleSet const& common = game.setup.rules;
    if (fingerprint_without_minds(*rules.values) != fingerprint_without_minds(*common.values)) {
        throw UserError{fmt::format(
            "'{}' cannot be ranked under the rules '{}': it differs in more than the ghosts' "
            "targets, corners and steering, and all teams must have the same speeds and points",
            printable(entry), printable(common.name))};
    }
    game.rules_known_to_pilot = std::exchange(game.setup.rules, std::move(rules));
}

/// The first game of each entry.
std::vector<HeadlessGame> first_games(ArenaOptions const& options, Folders const& folders) {
    HeadlessGame const common{headless_setup_of(options.game, folders, print_warning),
                              options.limits};
    std::vector<HeadlessGame> games;
    for (std::string const& entry : options.entries) {
        HeadlessGame& game = games.emplace_back(common);
        seat_diver(game, options.ranks_ghosts ? options.diver : entry, options.bot_limit);
        if (options.ranks_ghosts) seat_ghost_team(game, entry, options.bot_limit, folders);
    }
    return games;
}

/// `NUMBER-NAME-SEED.replay`. The entry's number tells apart commands that end alike.
Path ranked_replay_file(std::string const& folder, std::int64_t entry, std::string const& text,
                        std::uint64_t seed) {
    constexpr std::size_t longest = 36;
    std::string const name = fmt::format("{} {}", entry + 1, without_middle(text, longest));
    return path_from_utf8(folder) /
           path_from_utf8(fmt::format("{}-{}.replay", file_stem_for(name), seed));
}

/// Before the games, so that a slip costs no long run.
void prepare_record_folder(std::string const& folder, ArenaOptions const& options,
                           GameSetup const& first) {
    check_recordable(first);
    std::error_code error;
    std::filesystem::create_directories(path_from_utf8(folder), error);
    if (error) {
        throw UserError{
            fmt::format("cannot make the folder '{}': {}", printable(folder), error.message())};
    }
    for (std::int64_t entry = 0; std::string const& text : options.entries) {
        for (int game = 0; game < std::min(options.games, most_records_checked); ++game)
            check_writable(ranked_replay_file(folder, entry, text, first.seed + game),
                           FileKind::replay);
        ++entry;
    }
}

void enter_result(Standing& standing, std::int64_t game, GameResult const& result, Side side) {
    standing.scores[game] = result.score;
    if (!result.fault) return;
    if (side == Side::ghosts && result.fault->seat != ghost_team_seat) {
        throw UserError{fmt::format("no team can be ranked without the diver: with seed {}, {}",
                                    result.seed, result.fault->message())};
    }
    standing.errors[game] = fmt::format("seed {}, {}", result.seed, result.fault->cause);
    if (side == Side::ghosts) standing.scores[game].reset();
}

std::vector<Standing> play_all(ArenaOptions const& options,
                               std::vector<HeadlessGame> const& firsts) {
    std::vector<Standing> standings;
    standings.reserve(options.entries.size());
    for (std::string const& entry : options.entries) standings.push_back({entry});
    std::mutex mutex;
    ProgressLine progress;
    Jobs jobs;
    jobs.run(std::ssize(standings) * options.games, options.jobs, [&](std::int64_t piece) {
        std::int64_t const entry = piece / options.games;
        std::int64_t const number = piece % options.games;
        HeadlessGame game = firsts[entry];
        game.setup.seed += number;
        if (options.record) {
            game.record =
                ranked_replay_file(*options.record, entry, options.entries[entry], game.setup.seed);
        }
        auto const result = play_headless(game, [&](State const& state) {
            std::scoped_lock const lock{mutex};
            if (progress.is_due()) {
                progress.show(fmt::format("entry {} of {}, game {} of {}: level {}, score {}",
                                          entry + 1, standings.size(), number + 1, options.games,
                                          state.level, state.score));
            }
            return jobs.are_wanted();
        });
        std::scoped_lock const lock{mutex};
        if (result) enter_result(standings[entry], number, *result, options.side());
    });
    return standings;
}

ExitStatus run_arena(ArenaOptions const& options, Folders const& folders) {
    std::vector<HeadlessGame> const firsts = first_games(options, folders);
    if (options.record) prepare_record_folder(*options.record, options, firsts.front().setup);
    std::vector<Standing> const standings = ranked(play_all(options, firsts), options.side());
    if (!options.json) write_output(standings_table(standings, options.side()));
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
    Command arena = parent.subcommand(
        "arena", "Rank bots, pilots or ghost teams by the scores on the same seeds",
        R"(arena "python3 a.py" ./b votes --games 20)");
    ArenaOptions& options = arena.runs(run_arena);
    arena.texts(
        {"ENTRY", "A bot's command, or a pilot: none, random, votes, search, casual or keen"},
        options.entries);
    arena.flag({"--ghosts", "The entries are ghost bots or rule sets, and a low score is good"},
               options.ranks_ghosts);
    arena.text({"--diver", "The pilot or bot that the ghosts chase (default casual)", "ENTRY"},
               options.diver);
    add_course_options(arena, options.game, {"--map", map_argument.help, "MAP"},
                       "The first game's seed (default 1)");
    arena.number({"--games", "How many games for each entry (default 20)"}, options.games, 1);
    arena.number({"--jobs", "How many to play at once (default 1)"}, options.jobs, 1, 1024);
    add_game_limits(arena, options.limits);
    add_bot_seconds(arena, options.bot_limit);
    arena.text({"--record", "Keep each game's replay in this folder", "FOLDER"}, options.record);
    arena.flag({"--json", "Print each entry's standing as a line of JSON"}, options.json);
    arena.needs("--pack", "--dive");
    arena.needs("--diver", "--ghosts");
    arena.refuses("each entry must name a program, with all its quotes closed, and not -", [&] {
        return !std::ranges::all_of(options.entries, is_entry) || !is_entry(options.diver);
    });
    arena.refuses("a pilot cannot steer the ghosts; give it as --diver", [&] {
        return options.ranks_ghosts &&
               std::ranges::find_first_of(options.entries, pilot_names) != options.entries.end();
    });
}

} // namespace ghostreef
