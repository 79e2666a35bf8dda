#include "json_lines.hpp"

#include "ghostreef/game/hash.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/maze/fuse.hpp"
#include "ghostreef/maze/old_names.hpp"
#include "ghostreef/store/scores.hpp"

#include <nlohmann/json.hpp>

namespace ghostreef {
namespace {

using Json = nlohmann::ordered_json;

Json in_tiles(Units units) {
    if (units % tile_units == 0) return units / tile_units;
    return static_cast<double>(units) / tile_units;
}

Json tile_json(std::optional<Tile> tile) {
    return tile ? Json::array({tile->x, tile->y}) : Json{};
}

Json with_actor(Json object, Actor const& actor) {
    object["x"] = in_tiles(actor.position.x);
    object["y"] = in_tiles(actor.position.y);
    object["heading"] = name_of(actor.heading);
    return object;
}

Json result_object(GameResult const& result) {
    State const& state = result.state;
    return Json{{"seed", result.seed},   {"score", state.score}, {"level", state.level},
                {"lives", state.lives},  {"ticks", state.tick},  {"end", name_of(result.ending)},
                {"hash", hash_of(state)}};
}

} // namespace

std::string result_json(GameResult const& result) {
    return result_object(result).dump();
}

std::string verdict_json(Verdict const& verdict) {
    GameSetup const& setup = verdict.setup;
    auto const table = table_for(setup);
    Json object = result_object(verdict.result);
    object["file"] = verdict.file;
    object["practice"] = verdict.notes.practice;
    object["assisted"] = verdict.notes.assisted;
    object["invincible"] = verdict.invincible;
    object["speed"] = verdict.notes.speed;
    object["mode"] = name_of(setup.course->mode());
    object["start_level"] = setup.level;
    object["rules"] = setup.rules.name;
    object["rules_signature"] = setup.rules.fingerprint;
    object["custom_rules"] = verdict.custom_rules;
    object["map"] = table.course_name;
    object["map_signature"] = table.key.course;
    return object.dump();
}

std::string trace_json(State const& state, Level const& level, JsonSpelling spelling) {
    bool const is_old = spelling == JsonSpelling::old;
    std::optional<Tile> first_bait;
    Json ghosts = Json::array();
    for (Ghost const& ghost : state.life.ghosts()) {
        if (!first_bait) first_bait = bait_tile(level, ghost);
        std::string_view const id = level.character(ghost).id;
        Json& entry = ghosts.emplace_back(
            with_actor({{"name", is_old ? old::ghost_name_for(id) : id}}, ghost));
        entry["mode"] = name_of(ghost.mode);
        entry["target"] = tile_json(aim_of(state, level, ghost).target);
    }
    return Json{{"tick", state.tick},
                {"phase", name_of(state.phase)},
                {"level", state.level},
                {"score", state.score},
                {"lives", state.lives},
                {"dots", state.dots_left},
                {is_old ? old::bait : "bait", tile_json(first_bait)},
                {is_old ? old::player : "player", with_actor({}, state.life.player)},
                {"ghosts", ghosts}}
        .dump();
}

std::string check_json(std::string const& file, CheckedMap const& checked) {
    Json problems = Json::array();
    for (Problem const& problem : checked.problems) {
        problems.push_back({{"severity", name_of(problem.severity)},
                            {"line", problem.place.line},
                            {"column", problem.place.column},
                            {"message", problem.message}});
    }
    Maze const& maze = checked.maze;
    Json result{{"file", file},
                {"ok", checked.ok()},
                {"name", maze.map.name},
                {"width", maze.width()},
                {"height", maze.height()},
                {"walkable", maze.walkable_count()},
                {"dots", maze.dots},
                {"power_dots", maze.power_dots},
                {"problems", problems}};
    if (std::optional<int> const par =
            checked.ok() && maze.is_puzzle ? fewest_fuse_steps(maze) : std::nullopt)
        result["par"] = *par;
    return result.dump();
}

} // namespace ghostreef
