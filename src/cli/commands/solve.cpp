#include "commands/commands.hpp"

#include "ghostreef/base/json.hpp"
#include "ghostreef/maze/routing/routes.hpp"
#include "ghostreef/mazegen/well_reader.hpp"
#include "ghostreef/nightmare/judge.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "options/named_files.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <cstdio>
#include <span>

namespace ghostreef {
namespace {

struct RouteOptions {
    std::string map;
    Tile from;
    Tile to;
    std::optional<Direction> heading;
    bool open = false;
    bool json = false;
};

std::optional<Tile> parse_tile(std::string_view text) {
    std::size_t const comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    std::optional<int> const x = parse_number<int>(text.substr(0, comma));
    std::optional<int> const y = parse_number<int>(text.substr(comma + 1));
    return x && y ? std::optional{Tile{*x, *y}} : std::nullopt;
}

void require_walkable(Maze const& maze, bool gates_are_open, std::string_view flag, Tile tile) {
    bool const is_shut = !gates_are_open && maze.map.cells.holds(tile, Cell::gate);
    if (maze.is_walkable(tile) && !is_shut) return;
    std::string cause = "floor that the submarine cannot reach";
    if (!maze.map.cells.contains(tile)) {
        cause = fmt::format("outside the {} x {} map", maze.width(), maze.height());
    } else if (!is_floor(maze.map.cells[tile])) {
        cause = maze.map.cells[tile] == Cell::wall ? "a wall" : "the door";
    } else if (maze.is_walkable(tile)) {
        cause = "a gate, which is shut without --open";
    }
    throw UserError{fmt::format("there is no route: {} {},{} is {}", flag, tile.x, tile.y, cause)};
}

/// The map with an arrow for each step, `S` at the start and `X` at the end. Dots would hide them,
/// and currents pass for them.
Grid<char> route_picture(Maze const& maze, MazeRoute const& route) {
    Grid<char> picture{maze.width(), maze.height(), ' '};
    picture.for_each_tile([&](Tile tile) {
        Cell const cell = maze.map.cells[tile];
        if (!is_floor(cell) || is_whirlpool(cell) || cell == Cell::gate)
            picture[tile] = static_cast<char>(cell);
    });
    Tile tile = route.waypoints.front();
    for (Direction const step : route.steps) {
        picture[tile] = static_cast<char>(current_towards(step));
        tile = maze.neighbour(tile, step);
    }
    picture[route.waypoints.front()] = 'S';
    picture[route.waypoints.back()] = 'X';
    return picture;
}

void print_route(Maze const& maze, MazeRoute const& route) {
    Grid<char> const picture = route_picture(maze, route);
    picture.for_each_tile([&](Tile tile) {
        fmt::print("{}{}", picture[tile], tile.x == picture.width() - 1 ? "\n" : "");
    });
    fmt::print("steps: {}\nturns: {}\nwaypoints:", route.steps.size(), route.turns);
    for (Tile const tile : route.waypoints) fmt::print(" {},{}", tile.x, tile.y);
    fmt::print("\n");
}

/// Programs rely on these names.
std::string route_json(MazeRoute const& route) {
    OrderedJson waypoints = OrderedJson::array();
    for (Tile const tile : route.waypoints) waypoints.push_back({tile.x, tile.y});
    return OrderedJson{
        {"steps", route.steps.size()}, {"turns", route.turns}, {"waypoints", waypoints}}
        .dump();
}

ExitStatus run_solve_route(RouteOptions const& options, Folders const& folders) {
    Maze const open = load_sound_maze(map_named(options.map, folders));
    Maze const maze = options.open ? open : with_gates_shut(open);
    require_walkable(maze, options.open, "--from", options.from);
    require_walkable(maze, options.open, "--to", options.to);

    std::optional<MazeRoute> const route =
        shortest_route(maze, options.from, options.to, options.heading);
    if (!route) {
        bool const gates_bar_it =
            shortest_route(open, options.from, options.to, options.heading).has_value();
        throw UserError{fmt::format("there is no route: no steps lead from the one to the other{}",
                                    gates_bar_it ? " while the gates are shut; try --open" : "")};
    }
    if (options.json) {
        fmt::print("{}\n", route_json(*route));
    } else {
        print_route(maze, *route);
    }
    return ExitStatus::done;
}

constexpr std::size_t max_judge_bytes = std::size_t{256} << 20U;

struct NightmareOptions {
    std::string file = "-";
};

std::string read_standard_input(std::size_t limit) {
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (std::feof(stdin) == 0) {
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stdin));
        if (std::ferror(stdin) != 0) throw UserError{"cannot read standard input"};
        if (bytes.size() > limit) {
            throw UserError{
                fmt::format("standard input is larger than the limit of {} MiB", limit >> 20U)};
        }
    }
    return bytes;
}

ExitStatus run_solve_nightmare(NightmareOptions const& options, Folders const& /*folders*/) {
    bool const is_piped = options.file == "-";
    JudgeAnswers const answers = solve_judge_cases(
        is_piped ? read_standard_input(max_judge_bytes)
                 : read_whole_file(path_from_utf8(options.file), max_judge_bytes));
    for (int const steps : answers.steps) fmt::print("{}\n", steps);
    if (!answers.problem) return ExitStatus::done;
    std::fflush(stdout); // Keeps the answers above the error when both go to one place.
    throw UserError{describe(*answers.problem, is_piped ? "<stdin>" : options.file)};
}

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

/// Programs rely on these names.
std::string drop_json(std::optional<DropPlan> const& plan) {
    OrderedJson answer{{"moves", nullptr}, {"waypoints", OrderedJson::array()}};
    if (!plan) return answer.dump();
    answer["moves"] = OrderedJson::array();
    for (DropMove const move : plan->moves) answer["moves"].push_back(name_of(move));
    // The start is in the file, and is not listed.
    for (auto const [x, y, rotation] : std::span{plan->waypoints}.subspan(1)) {
        answer["waypoints"].push_back({{"x", x}, {"y", y}, {"rotation", rotation}});
    }
    return answer.dump();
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

void add_solve_route(Command& solve) {
    Command route = solve.subcommand("route", "Find a shortest route between two tiles",
                                     "solve route reef --from 1,1 --to 37,19");
    RouteOptions& options = route.runs(run_solve_route);
    route.text(required(map_argument), options.map);
    route.value(required({"--from", "The start; 0,0 is the top left", "X,Y"}), options.from,
                parse_tile, "a tile such as 1,5");
    route.value(required({"--to", "The end", "X,Y"}), options.to, parse_tile, "a tile such as 1,5");
    route.choice<Direction>({"--heading", "Route a ghost that has just arrived moving this way"},
                            options.heading, direction_names);
    route.flag({"--open", "Take the gates as open, not shut"}, options.open);
    route.flag({"--json", "Print the answer as JSON"}, options.json);
}

void add_solve_nightmare(Command& solve) {
    Command nightmare = solve.subcommand(
        "nightmare", "Find the fewest steps out of mazes with a clock, as in HDU 1072",
        "solve nightmare cases.txt");
    NightmareOptions& options = nightmare.runs(run_solve_nightmare);
    nightmare.text({"FILE",
                    "The number of cases, then each one's rows, columns and grid of 0 wall, "
                    "1 floor, 2 start, 3 exit, 4 reset (default: standard input)"},
                   options.file);
}

void add_solve_drop(Command& solve) {
    Command drop = solve.subcommand("drop", "Plan a falling piece's moves to its place in a well",
                                    "solve drop well.txt --json");
    DropOptions& options = drop.runs(run_solve_drop);
    drop.text(required({"FILE", "A well: # filled, . empty, @ the piece's pivot, S its other "
                                "cells, T where it must end"}),
              options.file);
    drop.flag({"--json", "Print the answer as JSON"}, options.json);
}

} // namespace

void add_solve(Command& parent) {
    Command solve = parent.subcommand("solve", "Answer a question with the game's own searches",
                                      "solve route reef --from 1,1 --to 37,19");
    add_solve_route(solve);
    add_solve_nightmare(solve);
    add_solve_drop(solve);
}

} // namespace ghostreef
