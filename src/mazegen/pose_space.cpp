#include "pose_space.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool lies_in(Grid<WellCell> const& well, std::vector<Tile> const& cells, Tile pivot) {
    return std::ranges::all_of(
        cells, [&](Tile cell) { return well.holds(pivot + cell, WellCell::empty); });
}

/// A well with room for nothing but the target.
Grid<WellCell> mould_of(DropTask const& task) {
    Grid<WellCell> mould{task.well.width(), task.well.height(), WellCell::filled};
    for (Tile const cell : task.target) {
        if (mould.contains(cell)) mould[cell] = WellCell::empty;
    }
    return mould;
}

} // namespace

PoseSpace::PoseSpace(DropTask const& task)
    : row_states_((task.well.width() + 1) * 4),
      fits_(row_states_ * (task.well.height() + 1), Fit::blocked) {
    Grid<WellCell> const mould = mould_of(task);
    bool const same_size = task.shape.size() == task.target.size();
    std::vector<Tile> cells = task.shape;
    for (int rotation = 0; rotation < 4; ++rotation) {
        task.well.for_each_tile([&](Tile pivot) {
            if (!lies_in(task.well, cells, pivot)) return;
            fits_[state_of({pivot.x, pivot.y, rotation})] =
                same_size && lies_in(mould, cells, pivot) ? Fit::on_target : Fit::free;
        });
        for (Tile& cell : cells) cell = cell_in_pose(cell, {.rotation = 1});
    }
    if (task.well.contains({task.start.x, task.start.y}) &&
        fits_[state_of(task.start)] != Fit::blocked) {
        start_ = state_of(task.start);
    }
}

} // namespace ghostreef
