#include "ghostreef/view/scenes/sinking.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ghostreef {
namespace {

// In beats.
constexpr double move_length = 2;
constexpr double open_turn_length = 4;
constexpr double between_landings = 0.4;
constexpr double schedule_step = 0.25;

/// From 0 to 1 with no jolt at either end. Two that overlap by half add up to a steady speed.
double glided(double share) {
    constexpr double full_circle = 2 * std::numbers::pi;
    if (share <= 0) return 0;
    return share >= 1 ? 1 : share - std::sin(full_circle * share) / full_circle;
}

Drift middle_of(Tile cell, WellLayout const& layout) {
    auto const middle = [](TileSpan span) { return span.first + (span.size - 1) / 2.0; };
    return {middle(layout.column(cell.x)), middle(layout.row(cell.y))};
}

/// How many cells the piece sticks out from its pivot.
int reach_of(DroppedPiece const& piece) {
    int reach = 0;
    for (Tile const cell : piece.shape)
        reach = std::max({reach, std::abs(cell.x), std::abs(cell.y)});
    return reach;
}

/// Every pose on the way, from so high above the well that nothing of the piece shows.
std::vector<PiecePose> poses_of(DroppedPiece const& piece) {
    PiecePose pose = piece.waypoints.front();
    pose.y -= reach_of(piece);
    std::vector<PiecePose> poses{pose};
    for (PiecePose const next : piece.waypoints) {
        while (pose != next) {
            pose = {pose.x + std::clamp(next.x - pose.x, -1, 1), std::min(pose.y + 1, next.y),
                    next.rotation};
            poses.push_back(pose);
        }
    }
    return poses;
}

/// The lowest row in which the pivot is still clear of the heap, however the piece is turned.
int last_open_row(DroppedPiece const& piece, Grid<WellCell> const& heap) {
    int const reach = reach_of(piece);
    auto const [left, right] = std::ranges::minmax(piece.waypoints, {}, &PiecePose::x);
    int top = heap.height();
    for (Tile const cell : heap.find_all(WellCell::filled)) {
        // A corner sweeps a little further than the piece reaches.
        if (cell.x >= left.x - reach - 1 && cell.x <= right.x + reach + 1)
            top = std::min(top, cell.y);
    }
    return std::clamp(top - 1 - reach, piece.waypoints.front().y, piece.waypoints.back().y);
}

Drift drift_between(PiecePose from, PiecePose to, WellLayout const& layout) {
    Drift const before = middle_of({from.x, from.y}, layout);
    Drift const after = middle_of({to.x, to.y}, layout);
    int const quarters = (to.rotation - from.rotation + 5) % 4 - 1;
    return {after.x - before.x, after.y - before.y, quarters * std::numbers::pi / 2};
}

bool are_touching(std::vector<Drift> const& cells, std::vector<Drift> const& others) {
    constexpr double nearest = 2.4; // A cell's wall is two tiles across.
    return std::ranges::any_of(cells, [&](Drift cell) {
        return std::ranges::any_of(others, [cell](Drift other) {
            return std::abs(cell.x - other.x) < nearest && std::abs(cell.y - other.y) < nearest;
        });
    });
}

/// Once the earlier one is at rest, the plan itself keeps the later one clear of it.
bool gets_in_way(Sinking const& later, Sinking const& earlier) {
    constexpr double out_of_reach = 18;
    if (std::abs(later.end() - earlier.end()) < between_landings) return true;
    if (std::abs(later.pivot().x - earlier.pivot().x) > out_of_reach) return false;
    double const first = std::max(later.start(), earlier.start());
    for (int step = 0; first + step * schedule_step < earlier.end(); ++step) {
        double const beat = first + step * schedule_step;
        if (are_touching(later.cells_at(beat), earlier.cells_at(beat))) return true;
    }
    return false;
}

/// When the last of the blocks that lie right under this one comes to rest.
double footing_ready(Sinking const& block, std::vector<Sinking> const& earlier) {
    std::vector<Drift> below = block.cells_at(block.end());
    for (Drift& cell : below) cell.y += 3;
    double ready = 0;
    for (Sinking const& other : earlier) {
        if (are_touching(below, other.cells_at(other.end()))) ready = std::max(ready, other.end());
    }
    return ready;
}

} // namespace

Sinking::Sinking(DroppedPiece const& piece, WellLayout const& layout, Grid<WellCell> const& heap) {
    std::vector<PiecePose> const poses = poses_of(piece);
    PiecePose const rest = poses.back();
    pivot_ = middle_of({rest.x, rest.y}, layout);
    for (Tile const cell : piece.shape) {
        Drift const middle = middle_of(cell_in_pose(cell, rest), layout);
        cells_.push_back({middle.x - pivot_.x, middle.y - pivot_.y});
    }

    // The planner turns and slides a piece as early as it can, out of sight. Here those moves wait
    // for the last of the open water, and are made without pausing the fall.
    int const open_row = last_open_row(piece, heap);
    open_water_ = open_row - poses.front().y + 1;
    double const turn_length = std::min(open_turn_length, open_water_);
    int beat = 0;
    for (std::size_t i = 1; i < poses.size(); ++i) {
        Drift const by = drift_between(poses[i - 1], poses[i], layout);
        if (poses[i].y == poses[i - 1].y && poses[i].y <= open_row) {
            glides_.push_back({by, open_water_ - turn_length, turn_length});
        } else {
            glides_.push_back({by, static_cast<double>(beat++), move_length});
        }
    }
    length_ = beat - 1 + move_length;
}

Drift Sinking::at(double beat) const {
    double const age = beat - start_;
    if (beat >= end()) return {};
    Drift drift;
    for (Glide const& glide : glides_) {
        double const to_go = 1 - glided((age - glide.begin) / glide.length);
        drift.x -= glide.by.x * to_go;
        drift.y -= glide.by.y * to_go;
        drift.angle -= glide.by.angle * to_go;
    }
    // It swings widely in open water, and only a little between its neighbours.
    double const swing =
        0.75 * glided((open_water_ + 1 - age) / 3) + 0.25 * glided((length_ - age) / 2);
    double const phase = 1.1 * age + pivot_.x + 2 * pivot_.y;
    drift.x += 0.7 * swing * std::sin(phase);
    drift.angle += 0.17 * swing * std::cos(phase);
    return drift;
}

std::vector<Drift> Sinking::cells_at(double beat) const {
    Drift const drift = at(beat);
    double const sine = std::sin(drift.angle);
    double const cosine = std::cos(drift.angle);
    std::vector<Drift> cells = cells_;
    for (Drift& cell : cells) {
        cell = {pivot_.x + drift.x + cell.x * cosine - cell.y * sine,
                pivot_.y + drift.y + cell.x * sine + cell.y * cosine};
    }
    return cells;
}

std::vector<Sinking> plan_sinking(GeneratedMaze const& maze) {
    Grid<WellCell> heap{maze.layout.columns, maze.layout.rows};
    for (Tile const cell : maze.house_cells) heap[cell] = WellCell::filled;
    std::vector<Sinking> blocks;
    for (DroppedPiece const& piece : maze.pieces) {
        Sinking block{piece, maze.layout, heap};
        block.delay(std::max(footing_ready(block, blocks) - block.end(), 0.0));
        auto const is_hindered_by = [&](Sinking const& other) { return gets_in_way(block, other); };
        while (std::ranges::any_of(blocks, is_hindered_by)) block.delay(schedule_step);
        blocks.push_back(block);
        for (Tile const cell : piece.shape) {
            heap[cell_in_pose(cell, piece.waypoints.back())] = WellCell::filled;
        }
    }
    return blocks;
}

} // namespace ghostreef
