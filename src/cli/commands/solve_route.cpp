#include "commands/commands.hpp"

#include "ghostreef/maze/routing/routes.hpp"
#include "ghostreef/store/maps/map_catalogue.hpp"
#include "options/named_files.hpp"
#include "output/solve_json.hpp"

#include <fmt/format.h>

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

} // namespace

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

} // namespace ghostreef
