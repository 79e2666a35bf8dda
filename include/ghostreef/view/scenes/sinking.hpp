#pragma once

#include "ghostreef/mazegen/generator.hpp"

#include <vector>

namespace ghostreef {

/// How far a block is from its rest: in tiles, and in radians clockwise about its pivot.
struct Drift {
    double x = 0;
    double y = 0;
    double angle = 0;

    friend constexpr bool operator==(Drift, Drift) = default;
};

/// A piece's planned fall, smoothed into the way of a thing that sinks through water.
/// Time is in beats, and a beat is what it takes to sink by one row of the well.
class Sinking {
public:
    /// `heap` is the well as the piece finds it.
    Sinking(DroppedPiece const& piece, WellLayout const& layout, Grid<WellCell> const& heap);

    [[nodiscard]] Drift at(double beat) const;

    /// The middle of its pivot at rest, in tiles.
    [[nodiscard]] Drift pivot() const { return pivot_; }

    /// Where the middles of its cells are, in tiles.
    [[nodiscard]] std::vector<Drift> cells_at(double beat) const;

    [[nodiscard]] double start() const { return start_; }
    [[nodiscard]] double end() const { return start_ + length_; }
    void delay(double beats) { start_ += beats; }

private:
    /// One move of the plan. Moves overlap in time, which rounds the corners between them.
    struct Glide {
        Drift by;
        double begin;
        double length;
    };

    std::vector<Glide> glides_;
    std::vector<Drift> cells_; ///< About the pivot, at rest.
    Drift pivot_;
    double start_ = 0;
    double length_ = 0;
    double open_water_ = 0; ///< For how many beats it has room to swing.
};

/// One for each piece. Many sink at once, each as early as it can without meeting another.
std::vector<Sinking> plan_sinking(GeneratedMaze const& maze);

} // namespace ghostreef
