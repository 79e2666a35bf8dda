#include "style.hpp"

#include "piece_kinds.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

// All in cells.
constexpr int longest_corridor = 4;
constexpr int longest_corridor_over_centre = 5;
constexpr int largest_mirrored_piece = 7;

bool covers(Placement const& piece, Tile cell) {
    return std::ranges::find(piece.cells, cell) != piece.cells.end();
}

int cells_in_centre(Placement const& piece) {
    return static_cast<int>(std::ranges::count(piece.cells, centre_column, &Tile::x));
}

/// Side to side, or corner to corner.
bool touch(Placement const& piece, Placement const& other) {
    return std::ranges::any_of(piece.cells, [&](Tile cell) {
        return std::ranges::any_of(other.cells,
                                   [cell](Tile near) { return squared_distance(cell, near) <= 2; });
    });
}

bool share_tunnel(Placement const& piece, Placement const& other) {
    return std::ranges::any_of(piece.cells, [&](Tile cell) {
        return cell.x == 0 && (covers(other, cell + offset(Direction::up)) ||
                               covers(other, cell + offset(Direction::down)));
    });
}

/// An anchored piece takes every cell with its letter, and touches the outer wall nowhere else.
bool keeps_to_marks(Placement const& piece, Blueprint const& blueprint) {
    if (!piece.anchor) return true;
    char const letter = blueprint.marks[*piece.anchor];
    auto const agrees = [&](Tile cell) {
        return blueprint.marks[cell] == letter || blueprint.marks[cell] == Blueprint::inner;
    };
    return std::ranges::all_of(piece.cells, agrees) &&
           std::ranges::all_of(blueprint.marks.find_all(letter),
                               [&](Tile cell) { return covers(piece, cell); });
}

/// Between two anchored pieces a corridor is the only way into the pocket behind them, and one
/// ghost can seal it. Only a tunnel, which has another end, may run there.
bool leaves_no_pocket(Placement const& piece, Packing const& packing) {
    if (!piece.anchor) return true;
    auto const makes_pocket = [&](Placement const& other) {
        return other.anchor && &other != &piece && !share_tunnel(piece, other) &&
               touch(piece, other);
    };
    bool const meets_mirror_image = piece.anchor->x != centre_column && cells_in_centre(piece) > 0;
    return !meets_mirror_image && std::ranges::none_of(packing.pieces(), makes_pocket);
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

bool is_within_ration(Placement const& piece, std::vector<Placement> const& pieces) {
    auto const is_free_twin = [&](Placement const& other) {
        return other.kind == piece.kind && !other.anchor;
    };
    return std::ranges::count_if(pieces, is_free_twin) <= piece_kinds()[piece.kind].most;
}

/// Three pieces alike, one on top of another, look like shelves.
bool is_third_shelf(Placement const& piece, std::vector<Placement> const& pieces) {
    auto const has_twin_below = [&](int rows) {
        auto const lowered = [rows](Tile cell) { return cell + offset(Direction::down, rows); };
        return std::ranges::any_of(pieces, [&](Placement const& other) {
            return std::ranges::equal(piece.cells, other.cells, {}, lowered);
        });
    };
    return has_twin_below(1) && has_twin_below(2);
}

bool has_short_columns(Grid<int> const& owners) {
    for (int x = 1; x < owners.width(); ++x) {
        int run = 0;
        for (int y = 0; y < owners.height(); ++y) {
            run = owners[{x - 1, y}] == owners[{x, y}] ? 0 : run + 1;
            if (run > longest_corridor) return false;
        }
    }
    return true;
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
    for (int y = 0; y < WellLayout::rows; ++y) {
        if (is_gap({x, y}) && !is_gap({x - 1, y}) && !is_gap({x + 1, y})) return false;
    }
    return true;
}

} // namespace

bool last_piece_has_style(Packing const& packing) {
    Placement const& piece = packing.pieces().back();
    return is_thick(piece, packing.blueprint().layout.narrow_column) && mirrors_well(piece) &&
           is_within_ration(piece, packing.pieces()) &&
           keeps_to_marks(piece, packing.blueprint()) && leaves_no_pocket(piece, packing) &&
           has_short_rows(packing.owners()) && has_short_columns(packing.owners()) &&
           leaves_room(packing) && !is_third_shelf(piece, packing.pieces());
}

} // namespace ghostreef
