#include "output/solve_json.hpp"

#include <nlohmann/json.hpp>

#include <span>

namespace ghostreef {

using nlohmann::ordered_json;

std::string route_json(MazeRoute const& route) {
    ordered_json waypoints = ordered_json::array();
    for (Tile const tile : route.waypoints) waypoints.push_back({tile.x, tile.y});
    return ordered_json{
        {"steps", route.steps.size()}, {"turns", route.turns}, {"waypoints", waypoints}}
        .dump();
}

std::string drop_json(std::optional<DropPlan> const& plan) {
    ordered_json answer{{"moves", nullptr}, {"waypoints", ordered_json::array()}};
    if (!plan) return answer.dump();
    answer["moves"] = ordered_json::array();
    for (DropMove const move : plan->moves) answer["moves"].push_back(name_of(move));
    // The start is in the file, and is not listed.
    for (auto const [x, y, rotation] : std::span{plan->waypoints}.subspan(1)) {
        answer["waypoints"].push_back({{"x", x}, {"y", y}, {"rotation", rotation}});
    }
    return answer.dump();
}

} // namespace ghostreef
