#include "recipe.hpp"
#include "style.hpp"

#include <algorithm>
#include <array>
#include <string_view>

/// A maze of 28 x 31 tiles, mirrored, with the house in the middle. Stored Endless games name these
/// mazes by their seeds alone, so no roll of the dice and no rule here may change.
namespace ghostreef::tall {
namespace {

constexpr int columns = 5;
constexpr int rows = 9;
constexpr int centre_column = columns - 1;
/// The player starts on the seam above this cell.
constexpr Tile cell_below_player{centre_column, 7};

constexpr auto colors = std::to_array<Rgb>({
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

constexpr Patch house{3, 3, 2, 2};
constexpr Patch room{11, 13, 3, 3};
constexpr Patch door{13, 12, 1, 1};

// From top to bottom. The seam between two letters runs out through the wall: it is a tunnel.
constexpr auto side_patterns = std::to_array<std::string_view>({
    "...ab....",
    "....ab...",
    "...aab...",
    "...abb...",
    "..abb....",
    "....abb..",
    "..aab....",
    "..abbc...",
    "...abbc..",
    "..abbbc..",
    "...ab..c.",
    "..ab..c..",
    "..a..bc..",
    "..a.bc...",
    "...ab.c..",
    "..ab.cd..",
    ".ab..cd..",
    "..aab..c.",
});

// From the corner to the centre.
constexpr auto end_patterns =
    std::to_array<std::string_view>({"....x", "....x", "...x.", "...x.", "..x..", ".x..."});

void mark_side(Blueprint& blueprint, std::string_view pattern) {
    for (int y = 0; y < rows; ++y) {
        blueprint.marks[{0, y}] = pattern[y];
        if (y > 0 && blueprint.is_anchor({0, y - 1}) && blueprint.is_anchor({0, y}) &&
            pattern[y - 1] != pattern[y]) {
            blueprint.tunnels.push_back(blueprint.layout.row(y).first - 1);
        }
    }
}

void mark_end(Blueprint& blueprint, int y, char letter, Dice& dice) {
    // An anchor in the narrow column would hang from a wall one tile thick.
    std::string_view pattern = dice.pick(end_patterns);
    while (pattern[blueprint.layout.narrow_column] != Blueprint::corridor)
        pattern = dice.pick(end_patterns);
    for (int x = 0; x < columns; ++x) {
        blueprint.marks[{x, y}] = pattern[x] == Blueprint::corridor ? pattern[x] : letter;
    }
}

Blueprint draw_blueprint(std::uint64_t /*seed*/, Dice& dice) {
    Blueprint blueprint{
        {columns, rows, true}, {columns, rows, Blueprint::inner}, house, room, door};
    // Both come before the house, which therefore never moves. A narrow first column leaves
    // hardly any way to pack the well.
    blueprint.layout.narrow_column = 1 + dice.below(house.x - 1);
    blueprint.layout.tall_row = dice.below(house.y);

    mark_side(blueprint, dice.pick(side_patterns));
    mark_end(blueprint, 0, 'y', dice);
    mark_end(blueprint, rows - 1, 'z', dice);
    // Beside the top and the bottom corner cell, which are never anchored.
    for (int const y : {0, rows - 1}) {
        TileSpan const row = blueprint.layout.row(y);
        blueprint.power_dots.push_back({1, row.first + dice.below(row.size - 1)});
    }
    return blueprint;
}

// All in cells.
constexpr int longest_corridor = 4;
constexpr int longest_corridor_over_centre = 5;
constexpr int largest_mirrored_piece = 7;

int cells_in_centre(Placement const& piece) {
    return static_cast<int>(std::ranges::count(piece.cells, centre_column, &Tile::x));
}

/// An anchored piece that reaches across to its own mirror image walls in a pocket.
bool meets_mirror_image(Placement const& piece) {
    return piece.anchor && piece.anchor->x != centre_column && cells_in_centre(piece) > 0;
}

/// Alone, a cell of the narrow column is a wall one tile thick, and so is its link to the next row.
bool is_thick(Placement const& piece, int narrow_column) {
    return std::ranges::all_of(piece.cells, [&](Tile cell) {
        Tile const below = cell + offset(Direction::down);
        auto const is_backed = [&](Direction side) {
            return covers(piece, cell + offset(side)) &&
                   (!covers(piece, below) || covers(piece, below + offset(side)));
        };
        return cell.x != narrow_column || is_backed(Direction::left) || is_backed(Direction::right);
    });
}

/// A piece in the centre column merges with its mirror image.
bool mirrors_well(Placement const& piece) {
    int const shared = cells_in_centre(piece);
    bool const buries_player = covers(piece, cell_below_player) &&
                               covers(piece, cell_below_player + offset(Direction::up));
    return shared == 0 ||
           (2 * std::ssize(piece.cells) - shared <= largest_mirrored_piece && !buries_player);
}

bool has_short_rows(Grid<int> const& owners) {
    for (int y = 1; y < owners.height(); ++y) {
        int run = 0;
        for (int x = 0; x < owners.width(); ++x) {
            run = owners[{x, y - 1}] == owners[{x, y}] ? 0 : run + 1;
        }
        // A run that reaches the centre column goes on in the mirror. No other can be too long.
        if (2 * run - 1 > longest_corridor_over_centre) return false;
    }
    return true;
}

/// Whether each gap in the narrow column can still join a neighbour, to spare a hopeless search.
bool leaves_room(Packing const& packing) {
    int const x = packing.blueprint().layout.narrow_column;
    auto const is_gap = [&](Tile cell) { return packing.owners()[cell] == Packing::nobody; };
    for (int y = 0; y < rows; ++y) {
        if (is_gap({x, y}) && !is_gap({x - 1, y}) && !is_gap({x + 1, y})) return false;
    }
    return true;
}

bool last_piece_has_style(Packing const& packing) {
    Placement const& piece = packing.pieces().back();
    return is_thick(piece, packing.blueprint().layout.narrow_column) && mirrors_well(piece) &&
           !meets_mirror_image(piece) &&
           has_common_style(piece, packing, piece_kinds()[piece.kind].most_in_tall) &&
           has_short_rows(packing.owners()) &&
           longest_seam(packing, Direction::down) <= longest_corridor && leaves_room(packing);
}

/// The corridor round the house and the ways up to it have no dots.
bool is_near_house(Tile tile, Blueprint const& blueprint) {
    WellLayout const& layout = blueprint.layout;
    return tile.x >= layout.column(blueprint.house.x - 1).first &&
           tile.y >= layout.row(blueprint.house.y - 1).first &&
           tile.y < layout.row(blueprint.house.bottom() + 1).first - 1;
}

void mark_places(Grid<Cell>& half, Blueprint const& blueprint) {
    auto const seam_above = [&](int row) {
        return Tile{half.width() - 1, blueprint.layout.row(row).first - 1};
    };
    half[seam_above(blueprint.house.bottom())] = Cell::bonus;
    half[seam_above(cell_below_player.y)] = Cell::player;
    for (Tile const tile : blueprint.power_dots) half[tile] = Cell::power_dot;
}

Grid<Cell> with_mirror_image(Grid<Cell> const& half) {
    Grid<Cell> whole{2 * half.width(), half.height()};
    half.for_each_tile([&](Tile tile) {
        whole[tile] = half[tile];
        whole[{whole.width() - 1 - tile.x, tile.y}] = half[tile];
    });
    return whole;
}

std::optional<Grid<Cell>> furnish(Grid<Cell> half, Blueprint const& blueprint, Dice& /*dice*/) {
    for (Tile const tile : half.find_all(Cell::dot)) {
        if (is_near_house(tile, blueprint)) half[tile] = Cell::floor;
    }
    mark_places(half, blueprint);
    return with_mirror_image(half);
}

} // namespace

constinit Recipe const recipe{.name_prefix = "Endless ",
                              .colors = colors,
                              .fewest_dots = 200,
                              .most_dots = 320,
                              .draw_blueprint = draw_blueprint,
                              .last_piece_has_style = last_piece_has_style,
                              .furnish = furnish};

} // namespace ghostreef::tall
