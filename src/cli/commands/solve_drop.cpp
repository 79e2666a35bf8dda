#include "commands/commands.hpp"

#include "ghostreef/mazegen/well_reader.hpp"
#include "ghostreef/store/io/files.hpp"
#include "output/solve_json.hpp"

#include <fmt/format.h>

#include <span>

namespace ghostreef {
namespace {

constexpr std::size_t max_well_bytes = std::size_t{1} << 20U;

struct DropOptions {
    std::string file;
    bool json = false;
};

void print_drop_plan(DropPlan const& plan) {
    fmt::print("moves:");
    for (DropMove const move : plan.moves) fmt::print(" {}", name_of(move));
    fmt::print("\nwaypoints (x,y,rotation):");
    for (auto const [x, y, rotation] : std::span{plan.waypoints}.subspan(1)) {
        fmt::print(" {},{},{}", x, y, rotation);
    }
    fmt::print("\n");
}

ExitStatus run_solve_drop(DropOptions const& options, Folders const& /*folders*/) {
    CheckedWell const checked =
        read_well(read_whole_file(path_from_utf8(options.file), max_well_bytes));
    if (checked.problem) throw UserError{describe(*checked.problem, options.file)};

    std::optional<DropPlan> const plan = plan_drop(checked.task);
    if (options.json) fmt::print("{}\n", drop_json(plan));
    if (!plan) throw UserError{"there is no way: the piece cannot reach the cells marked 'T'"};
    if (!options.json) print_drop_plan(*plan);
    return ExitStatus::done;
}

} // namespace

void add_solve_drop(Command& solve) {
    Command drop = solve.subcommand("drop", "Plan a falling piece's moves to its place in a well",
                                    "solve drop well.txt --json");
    DropOptions& options = drop.runs(run_solve_drop);
    drop.text(required({"FILE", "A well: # filled, . empty, @ the piece's pivot, S its other "
                                "cells, T where it must end"}),
              options.file);
    drop.flag({"--json", "Print the answer as JSON"}, options.json);
}

} // namespace ghostreef
