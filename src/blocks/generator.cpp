#include "ghostreef/blocks/generator.hpp"

#include "furnishing.hpp"
#include "ghostreef/maze/map_reader.hpp"
#include "ghostreef/maze/text.hpp"
#include "masonry.hpp"
#include "packer.hpp"
#include "piece_kinds.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace ghostreef {
namespace {

constexpr std::string_view name_prefix = "Endless ";
constexpr int fewest_dots = 200;
constexpr int most_dots = 320;

constexpr auto wall_colors = std::to_array<Rgb>({
    {0x3c, 0x64, 0xff},
    {0x21, 0xb4, 0xff},
    {0x21, 0xe6, 0xd2},
    {0x32, 0xdc, 0x50},
    {0xa0, 0xe6, 0x28},
    {0xff, 0xb4, 0x28},
    {0xff, 0x78, 0x28},
    {0xff, 0x46, 0x5a},
    {0xff, 0x82, 0xc8},
    {0xe6, 0x46, 0xff},
    {0x96, 0x64, 0xff},
});

/// The packer's rules aim at this. Checking it makes it true of every seed, not only those tested.
bool is_fit_to_play(Map const& map) {
    CheckedMap const checked = check_map(map);
    return checked.problems.empty() && checked.maze.dots >= fewest_dots &&
           checked.maze.dots <= most_dots;
}

DroppedPiece dropped_piece(Packing const& packing, int index, Grid<int> const& walls) {
    std::optional<DropPlan> plan = plan_drop(packing.drop_task(index));
    if (!plan) throw std::logic_error{"a piece was packed where it cannot fall"};
    for (PiecePose& pose : plan->waypoints) pose.y -= Packing::headroom;
    int const kind = packing.pieces()[index].kind;
    return {kind, piece_kinds()[kind].shape, plan->waypoints, rectangles_of(walls, index)};
}

GeneratedMaze with_building_plans(Map const& map, Packing const& packing, Grid<int> const& walls) {
    GeneratedMaze maze{map,
                       packing.blueprint().layout,
                       {},
                       rectangles_of(walls, Packing::house),
                       rectangles_of(walls, outer_wall)};
    for (int index = 0; index < std::ssize(packing.pieces()); ++index) {
        maze.pieces.push_back(dropped_piece(packing, index, walls));
    }
    return maze;
}

} // namespace

GeneratedMaze generate_maze(std::uint64_t seed) {
    Dice dice{seed};
    Map map;
    map.name = std::string{name_prefix} + std::to_string(seed);
    map.author = "pacman6";
    map.color = dice.pick(wall_colors);
    while (true) {
        std::optional<Packing> const packing = pack_well(draw_blueprint(dice), dice);
        if (!packing) continue;
        Grid<int> const walls = lay_walls(*packing);
        map.cells = furnish(walls, packing->blueprint());
        if (is_fit_to_play(map)) return with_building_plans(map, *packing, walls);
    }
}

bool is_generated(Map const& map) {
    if (!map.name.starts_with(name_prefix)) return false;
    auto const seed = parse_number<std::uint64_t>(map.name.substr(name_prefix.size()));
    return seed && generate_maze(*seed).map == map;
}

} // namespace ghostreef
