#include "scene.hpp"

#include "support/fixtures.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>
#include <utility>

namespace ghostreef {
namespace {

Events visit_first(Scene& scene, Cell cell) {
    Maze const& maze = scene.level.maze();
    auto const tile = std::ranges::find_if(maze.walkable, [&](Tile candidate) {
        return maze.map.cells[candidate] == cell &&
               scene.state.dots.contains(maze.number(candidate));
    });
    if (tile == maze.walkable.end()) throw std::logic_error{"no such dot is left"};
    Player const before = scene.player();
    scene.put_player(*tile, Direction::up);
    Events const events = scene.tick();
    scene.player() = before;
    return events;
}

Units pace_in_next_tick(Scene& scene, Actor const& actor) {
    Position const from = actor.position;
    scene.tick();
    Position const gap = gap_between(from, actor.position, scene.level.maze());
    return std::abs(gap.x) + std::abs(gap.y);
}

} // namespace

Rules const& plain_rules() {
    static Rules const rules = *test_rules("plain").values;
    return rules;
}

Rules const& quirky_rules() {
    static Rules const rules = *test_rules("quirky").values;
    return rules;
}

SharedBoard board_from(std::string_view map_text) {
    return std::make_shared<Board const>(maze_from(map_text));
}

SharedBoard lagoon_board() {
    static SharedBoard const board = std::make_shared<Board const>(lagoon_maze());
    return board;
}

SharedBoard lagoon_board_with(std::vector<Role> const& roles) {
    Maze maze = lagoon_board()->maze;
    std::vector<std::string>& ids = maze.map.ghosts.emplace();
    for (Role const role : roles) ids.emplace_back(old::ghost_ids[role]);
    return std::make_shared<Board const>(std::move(maze));
}

Scene::Scene(SharedBoard board, Rules const& rules, int number, Seating seating)
    : level(std::move(board), std::make_shared<Rules const>(rules), number),
      state(new_game(level, 1, seating)) {
    state.phase = Phase::play;
}

Ghost& Scene::ghost(Role role) {
    for (Ghost& candidate : life().ghosts()) {
        if (candidate.role == role) return candidate;
    }
    throw std::logic_error{"that ghost does not play"};
}

void Scene::put_player(Tile tile, Direction heading, Units past) {
    player() = {};
    player().position = moved(centre_of(tile), heading, past, level.maze());
    player().heading = heading;
}

Ghost& Scene::put_ghost(Role role, Tile tile, Direction heading, Units past) {
    Ghost& placed = ghost(role);
    placed.position = moved(centre_of(tile), heading, past, level.maze());
    placed.heading = heading;
    placed.house_state = HouseState::roaming;
    if (placed.mode == GhostMode::house) {
        placed.mode = placed.afraid ? GhostMode::frightened : GhostMode::scatter;
    }
    return placed;
}

void Scene::leave_dots(int count) {
    Maze const& maze = level.maze();
    for (Cell const cell : {Cell::dot, Cell::power_dot}) {
        for (Tile const tile : maze.map.cells.find_all(cell)) {
            if (state.dots_left == count || !state.dots.contains(maze.number(tile))) continue;
            state.dots.erase(maze.number(tile));
            --state.dots_left;
        }
    }
}

Events Scene::tick(Input input, Input const& second) {
    input.invincible = invincible;
    input.held = held;
    return step(state, level, input, second);
}

Events Scene::tap(Direction direction) {
    return tick({.presses = {direction}});
}

void Scene::run(Ticks ticks) {
    for (; ticks > 0; --ticks) {
        if (state.phase == Phase::ghost_eaten) state.phase = Phase::play;
        tick();
    }
}

Ticks Scene::ticks_until(std::function<bool()> const& done, Ticks most) {
    for (Ticks ticks = 0; ticks <= most; ++ticks) {
        if (done()) return ticks;
        run(1);
    }
    return never;
}

Ticks Scene::ticks_until(Role role, GhostMode mode) {
    Ghost const& watched = ghost(role);
    return ticks_until([&] { return watched.mode == mode; });
}

void Scene::eat_dots(int count) {
    for (; count > 0; --count) visit_first(*this, Cell::dot);
}

Events Scene::eat_power_dot() {
    if (state.phase == Phase::ghost_eaten) state.phase = Phase::play;
    return visit_first(*this, Cell::power_dot);
}

Events Scene::meet(Role role) {
    if (state.phase == Phase::ghost_eaten) state.phase = Phase::play;
    put_ghost(role, player().tile(), player().heading).position = player().position;
    return tick();
}

void Scene::die_of(Role role) {
    bool const was_invincible = std::exchange(invincible, false);
    if (!meet(role).death) throw std::logic_error{"that ghost did not kill"};
    invincible = was_invincible;
    run(level.rules().pauses.dying - 1 + level.rules().pauses.ready);
}

Units Scene::player_pace() {
    return pace_in_next_tick(*this, player());
}

Units Scene::pace_of(Role role) {
    return pace_in_next_tick(*this, ghost(role));
}

Scene lagoon_scene(Rules const& rules, int number, SharedBoard board) {
    Scene scene{std::move(board), rules, number};
    scene.put_player({1, 15}, Direction::left);
    return scene;
}

std::ostream& operator<<(std::ostream& out, Tile tile) {
    return out << tile.x << ',' << tile.y;
}

std::ostream& operator<<(std::ostream& out, Position position) {
    return out << position.x << ',' << position.y;
}

std::ostream& operator<<(std::ostream& out, Direction direction) {
    return out << name_of(direction);
}

std::ostream& operator<<(std::ostream& out, GhostMode mode) {
    return out << name_of(mode);
}

} // namespace ghostreef
