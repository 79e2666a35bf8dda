#pragma once

#include "ghostreef/maze/model/grid.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ghostreef {

/// In the order that breaks ties: a piece turns, then slides, then drops.
enum class DropMove : std::uint8_t { cw, ccw, left, right, down };

inline constexpr std::array all_drop_moves{DropMove::cw, DropMove::ccw, DropMove::left,
                                           DropMove::right, DropMove::down};

constexpr std::string_view name_of(DropMove move) {
    constexpr std::array<std::string_view, 5> names{"cw", "ccw", "left", "right", "down"};
    return names[static_cast<int>(move)];
}

/// Where a piece's pivot is, and how many quarter turns clockwise it has made, from 0 to 3.
struct PiecePose {
    int x = 0;
    int y = 0;
    int rotation = 0;

    friend constexpr bool operator==(PiecePose, PiecePose) = default;
};

/// Where a cell of a piece lies in a pose. The cell is given about the pivot, at rotation 0.
constexpr Tile cell_in_pose(Tile cell, PiecePose pose) {
    for (int turn = 0; turn < pose.rotation; ++turn) cell = {-cell.y, cell.x};
    return cell + Tile{pose.x, pose.y};
}

enum class WellCell : std::uint8_t { empty, filled };

struct DropTask {
    Grid<WellCell> well;
    std::vector<Tile> shape; ///< The piece's cells about its pivot, which is one of them.
    PiecePose start;
    std::vector<Tile> target; ///< The cells of the well where it must end, in any rotation.
};

struct DropPlan {
    std::vector<DropMove> moves;
    /// The start, then the pose after each straight run and after each rotation.
    std::vector<PiecePose> waypoints;
};

/// The best plan, if there is any. Best is, in this order: fewest moves; fewest sideways moves
/// beyond the second in a row of the well; fewest moves unlike the one before; first in the order
/// of `DropMove`, move by move.
std::optional<DropPlan> plan_drop(DropTask const& task);

/// Whether `plan_drop` finds a plan. With no ties to break, this is several times quicker.
bool can_drop(DropTask const& task);

} // namespace ghostreef
