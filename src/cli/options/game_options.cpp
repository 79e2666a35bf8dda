#include "options/game_options.hpp"

#include "options/named_files.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace ghostreef {
namespace {

void add_mode_option(Command& command, ModeKind const*& target) {
    std::vector<std::string_view> names;
    std::vector<std::string> summaries;
    for (ModeKind const* kind : free_play_kinds()) {
        names.push_back(kind->name);
        summaries.push_back(fmt::format("{}: {}", kind->name, kind->summary));
    }
    auto const parse = [names](std::string const& text) {
        std::optional<int> const index = from_name<int>(ascii_lowercase(text), names);
        return index ? std::optional{free_play_kinds()[*index]} : std::nullopt;
    };
    std::string const alternatives = fmt::to_string(fmt::join(names, "|"));
    command.value({"--mode", fmt::to_string(fmt::join(summaries, "; ")), alternatives}, target,
                  parse, "one of " + alternatives);
}

} // namespace

void add_course_options(Command& command, GameOptions& options, Argument map,
                        std::string_view seed_help) {
    command.text(map, options.map);
    add_mode_option(command, options.mode);
    command.text(rules_argument, options.rules);
    command.text({"--submarine", "In a Descent: minnow (the default), dart, auger or angler", "ID"},
                 options.submarine);
    command.refuses("--submarine needs --mode descent",
                    [&] { return options.submarine && options.mode != &descent_kind; });
    command.number({"--level", "The level to start at (default 1)"}, options.level, 1);
    command.number({"--seed", seed_help}, options.seed, std::uint64_t{0});
    add_pack_options(command, options.pack);
    command.excludes("--pack", {std::string{map.name}, "--mode", "--rules", "--level"});
}

void add_game_options(Command& command, GameOptions& options, std::string_view seed_help) {
    add_course_options(command, options, map_argument, seed_help);
    command.flag({"--daily", "The day's Descent, by the date in UTC"}, options.daily);
    command.value({"--date", "The Descent of another day than today", "YYYY-MM-DD"}, options.date,
                  parse_date, "a date such as 2027-01-31");
    command.number({"--players", "2 for a crew of two submarines (default 1)"}, options.players, 1,
                   most_seats);
    command.flag({"--versus", "A Hunt: one steers a ghost, then they change sides"},
                 options.versus);
    command.excludes("--versus", {"--pack", "--daily"});
    command.excludes("--daily", {"MAP", "--mode", "--rules", "--level", "--seed", "--pack"});
    command.needs("--date", "--daily");
}

std::vector<BotCommand> BotOptions::commands() const {
    std::vector<BotCommand> all = named;
    for (BotCommand& command : all) command.limit = limit;
    return all;
}

std::optional<BotCommand> BotOptions::ghost_command() const {
    std::optional<BotCommand> command = of_ghosts;
    if (command) command->limit = limit;
    return command;
}

int BotOptions::on_own_streams() const {
    return static_cast<int>(std::ranges::count_if(named, &BotCommand::is_own_streams)) +
           int{of_ghosts && of_ghosts->is_own_streams()};
}

void add_bot_seconds(Command& command, Seconds& limit) {
    command.seconds(
        {"--bot-seconds", "The time for an answer (default 2; 10 or more for the first)"}, limit,
        0.01);
}

void add_bot_options(Command& command, BotOptions& options, GameOptions const& game) {
    command.values({"--bot", "A program that plays, or - for standard input and output; one a seat",
                    "COMMAND"},
                   options.named, parse_bot_command, "a command with all its quotes closed");
    command.value({"--ghost-bot", "A program that steers all the ghosts, or -", "COMMAND"},
                  options.of_ghosts, parse_bot_command, "a command with all its quotes closed");
    add_bot_seconds(command, options.limit);
    command.refuses(
        "--ghost-bot is not for --versus, whose hunter steers a ghost; give that a --bot",
        [&] { return options.of_ghosts && game.versus; });
    command.refuses("there are more bots than seats; --players 2 and --versus have two",
                    [&] { return std::ssize(options.named) > game.seats(); });
    command.refuses("only one bot can be -", [&] { return options.on_own_streams() > 1; });
}

} // namespace ghostreef
