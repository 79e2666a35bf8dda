#include "output/json_lines.hpp"

#include "ghostreef/base/text.hpp"
#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/maze/routing/fuse.hpp"
#include "ghostreef/store/profile/daily_dive.hpp"
#include "ghostreef/store/profile/scores.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace ghostreef {
namespace {

/// All in ASCII, so that no control character in a user's text reaches a terminal.
std::string json_line(OrderedJson const& object) {
    return object.dump(-1, ' ', true, OrderedJson::error_handler_t::replace);
}

OrderedJson in_tiles(Units units) {
    if (units % tile_units == 0) return units / tile_units;
    return static_cast<double>(units) / tile_units;
}

OrderedJson tile_json(std::optional<Tile> tile) {
    return tile ? OrderedJson::array({tile->x, tile->y}) : OrderedJson{};
}

OrderedJson with_actor(OrderedJson object, Actor const& actor) {
    object["x"] = in_tiles(actor.position.x);
    object["y"] = in_tiles(actor.position.y);
    object["heading"] = name_of(actor.heading);
    return object;
}

OrderedJson submarine_list(State const& state) {
    OrderedJson list = OrderedJson::array();
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        Player const& submarine = state.life.submarine(seat);
        OrderedJson& entry = list.emplace_back(with_actor({}, submarine));
        if (submarine.disabled > 0) entry["disabled"] = submarine.disabled;
    }
    return list;
}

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

/// The tiles and keys that not every map has. Each is left out where the map lacks it.
OrderedJson extras_object(Map const& map) {
    OrderedJson extras = OrderedJson::object();
    for (auto const& [name, count] : tile_counts(map.cells))
        extras[std::string{name.json_key}] = count;
    if (map.goal != Goal{}) extras["goal"] = goal_text(map.goal);
    if (map.air != 0) extras["air"] = map.air;
    if (map.light != 0) extras["light"] = map.light;
    return extras;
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
    object.update(extras_object(maze.map));
    return object;
}

OrderedJson number_or_null(std::optional<int> number) {
    return number ? OrderedJson(*number) : OrderedJson{};
}

} // namespace

std::string standing_json(Standing const& standing) {
    auto const score = [&](double share) {
        double const value = standing.quantile(share);
        return value == std::floor(value) ? OrderedJson(std::llround(value)) : OrderedJson(value);
    };
    return json_line(
        OrderedJson{{"rank", standing.rank},
                    {"bot", printable(standing.entry)},
                    {"median", score(0.5)},
                    {"lower_quartile", score(0.25)},
                    {"upper_quartile", score(0.75)},
                    {"lowest", score(0)},
                    {"highest", score(1)},
                    {"errors", standing.errors},
                    {"games", standing.scores.size()},
                    {"scores", standing.scores},
                    {"first_error",
                     standing.first_error ? OrderedJson(*standing.first_error) : OrderedJson{}}});
}

std::string verdict_json(Verdict const& verdict) {
    GameSetup const& setup = verdict.setup;
    auto const table = table_for(setup);
    OrderedJson object = OrderedJson::parse(result_json(verdict.result));
    object["file"] = verdict.file;
    object["practice"] = verdict.notes.practice;
    object["assisted"] = verdict.notes.assisted;
    object["invincible"] = verdict.invincible;
    object["speed"] = verdict.notes.speed;
    object["junction_assist"] = verdict.notes.junction_assist;
    object["mode"] = setup.mode->kind().name;
    object["start_level"] = setup.level;
    object["rules"] = setup.rules.name;
    object["rules_signature"] = setup.rules.fingerprint;
    object["custom_rules"] = verdict.custom_rules;
    object["map"] = table.course_name;
    object["map_signature"] = table.key.course;
    OrderedJson fields = OrderedJson::object();
    setup.mode->store(fields);
    fields.erase("lives"); // Here that means those that are left.
    object.update(fields);
    return json_line(object);
}

std::string trace_json(State const& state, Level const& level) {
    std::optional<Tile> first_bait;
    OrderedJson ghosts = OrderedJson::array();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (!first_bait) first_bait = bait_tile(level, ghost);
        OrderedJson& entry =
            ghosts.emplace_back(with_actor({{"name", level.character(ghost).id}}, ghost));
        entry["mode"] = name_of(ghost.mode);
        entry["target"] = tile_json(aim_of(state, level, ghost).target);
        if (state.has_hunter()) entry["steered"] = is_steered(state.life, ghost);
    }
    OrderedJson line{{"tick", state.tick},
                     {"phase", name_of(state.phase)},
                     {"level", state.level},
                     {"score", state.score},
                     {"lives", state.lives},
                     {"dots", state.dots_left},
                     {"bait", tile_json(first_bait)},
                     {"player", with_actor({}, state.life.player)},
                     {"ghosts", ghosts},
                     {"players", submarine_list(state)}};
    if (state.has_hunter()) line["diver"] = state.diver + 1;
    return json_line(line);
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
    auto const& [entry, maze, setup, problems, file, terms, rules_name] = pack.dives[index];
    OrderedJson result = map_object(shown_in_pack(pack.path, entry.map), setup.has_value(), maze,
                                    pack_problem_list(problems, pack.path));
    result["pack"] = pack.name;
    result["dive"] = index + 1;
    result["zone"] = entry.zone;
    result["par_seconds"] = number_or_null(entry.par_seconds);
    if (setup) {
        result["rules"] = setup->rules.name;
        result["level"] = setup->level;
        result["lives"] = setup->mode->lives(*setup->rules.values);
    }
    return json_line(result);
}

std::string pack_check_json(Pack const& pack) {
    return json_line(OrderedJson{{"file", shown_in_pack(pack.path, pack.problems.front().file)},
                                 {"ok", pack.error().empty()},
                                 {"pack", pack.name},
                                 {"problems", pack_problem_list(pack.problems, pack.path)}});
}

} // namespace ghostreef
