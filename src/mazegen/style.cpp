#include "style.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool share_tunnel(Placement const& piece, Placement const& other, Blueprint const& blueprint) {
    return std::ranges::any_of(piece.cells, [&](Tile cell) {
        return blueprint.is_at_side(cell) && (covers(other, cell + offset(Direction::up)) ||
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
    auto const makes_pocket = [&](Placement const& other) {
        return other.anchor && &other != &piece &&
               !share_tunnel(piece, other, packing.blueprint()) && touch(piece.cells, other.cells);
    };
    return !piece.anchor || std::ranges::none_of(packing.pieces(), makes_pocket);
}

/// Three pieces alike, one on top of another, look like shelves.
bool is_third_shelf(Placement const& piece, Packing const& packing) {
    auto const has_twin_below = [&](int rows) {
        auto const lowered = [rows](Tile cell) { return cell + offset(Direction::down, rows); };
        return std::ranges::any_of(packing.pieces(), [&](Placement const& other) {
            return std::ranges::equal(piece.cells, other.cells, {}, lowered);
        });
    };
    return has_twin_below(1) && has_twin_below(2);
}

} // namespace

bool covers(Placement const& piece, Tile cell) {
    return std::ranges::find(piece.cells, cell) != piece.cells.end();
}

bool touch(std::vector<Tile> const& cells, std::vector<Tile> const& others) {
    return std::ranges::any_of(cells, [&](Tile cell) {
        return std::ranges::any_of(others,
                                   [cell](Tile near) { return squared_distance(cell, near) <= 2; });
    });
}

bool has_common_style(Placement const& piece, Packing const& packing, int most_alike) {
    auto const is_free_and_alike = [&](Placement const& other) {
        return other.kind == piece.kind && !other.anchor;
    };
    return std::ranges::count_if(packing.pieces(), is_free_and_alike) <= most_alike &&
           keeps_to_marks(piece, packing.blueprint()) && leaves_no_pocket(piece, packing) &&
           !is_third_shelf(piece, packing);
}

int longest_seam(Packing const& packing, Direction along) {
    Grid<int> const& owners = packing.owners();
    Tile const step = offset(along);
    Tile const across{step.y, step.x};
    int longest = 0;
    for (Tile first = across; owners.contains(first); first = first + across) {
        int run = 0;
        for (Tile cell = first; owners.contains(cell); cell = cell + step) {
            run = owners[cell - across] == owners[cell] ? 0 : run + 1;
            longest = std::max(longest, run);
        }
    }
    return longest;
}

} // namespace ghostreef
