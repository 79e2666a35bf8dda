#pragma once

#include "ghostreef/mazegen/drop.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

/// The states (x, y, rotation) of one piece in one well.
class PoseSpace {
public:
    using Move = DropMove;

    explicit PoseSpace(DropTask const& task);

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

} // namespace ghostreef
