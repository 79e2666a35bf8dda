#include "style.hpp"

#include "piece_kinds.hpp"
#include "reef/reef.hpp"

#include <algorithm>

namespace ghostreef::reef {
namespace {

// In cells.
constexpr int longest_seam_across = 6;
constexpr int longest_seam_down = 4;
constexpr int most_at_edge = 3;

/// The corridor along the outer wall has no way out while it passes one piece.
bool leaves_ways_in(Placement const& piece, Blueprint const& blueprint) {
    auto const is_at_edge = [&](Tile cell) { return blueprint.marks[cell] != Blueprint::inner; };
    return std::ranges::count_if(piece.cells, is_at_edge) <= most_at_edge;
}

bool keeps_off_house(Placement const& piece, Blueprint const& blueprint) {
    return !piece.anchor || !touch(piece.cells, blueprint.house.tiles());
}

} // namespace

bool last_piece_has_style(Packing const& packing) {
    Placement const& piece = packing.pieces().back();
    Blueprint const& blueprint = packing.blueprint();
    return leaves_ways_in(piece, blueprint) && keeps_to_marks(piece, blueprint) &&
           free_pieces_like(piece, packing) <= piece_kinds()[piece.kind].most_in_reef &&
           keeps_off_house(piece, blueprint) && leaves_no_pocket(piece, packing) &&
           longest_seam(packing, Direction::right) <= longest_seam_across &&
           longest_seam(packing, Direction::down) <= longest_seam_down &&
           !is_third_shelf(piece, packing);
}

} // namespace ghostreef::reef
