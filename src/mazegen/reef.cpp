#include "ghostreef/search/breadth_first.hpp"
#include "masonry.hpp"
#include "recipe.hpp"
#include "style.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

/// A reef in one of two sizes, not mirrored, with the house on the sea bed.
namespace ghostreef::reef {
namespace {

struct Proportions {
    int columns;
    int rows;
    /// For each tunnel, the number of rows of cells above it.
    std::span<std::string_view const> tunnel_patterns;
    int power_dots;
    Patch middle;      ///< In tiles.
    int door_to_start; ///< In steps.
};

constexpr auto large_tunnels =
    std::to_array<std::string_view>({"2", "3", "4", "13", "14", "14", "24", "24"});
constexpr auto small_tunnels = std::to_array<std::string_view>({"2", "2", "3", "13"});
constexpr Proportions large_size{12, 6, large_tunnels, 5, {11, 4, 17, 10}, 24};
constexpr Proportions small_size{10, 5, small_tunnels, 3, {9, 3, 15, 9}, 20};

/// Warm and soft, to stand out from green water and leave the bright colours to the ghosts.
constexpr auto colors = std::to_array<Rgb>({
    {0xe8, 0x83, 0x6b}, // salmon
    {0xd9, 0x62, 0x5a}, // red coral
    {0xe0, 0x7c, 0x96}, // sea fan
    {0xc4, 0x6c, 0xa8}, // orchid
    {0x9c, 0x7c, 0xcc}, // sea plume
    {0xe6, 0x96, 0x50}, // cup coral
    {0xd2, 0xa8, 0x5a}, // elkhorn
    {0xdc, 0xa0, 0x8c}, // shell
});

constexpr int house_width = 3;
constexpr int house_height = 2;

Blueprint with_house_at(int column, int columns, int rows) {
    WellLayout const layout{columns, rows};
    Patch const house{column, rows - house_height, house_width, house_height};
    Patch const room{layout.column(house.x).first + 1, layout.row(house.y).first + 1, 6, 4};
    Patch const door{room.x + 2, room.y - 1, 2, 1};
    Blueprint blueprint{layout, {columns, rows, Blueprint::corridor}, house, room, door};
    for (Tile const cell : Patch{1, 1, columns - 2, rows - 2}.tiles()) {
        blueprint.marks[cell] = Blueprint::inner;
    }
    return blueprint;
}

/// Gives each of the cells an anchored piece of its own, unless that would crowd the house or
/// another anchor: pieces that join the outer wall must not touch.
void anchor_if_clear(Blueprint& blueprint, Patch cells, char first_letter) {
    Patch const around{cells.x - 2, cells.y - 2, cells.width + 4, cells.height + 4};
    auto const is_taken = [&](Tile cell) {
        return blueprint.marks.contains(cell) &&
               (blueprint.is_anchor(cell) || blueprint.house.contains(cell));
    };
    if (std::ranges::any_of(around.tiles(), is_taken)) return;
    for (Tile const cell : cells.tiles()) blueprint.marks[cell] = first_letter++;
}

/// A tunnel is a gap in the side wall or, between two anchored pieces, a channel of kelp.
void add_tunnels(Blueprint& blueprint, Proportions const& size, Dice& dice) {
    std::string_view const pattern = dice.pick(size.tunnel_patterns);
    for (char const digit : pattern) {
        blueprint.tunnels.push_back(blueprint.layout.row(digit - '0').first - 1);
    }
    for (int const x : {0, size.columns - 1}) {
        int const row_above = dice.pick(pattern) - '1';
        if (dice.below(3) == 0)
            anchor_if_clear(blueprint, {x, row_above, 1, 2}, x == 0 ? 'a' : 'c');
    }
}

/// Rocks on the sea bed and under the surface break up the corridor that runs round the reef.
void add_outcrops(Blueprint& blueprint, Proportions const& size, Dice& dice) {
    char letter = 'e';
    for (int const y : {size.rows - 1, size.rows - 1, 0}) {
        int const x = 2 + dice.below(size.columns - 4);
        if (dice.below(4) > 0) anchor_if_clear(blueprint, {x, y, 1, 1}, letter++);
    }
}

/// Odd seeds have the house in the left half and even seeds in the right, so that it moves from
/// each level to the next.
template <Proportions const& size>
Blueprint draw_blueprint(std::uint64_t seed, Dice& dice) {
    constexpr int last_place = size.columns - house_width;
    int const from_side = dice.below(last_place / 2 + 1);
    Blueprint blueprint =
        with_house_at(seed % 2 == 1 ? from_side : last_place - from_side, size.columns, size.rows);
    add_tunnels(blueprint, size, dice);
    add_outcrops(blueprint, size, dice);
    return blueprint;
}

// In cells.
constexpr int longest_seam_across = 6;
constexpr int longest_seam_down = 4;
constexpr int most_at_edge = 3;

/// The corridor along the outer wall has no way out while it passes one piece.
bool leaves_ways_in(Placement const& piece, Blueprint const& blueprint) {
    auto const is_at_edge = [&](Tile cell) { return blueprint.marks[cell] != Blueprint::inner; };
    return std::ranges::count_if(piece.cells, is_at_edge) <= most_at_edge;
}

bool last_piece_has_style(Packing const& packing) {
    Placement const& piece = packing.pieces().back();
    Blueprint const& blueprint = packing.blueprint();
    bool const crowds_house = piece.anchor && touch(piece.cells, blueprint.house.tiles());
    return leaves_ways_in(piece, blueprint) && !crowds_house &&
           has_common_style(piece, packing, piece_kinds()[piece.kind].most_in_reef) &&
           longest_seam(packing, Direction::right) <= longest_seam_across &&
           longest_seam(packing, Direction::down) <= longest_seam_down;
}

int steps_to_junction(Grid<Cell> const& cells, Tile tile, Direction heading) {
    for (int steps = 1;; ++steps) {
        tile = cells.wrapped_neighbour(tile, heading);
        DirectionSet const exits = open_sides(cells, tile);
        if (exits.size() != 2) return steps;
        heading = exits.avoiding(opposite(heading))[0];
    }
}

/// The steps from `start` to each tile, or `unreachable`.
Grid<int> walk_from(Grid<Cell> const& cells, Tile start) {
    auto const for_each_next = [&](int index, auto const& visit) {
        for (Direction const direction : all_directions) {
            Tile const next = cells.wrapped_neighbour(cells.tile(index), direction);
            if (is_floor(cells[next])) visit(cells.index(next));
        }
    };
    std::vector<int> const steps = steps_from(cells.index(start), cells.size(), for_each_next);
    Grid<int> walk{cells.width(), cells.height()};
    walk.for_each_tile([&](Tile tile) { walk[tile] = steps[cells.index(tile)]; });
    return walk;
}

/// The most steps from one junction to the next.
int longest_stretch(Grid<Cell> const& cells) {
    int longest = 0;
    cells.for_each_tile([&](Tile tile) {
        DirectionSet const exits = open_sides(cells, tile);
        if (!is_floor(cells[tile]) || exits.size() < 3) return;
        for (int i = 0; i < exits.size(); ++i) {
            longest = std::max(longest, steps_to_junction(cells, tile, exits[i]));
        }
    });
    return longest;
}

// All in steps.
constexpr int longest_without_exit = 15;
constexpr int between_power_dots = 14;
constexpr int between_others = 8;

/// Chooses places among the dots, each far enough from those chosen before.
class Furnisher {
public:
    Furnisher(Grid<Cell>& cells, Proportions const& size, Tile doorstep, Dice& dice)
        : cells_(cells), size_(size), dice_(dice),
          walks_{{Cell::door, walk_from(cells, doorstep)}} {}

    bool place_player_and_bonus() {
        auto const suits_player = [&](Tile tile) {
            return is_in_level_corridor(cells_, tile) &&
                   is_clear_of(Cell::door, tile, size_.door_to_start);
        };
        auto const suits_bonus = [&](Tile tile) {
            return size_.middle.contains(tile) && is_in_level_corridor(cells_, tile);
        };
        return place(Cell::player, suits_player) && place(Cell::bonus, suits_bonus);
    }

    /// One in each band of the width, and none at the depth of the one before.
    bool place_power_dots() {
        constexpr int least_rise = 6;
        std::optional<Tile> last;
        for (int band = 0; band < size_.power_dots; ++band) {
            last = place(Cell::power_dot, [&](Tile tile) {
                return tile.x * size_.power_dots / cells_.width() == band &&
                       (!last || std::abs(tile.y - last->y) >= least_rise) &&
                       is_clear_of(Cell::power_dot, tile, between_power_dots);
            });
            if (!last) return false;
        }
        return true;
    }

private:
    struct Walk {
        Cell from;
        Grid<int> steps;
    };

    [[nodiscard]] bool is_clear_of(Cell cell, Tile tile, int steps) const {
        return std::ranges::all_of(walks_, [&](Walk const& walk) {
            return walk.from != cell || walk.steps[tile] >= steps;
        });
    }

    template <class Suits>
    std::optional<Tile> place(Cell cell, Suits const& suits) {
        std::vector<Tile> places = cells_.find_all(Cell::dot);
        std::erase_if(places, [&](Tile tile) {
            auto const is_near = [&](Walk const& walk) {
                return walk.steps[tile] < between_others;
            };
            return !suits(tile) || std::ranges::any_of(walks_, is_near);
        });
        if (places.empty()) return std::nullopt;
        Tile const tile = dice_.pick(places);
        cells_[tile] = cell;
        walks_.push_back({cell, walk_from(cells_, tile)});
        return tile;
    }

    Grid<Cell>& cells_;
    Proportions const& size_;
    Dice& dice_;
    std::vector<Walk> walks_;
};

template <Proportions const& size>
std::optional<Grid<Cell>> furnish(Grid<Cell> cells, Blueprint const& blueprint, Dice& dice) {
    if (longest_stretch(cells) > longest_without_exit) return std::nullopt;
    // No dot lures the player across the ghosts' doorstep.
    Patch const deck{blueprint.room.x - 2, blueprint.door.y - 1, blueprint.room.width + 4, 1};
    for (Tile const tile : deck.tiles()) {
        if (cells[tile] == Cell::dot) cells[tile] = Cell::floor;
    }
    Furnisher furnisher{cells, size, {blueprint.door.x, deck.y}, dice};
    if (!furnisher.place_player_and_bonus() || !furnisher.place_power_dots()) return std::nullopt;
    return cells;
}

} // namespace

constinit Recipe const recipe{.name_prefix = "Reef ",
                              .colors = colors,
                              .fewest_dots = 250,
                              .most_dots = 340,
                              .draw_blueprint = draw_blueprint<large_size>,
                              .last_piece_has_style = last_piece_has_style,
                              .furnish = furnish<large_size>};

constinit Recipe const small_recipe{.name_prefix = "Small reef ",
                                    .colors = colors,
                                    .fewest_dots = 180,
                                    .most_dots = 250,
                                    .draw_blueprint = draw_blueprint<small_size>,
                                    .last_piece_has_style = last_piece_has_style,
                                    .furnish = furnish<small_size>};

} // namespace ghostreef::reef
