#pragma once

#include "blueprint.hpp"
#include "dice.hpp"
#include "ghostreef/mazegen/drop.hpp"

#include <optional>
#include <vector>

namespace ghostreef {

struct PieceKind {
    std::vector<Tile> shape; ///< About the pivot, lying flat.
    int rotations;           ///< How many of the four look different.
    int weight;              ///< How eagerly each of them is tried.
    int most_in_tall;        ///< How many may stand free of the outer wall in half a tall maze.
    int most_in_reef;
};

std::vector<PieceKind> const& piece_kinds();

/// A piece at rest.
struct Placement {
    int kind = 0;
    std::vector<Tile> cells;      ///< The pivot comes first.
    std::optional<Tile> anchor{}; ///< A cell by which it joins the outer wall.
};

/// The well, with the house and the pieces that have fallen so far.
class Packing {
public:
    // Owners of a cell other than a piece, which is known by its place in `pieces()`.
    static constexpr int nobody = -1;
    static constexpr int house = -2;

    explicit Packing(Blueprint blueprint);

    void add(Placement piece);
    void remove_last();

    [[nodiscard]] Blueprint const& blueprint() const { return blueprint_; }
    [[nodiscard]] std::vector<Placement> const& pieces() const { return pieces_; }
    [[nodiscard]] Grid<int> const& owners() const { return owners_; }

    /// The lowest empty cell, so that whatever covers it comes to rest. The space under the house
    /// goes first, while there is still room to tuck large pieces in.
    [[nodiscard]] std::optional<Tile> next_gap() const;

    /// What the planner is asked for the piece at `index`, in the well as that piece finds it.
    /// The planner's well has `headroom` more rows on top, for the piece to turn in.
    [[nodiscard]] DropTask drop_task(int index) const;
    static constexpr int headroom = 4;

private:
    Blueprint blueprint_;
    std::vector<Placement> pieces_;
    Grid<int> owners_;
};

/// Whether the piece last added may stay.
using StyleRule = bool (*)(Packing const& packing);

/// Fills the well with pieces that can each fall to their place. Empty if that takes too many
/// tries: a fresh start is quicker than digging down to a mistake near the bottom.
std::optional<Packing> pack_well(Blueprint blueprint, StyleRule has_style, Dice& dice);

} // namespace ghostreef
