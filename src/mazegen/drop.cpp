#include "ghostreef/mazegen/drop.hpp"

#include "ghostreef/search/shortest_path.hpp"
#include "ghostreef/search/waypoints.hpp"
#include "pose_space.hpp"

#include <algorithm>
#include <compare>

namespace ghostreef {
namespace {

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
