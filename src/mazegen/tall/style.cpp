#include "style.hpp"

#include "piece_kinds.hpp"
#include "tall/tall.hpp"

#include <algorithm>

namespace ghostreef::tall {
namespace {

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

} // namespace

bool last_piece_has_style(Packing const& packing) {
    Placement const& piece = packing.pieces().back();
    return is_thick(piece, packing.blueprint().layout.narrow_column) && mirrors_well(piece) &&
           free_pieces_like(piece, packing) <= piece_kinds()[piece.kind].most_in_tall &&
           keeps_to_marks(piece, packing.blueprint()) && !meets_mirror_image(piece) &&
           leaves_no_pocket(piece, packing) && has_short_rows(packing.owners()) &&
           longest_seam(packing, Direction::down) <= longest_corridor && leaves_room(packing) &&
           !is_third_shelf(piece, packing);
}

} // namespace ghostreef::tall
