#include "ghostreef/mazegen/generator.hpp"

#include "ghostreef/base/numbers.hpp"
#include "ghostreef/base/old_names.hpp"
#include "ghostreef/maze/format/map_reader.hpp"
#include "masonry.hpp"
#include "recipe.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>

namespace ghostreef {
namespace {

/// Far more than any seed is known to need.
constexpr int most_blueprints = 10'000;

Recipe const& recipe_for(MazeShape shape) {
    if (shape == MazeShape::small) return reef::small_recipe;
    return shape == MazeShape::reef ? reef::recipe : tall::recipe;
}

/// The packer's rules aim at this. Checking it makes it true of every seed, not only those tested.
bool is_fit_to_play(Map const& map, Recipe const& recipe) {
    CheckedMap const checked = check_map(map);
    return checked.problems.empty() && checked.maze.dots >= recipe.fewest_dots &&
           checked.maze.dots <= recipe.most_dots;
}

GeneratedMaze with_building_plans(Map map, Packing const& packing, Grid<int> const& owners) {
    Blueprint const& blueprint = packing.blueprint();
    GeneratedMaze maze{std::move(map), blueprint.layout, blueprint.house.tiles(), {}};
    for (int index = 0; index < std::ssize(packing.pieces()); ++index) {
        std::optional<DropPlan> plan = plan_drop(packing.drop_task(index));
        if (!plan) throw std::logic_error{"a piece was packed where it cannot fall"};
        for (PiecePose& pose : plan->waypoints) pose.y -= Packing::headroom;
        maze.pieces.push_back({piece_kinds()[packing.pieces()[index].kind].shape, plan->waypoints,
                               owners.find_all(index)});
    }
    return maze;
}

std::optional<GeneratedMaze> build(Recipe const& recipe, std::uint64_t seed) {
    Dice dice{seed};
    Map map;
    map.color = dice.pick(recipe.colors);
    for (int tries = 0; tries < most_blueprints; ++tries) {
        std::optional<Packing> const packing =
            pack_well(recipe.draw_blueprint(seed, dice), recipe.last_piece_has_style, dice);
        if (!packing) continue;
        Blueprint const& blueprint = packing->blueprint();
        Grid<int> const owners = wall_owners(*packing);
        std::optional cells = recipe.furnish(lay_masonry(owners, blueprint), blueprint, dice);
        if (!cells) continue;
        map.cells = std::move(*cells);
        if (is_fit_to_play(map, recipe)) return with_building_plans(map, *packing, owners);
    }
    return std::nullopt;
}

} // namespace

GeneratedMaze generate_maze(std::uint64_t seed, MazeShape shape) {
    Recipe const& recipe = recipe_for(shape);
    // Seeds 0 and 1 are tested, so even dice that never come good end in a maze.
    for (std::uint64_t const dice_seed : {seed, seed % 2}) {
        std::optional<GeneratedMaze> maze = build(recipe, dice_seed);
        if (!maze) continue;
        maze->map.name = std::string{recipe.name_prefix} + std::to_string(seed);
        maze->map.author = "Ghost Reef";
        return std::move(*maze);
    }
    throw std::logic_error{"the generator's rules allow no maze"};
}

bool is_generated(Map const& map) {
    return std::ranges::any_of(
        std::array{MazeShape::tall, MazeShape::reef, MazeShape::small}, [&](MazeShape shape) {
            std::string_view const prefix = recipe_for(shape).name_prefix;
            if (!map.name.starts_with(prefix)) return false;
            auto const seed = parse_number<std::uint64_t>(map.name.substr(prefix.size()));
            if (!seed) return false;
            Map made = generate_maze(*seed, shape).map;
            if (map.author == old::program) made.author = old::program;
            return made == map;
        });
}

} // namespace ghostreef
