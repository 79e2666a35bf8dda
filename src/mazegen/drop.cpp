#include "ghostreef/mazegen/drop.hpp"

#include "ghostreef/search/shortest_path.hpp"

#include <algorithm>
#include <compare>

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

/// The states (x, y, rotation) of one piece in one well.
class PoseSpace {
public:
    using Move = DropMove;

    explicit PoseSpace(DropTask const& task)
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

    [[nodiscard]] int state_count() const { return static_cast<int>(fits_.size()); }
    [[nodiscard]] bool is_goal(int state) const { return fits_[state] == Fit::on_target; }

    [[nodiscard]] int state_of(PiecePose pose) const {
        return pose.y * row_states_ + (pose.x + 1) * 4 + pose.rotation;
    }
    [[nodiscard]] PiecePose pose_of(int state) const {
        return {state % row_states_ / 4 - 1, state / row_states_, state % 4};
    }

    /// Empty if the piece does not fit where it starts.
    [[nodiscard]] std::optional<int> start() const { return start_; }

    template <class Visit>
    void for_each_move(int state, Visit const& visit) const {
        auto const attempt = [&](DropMove move, int next) {
            if (fits_[next] != Fit::blocked) visit(move, next);
        };
        int const unturned = state - state % 4;
        attempt(DropMove::cw, unturned + (state + 1) % 4);
        attempt(DropMove::ccw, unturned + (state + 3) % 4);
        attempt(DropMove::left, state - 4);
        attempt(DropMove::right, state + 4);
        attempt(DropMove::down, state + row_states_);
    }

private:
    enum class Fit : std::uint8_t { blocked, free, on_target };

    int row_states_;
    /// Worked out once, since a piece may have thousands of cells. A blocked column on the left
    /// and a blocked row below keep every move inside it.
    std::vector<Fit> fits_;
    std::optional<int> start_;
};

constexpr bool is_sideways(DropMove move) {
    return move == DropMove::left || move == DropMove::right;
}

constexpr bool is_one_run(DropMove move, DropMove next) {
    return move == next && move != DropMove::cw && move != DropMove::ccw;
}

/// Compared member by member, so the first outweighs any amount of the second.
struct Awkwardness {
    int hurried_slides = 0;
    int bends = 0;

    friend constexpr auto operator<=>(Awkwardness, Awkwardness) = default;
    friend constexpr Awkwardness operator+(Awkwardness a, Awkwardness b) {
        return {a.hurried_slides + b.hurried_slides, a.bends + b.bends};
    }
};

/// Poses, each with as much of the past as a move's cost depends on: the move before it, and the
/// sideways moves made in this row.
class PlanSpace {
public:
    using Move = DropMove;

    explicit PlanSpace(PoseSpace const& poses) : poses_(poses) {}

    [[nodiscard]] int state_count() const { return poses_.state_count() * pasts; }
    [[nodiscard]] bool is_goal(int state) const { return poses_.is_goal(state / pasts); }
    [[nodiscard]] PiecePose pose_of(int state) const { return poses_.pose_of(state / pasts); }
    static int start_at(int pose) { return state_of(pose, 0, no_move); }

    template <class Visit>
    void for_each_move(int state, Visit const& visit) const {
        poses_.for_each_move(state / pasts, [&](DropMove move, int pose) {
            int const slides = std::min(slides_of(state) + int{is_sideways(move)}, free_slides);
            visit(move,
                  state_of(pose, move == DropMove::down ? 0 : slides, static_cast<int>(move)));
        });
    }

    static Awkwardness cost_of(int state, DropMove move) {
        int const last_move = state % last_moves;
        return {int{is_sideways(move) && slides_of(state) == free_slides},
                int{last_move != no_move && last_move != static_cast<int>(move)}};
    }

private:
    static constexpr int free_slides = 2;
    static constexpr int no_move = all_drop_moves.size();
    static constexpr int last_moves = no_move + 1;
    static constexpr int pasts = (free_slides + 1) * last_moves;

    static int state_of(int pose, int slides, int last_move) {
        return pose * pasts + slides * last_moves + last_move;
    }
    static int slides_of(int state) { return state % pasts / last_moves; }

    PoseSpace const& poses_;
};

} // namespace

std::optional<DropPlan> plan_drop(DropTask const& task) {
    PoseSpace const poses{task};
    std::optional<int> const start = poses.start();
    if (!start) return std::nullopt;
    PlanSpace const space{poses};
    auto const path = shortest_path(space, PlanSpace::start_at(*start), &PlanSpace::cost_of);
    if (!path) return std::nullopt;

    DropPlan plan{path->moves, {}};
    for (int const state : waypoints_of(*path, is_one_run)) {
        plan.waypoints.push_back(space.pose_of(state));
    }
    return plan;
}

bool can_drop(DropTask const& task) {
    PoseSpace const poses{task};
    std::optional<int> const start = poses.start();
    return start && fewest_moves(poses, *start);
}

} // namespace ghostreef
