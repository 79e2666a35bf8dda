#include "commands.hpp"

#include "ghostreef/maze/fuse.hpp"
#include "ghostreef/store/catalogue.hpp"
#include "ghostreef/store/rules_file.hpp"
#include "json_lines.hpp"
#include "named_files.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace ghostreef {
namespace {

struct CheckOptions {
    std::vector<std::string> maps;
    std::string rules{default_rules};
    bool json = false;
};

std::string counted(std::ptrdiff_t count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string summary(CheckedMap const& checked) {
    auto const errors = std::ranges::count(checked.problems, Severity::error, &Problem::severity);
    auto const warnings = std::ssize(checked.problems) - errors;
    std::string const and_warnings = warnings == 0 ? "" : ", " + counted(warnings, "warning");
    if (errors > 0) return "cannot be played: " + counted(errors, "error") + and_warnings;
    Maze const& maze = checked.maze;
    std::optional<int> const par = maze.is_puzzle ? fewest_fuse_steps(maze) : std::nullopt;
    std::string const content = par ? fmt::format("par {}", *par) : counted(maze.dots, "dot");
    return fmt::format("ok: {}, {} x {}, {}, {}{}", maze.map.name, maze.width(), maze.height(),
                       counted(maze.walkable_count(), "walkable tile"), content, and_warnings);
}

ExitStatus run_check(CheckOptions const& options, Folders const& folders) {
    GhostIds const cast = rules_named(options.rules, folders).values->ghost_ids();
    bool all_ok = true;
    for (std::string const& name : options.maps) {
        Path file = path_from_utf8(name);
        CheckedMap checked;
        try {
            file = map_named(name, folders);
            checked = load_map(file, cast);
        } catch (UserError const& error) {
            checked.problems.push_back({Severity::error, {}, error.what()});
        }
        all_ok = all_ok && checked.ok();

        if (options.json) {
            fmt::print("{}\n", check_json(shown(file), checked));
            continue;
        }
        if (!checked.problems.empty()) fmt::print(stderr, "{}\n", describe_problems(checked, file));
        fmt::print("{}: {}\n", shown(file), summary(checked));
        std::fflush(stdout); // Keeps each summary under its problems when both go to one place.
    }
    return all_ok ? ExitStatus::done : ExitStatus::bad_input;
}

} // namespace

void add_check(Command& parent) {
    Command check =
        parent.subcommand("check", "Report every problem of some maps", "check maps/*.txt");
    CheckOptions& options = check.runs(run_check);
    check.texts({"MAP", "Map files, or the names of known maps"}, options.maps);
    check.text(rules_argument, options.rules);
    check.flag({"--json", "Print a line of JSON for each map"}, options.json);
}

} // namespace ghostreef
