#include "commands/commands.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "ghostreef/store/bottles/bottle_match.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "ghostreef/store/packs/pack_catalogue.hpp"
#include "ghostreef/store/rules/rules_file.hpp"
#include "options/named_files.hpp"
#include "terminal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace ghostreef {
namespace {

struct CheckOptions {
    std::vector<std::string> maps;
    std::optional<std::string> rules;
    std::optional<int> level;
    bool json = false;
};

std::string counted(std::ptrdiff_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

/// Such as `, 2 keys, goal: survive 60, air: 90`. Empty for a map that is only dots.
std::string extras_of(Maze const& maze) {
    Map const& map = maze.map;
    std::string text;
    for (auto const& [name, count] : tile_counts(map.cells))
        text += ", " + (name.noun.empty() ? std::string{name.json_key} : counted(count, name.noun));
    if (map.goal != Goal{}) text += ", goal: " + goal_text(map.goal);
    if (map.air != 0) text += fmt::format(", air: {}", map.air);
    if (map.light != 0) text += fmt::format(", light: {}", map.light);
    if (!map.lamp.empty()) text += ", lamp: " + map.lamp;
    if (!map.fittings.empty()) text += fmt::format(", fittings: {}", fmt::join(map.fittings, " "));
    return text;
}

std::string summary(Maze const& maze, std::vector<Problem> const& problems) {
    auto const errors = std::ranges::count(problems, Severity::error, &Problem::severity);
    auto const warnings = std::ssize(problems) - errors;
    std::string const and_warnings = warnings == 0 ? "" : ", " + counted(warnings, "warning");
    if (errors > 0) return "cannot be played: " + counted(errors, "error") + and_warnings;
    std::optional<int> const par = maze.is_puzzle ? fewest_fuse_steps(maze) : std::nullopt;
    std::string const content =
        par ? fmt::format("par {}", *par) : counted(maze.dots, "dot") + extras_of(maze);
    return fmt::format("ok: {}, {} x {}, {}, {}{}", maze.map.name, maze.width(), maze.height(),
                       counted(maze.walkable_count(), "walkable tile"), content, and_warnings);
}

// Programs rely on the names in this JSON.

OrderedJson problem_object(Problem const& problem) {
    return {{"severity", name_of(problem.severity)},
            {"line", problem.place.line},
            {"column", problem.place.column},
            {"message", problem.message}};
}

OrderedJson pack_problem_list(std::vector<PackProblem> const& problems, Path const& pack) {
    OrderedJson list = OrderedJson::array();
    for (auto const& [file, problem] : problems)
        list.emplace_back(problem_object(problem))["file"] = shown_in_pack(pack, file);
    return list;
}

OrderedJson map_object(std::string const& file, bool ok, Maze const& maze,
                       OrderedJson const& problems) {
    OrderedJson object{{"file", file},
                       {"ok", ok},
                       {"name", maze.map.name},
                       {"width", maze.width()},
                       {"height", maze.height()},
                       {"walkable", maze.walkable_count()},
                       {"dots", maze.dots},
                       {"power_dots", maze.power_dots},
                       {"problems", problems}};
    // The tiles and keys that not every map has are left out where it lacks them.
    Map const& map = maze.map;
    for (auto const& [name, count] : tile_counts(map.cells))
        object[std::string{name.json_key}] = count;
    if (map.goal != Goal{}) object["goal"] = goal_text(map.goal);
    if (map.air != 0) object["air"] = map.air;
    if (map.light != 0) object["light"] = map.light;
    if (!map.lamp.empty()) object["lamp"] = map.lamp;
    if (!map.fittings.empty()) object["fittings"] = map.fittings;
    return object;
}

std::string check_json(std::string const& file, CheckedMap const& checked) {
    OrderedJson problems = OrderedJson::array();
    for (Problem const& problem : checked.problems) problems.push_back(problem_object(problem));
    Maze const& maze = checked.maze;
    OrderedJson result = map_object(file, checked.ok(), maze, problems);
    if (std::optional<int> const par =
            checked.ok() && maze.is_puzzle ? fewest_fuse_steps(maze) : std::nullopt)
        result["par"] = *par;
    return json_line(result);
}

std::string dive_check_json(Pack const& pack, int index) {
    auto const& [entry, maze, setup, problems, file, terms, rules_name, pictures, echo] =
        pack.dives[index];
    OrderedJson result = map_object(shown_in_pack(pack.path, entry.map), setup.has_value(), maze,
                                    pack_problem_list(problems, pack.path));
    result["pack"] = pack.name;
    result["dive"] = index + 1;
    result["zone"] = entry.zone;
    result["par_seconds"] = entry.par_seconds ? OrderedJson(*entry.par_seconds) : OrderedJson{};
    if (setup) {
        result["signature"] = dive_id(*setup);
        result["rules"] = setup->rules.name;
        result["level"] = setup->level;
        result["seed"] = setup->seed;
        result["lives"] = setup->mode->lives(*setup->rules.values);
    }
    return json_line(result);
}

/// Of the problems that belong to no dive.
std::string pack_check_json(Pack const& pack) {
    return json_line(OrderedJson{{"file", shown_in_pack(pack.path, pack.problems.front().file)},
                                 {"ok", pack.error().empty()},
                                 {"pack", pack.name},
                                 {"problems", pack_problem_list(pack.problems, pack.path)}});
}

void print_verdict(std::string const& problems, std::string const& verdict) {
    if (!problems.empty()) fmt::print(stderr, "{}\n", problems);
    fmt::print("{}\n", verdict);
    std::fflush(stdout); // Keeps each verdict under its problems when both go to one place.
}

/// A map of a pack is judged as its dive is, but for what the options say.
PlayTerms terms_to_check(std::optional<PlayTerms> dive, PlayTerms const& named,
                         CheckOptions const& options) {
    PlayTerms terms = std::move(dive).value_or(named);
    if (options.rules) terms.rules = named.rules;
    if (options.level) terms.level = named.level;
    return terms;
}

bool check_named_map(std::string const& name, PlayTerms const& named, CheckOptions const& options,
                     DiveFinder& dives, Folders const& folders) {
    Path file = path_from_utf8(name);
    CheckedMap checked;
    try {
        file = map_named(name, folders);
        PlayTerms const terms = terms_to_check(dives.terms_for(file), named, options);
        checked = load_map(file, terms.rules.values->ghost_ids());
        if (std::optional<Problem> doubt = check_winnable(checked, terms))
            checked.problems.push_back(*std::move(doubt));
    } catch (UserError const& error) {
        checked.problems.push_back({Severity::error, {}, error.what()});
    }
    if (options.json) {
        fmt::print("{}\n", check_json(shown(file), checked));
    } else {
        print_verdict(describe_problems(checked, file),
                      fmt::format("{}: {}", shown(file), summary(checked.maze, checked.problems)));
    }
    return checked.ok();
}

bool is_rules_file(std::string const& name) {
    std::string const file = ascii_lowercase(shown(path_from_utf8(name).filename()));
    return file.ends_with(".toml") && file != manifest_name;
}

bool check_rules_file(std::string const& name, bool json) {
    std::optional<Problem> problem;
    try {
        problem = load_rules_file(path_from_utf8(name)).warning;
    } catch (BadRules const& bad) {
        problem = bad.problem;
    } catch (UserError const& error) {
        problem = {Severity::error, {}, error.what()};
    }
    bool const ok = !problem || problem->severity != Severity::error;
    std::string const file = printable(name);
    if (json) {
        OrderedJson problems = OrderedJson::array();
        if (problem) problems.push_back(problem_object(*problem));
        fmt::print("{}\n",
                   json_line(OrderedJson{{"file", file}, {"ok", ok}, {"problems", problems}}));
    } else {
        print_verdict(problem ? describe(*problem, file) : "",
                      fmt::format("{}: {}", file, ok ? "ok: rules" : "cannot be played"));
    }
    return ok;
}

void print_pack_check(Pack const& pack, std::ptrdiff_t broken) {
    int number = 0;
    for (PackDive const& dive : pack.dives) {
        std::vector<Problem> problems;
        problems.reserve(dive.problems.size());
        for (PackProblem const& found : dive.problems) problems.push_back(found.problem);
        print_verdict(describe_problems(dive.problems, pack.path),
                      fmt::format("dive {}, {}: {}", ++number,
                                  shown_in_pack(pack.path, dive.entry.map),
                                  summary(dive.maze, problems)));
    }
    std::string verdict = fmt::format("{}, {}", pack.name, counted(number, "dive"));
    if (broken > 0) verdict += fmt::format(", {} broken", broken);
    auto const warnings = std::ssize(warnings_in(pack.problems));
    auto const errors = std::ssize(pack.problems) - warnings;
    if (errors > 0) verdict += fmt::format(", {} in {}", counted(errors, "error"), manifest_name);
    if (warnings > 0) verdict += ", " + counted(warnings, "warning");
    if (broken == 0 && errors == 0) verdict = "ok: " + verdict;
    print_verdict(
        describe_problems(pack.problems, pack.path),
        fmt::format("{}: {}", shown(pack.path), number == 0 ? "cannot be played" : verdict));
}

bool check_pack(Pack pack, bool json, Folders const& folders) {
    for (PackDive& dive : pack.dives) {
        try {
            makers_run(dive, folders);
        } catch (UserError const& error) {
            dive.problems.push_back({"", {Severity::warning, {}, error.what()}});
        }
    }
    auto const broken =
        std::ranges::count_if(pack.dives, [](PackDive const& dive) { return !dive.setup; });
    if (json) {
        for (int index = 0; index < std::ssize(pack.dives); ++index)
            fmt::print("{}\n", dive_check_json(pack, index));
        if (!pack.problems.empty()) fmt::print("{}\n", pack_check_json(pack));
    } else {
        print_pack_check(pack, broken);
    }
    return broken == 0 && pack.error().empty();
}

ExitStatus run_check(CheckOptions const& options, Folders const& folders) {
    PlayTerms const named{
        rules_named(options.rules.value_or(std::string{default_rules}), folders, print_warning),
        options.level.value_or(1)};
    DiveFinder dives{folders};
    bool all_ok = true;
    for (std::string const& name : options.maps) {
        if (is_rules_file(name)) {
            all_ok = check_rules_file(name, options.json) && all_ok;
            continue;
        }
        std::optional<Path> const pack = pack_meant_by(name, folders);
        bool const ok = pack ? check_pack(load_pack(*pack, folders), options.json, folders)
                             : check_named_map(name, named, options, dives, folders);
        all_ok = all_ok && ok;
    }
    return all_ok ? ExitStatus::done : ExitStatus::bad_input;
}

} // namespace

void add_check(Command& parent) {
    Command check = parent.subcommand("check", "Report every problem of some maps or packs",
                                      "check maps/*.txt");
    CheckOptions& options = check.runs(run_check);
    check.texts({"MAP", "Map files, packs, the names of known ones, or rules files"}, options.maps);
    check.text(rules_argument, options.rules);
    check.number({"--level", "The level at which a map must be winnable (default 1)"},
                 options.level, 1);
    check.flag({"--json", "Print a line of JSON for each map or dive"}, options.json);
}

} // namespace ghostreef
