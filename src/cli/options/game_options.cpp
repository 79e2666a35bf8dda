#include "options/game_options.hpp"

#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/profile/daily_dive.hpp"
#include "options/named_files.hpp"

#include <fmt/format.h>

namespace ghostreef {

Seating GameOptions::seating() const {
    if (versus && players == 1) throw UserError{"--versus is for two players; leave out --players"};
    if (versus) return Seating::hunt;
    return players == 2 ? Seating::crew : Seating::alone;
}

void add_course_options(Command& command, GameOptions& options, Argument map,
                        std::string_view seed_help) {
    command.text(map, options.map);
    command.choice<Mode>({"--mode", "One map (default), all in turn, or a new reef for each level"},
                         options.mode, mode_names);
    command.text(rules_argument, options.rules);
    command.number({"--level", "The level to start at (default 1)"}, options.level, 1);
    command.number({"--seed", seed_help}, options.seed, std::uint64_t{0});
    add_pack_options(command, options.pack);
    command.excludes("--pack", {std::string{map.name}, "--mode", "--rules", "--level"});
}

void add_game_options(Command& command, GameOptions& options, std::string_view seed_help) {
    add_course_options(command, options, map_argument, seed_help);
    command.flag({"--daily", "The daily dive: Endless, with the seed of the date"}, options.daily);
    command.value({"--date", "The daily dive of another day than today", "YYYY-MM-DD"},
                  options.date, parse_date, "a date such as 2027-01-31");
    command.number({"--players", "2 for a crew of two submarines (default 1)"}, options.players, 1,
                   most_seats);
    command.flag({"--versus", "A Hunt: one steers a ghost, then they change sides"},
                 options.versus);
    command.excludes("--versus", {"--pack", "--daily"});
    command.excludes("--daily", {"MAP", "--mode", "--rules", "--level", "--seed", "--pack"});
    command.needs("--date", "--daily");
}

std::optional<Path> chosen_map(GameOptions const& options, Folders const& folders) {
    if (options.mode == Mode::single)
        return options.map ? map_named(*options.map, folders) : default_map_file(folders);
    if (options.map) {
        fmt::print(stderr, "ghostreef: '{}' is ignored, since --mode {} has its own maps\n",
                   printable(*options.map), name_of(options.mode));
    }
    return std::nullopt;
}

Maze load_for_play(Path const& file, PlayTerms const& terms) {
    CheckedMap checked = load_map(file, terms.rules.values->ghost_ids());
    if (!checked.ok()) throw map_error(checked, file);
    add_doubt_of_winning(checked, terms);
    if (!checked.problems.empty()) fmt::print(stderr, "{}\n", describe_problems(checked, file));
    return std::move(checked.maze);
}

GameSetup daily_setup_of(GameOptions const& options, Folders const& folders) {
    GameSetup setup = daily_dive(options.date.value_or(today()), folders);
    setup.seating = options.seating();
    return setup;
}

GameSetup setup_of(GameOptions const& options, RuleSet rules, std::optional<Maze> maze,
                   Folders const& folders) {
    std::shared_ptr<Course const> course = endless_course();
    if (options.mode == Mode::tour) course = tour_course(folders, rules.values->ghost_ids());
    if (maze) course = single_course(*std::move(maze));
    GameSetup setup{std::move(course), std::move(rules), options.level, options.seed.value_or(1)};
    setup.seating = options.seating();
    if (setup.seating == Seating::hunt && !setup.has_ghost_to_steer()) {
        throw UserError{
            fmt::format("--versus needs a ghost to steer, and '{}' has none at level {}",
                        printable(setup.maze(setup.level).map.name), setup.level)};
    }
    return setup;
}

GameSetup headless_setup_of(GameOptions const& options, Folders const& folders) {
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
    if (file) maze = load_for_play(*file, {rules, options.level});
    return setup_of(options, rules, std::move(maze), folders);
}

} // namespace ghostreef
