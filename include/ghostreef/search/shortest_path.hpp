#pragma once

#include "ghostreef/search/breadth_first.hpp"

#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

namespace ghostreef {

/// States numbered from 0, and the moves between them. `for_each_move(state, visit)` calls
/// `visit(move, next_state)` for each legal move, the preferred one first.
template <class Space>
concept SearchSpace =
    requires(Space const& space, int state, void (*visit)(typename Space::Move, int)) {
        { space.state_count() } -> std::same_as<int>;
        { space.is_goal(state) } -> std::same_as<bool>;
        space.for_each_move(state, visit);
    };

/// `moves[i]` leads from `states[i]` to `states[i + 1]`.
template <class Move>
struct SearchPath {
    std::vector<int> states;
    std::vector<Move> moves;
};

namespace detail {

/// A breadth-first search that stops at the nearest goal.
struct Sweep {
    std::vector<int> steps;   ///< From the start to each state, or `unreachable`.
    std::vector<int> queue;   ///< The states that it saw, nearest first.
    int length = unreachable; ///< The steps to the goal.
};

template <SearchSpace Space>
Sweep sweep_from(Space const& space, int start) {
    Sweep sweep{std::vector<int>(space.state_count(), unreachable), {start}};
    sweep.steps[start] = 0;
    for (std::size_t head = 0; head < sweep.queue.size(); ++head) {
        int const state = sweep.queue[head];
        if (space.is_goal(state)) {
            sweep.length = sweep.steps[state];
            break;
        }
        space.for_each_move(state, [&](auto /*move*/, int next) {
            if (sweep.steps[next] != unreachable) return;
            sweep.steps[next] = sweep.steps[state] + 1;
            sweep.queue.push_back(next);
        });
    }
    return sweep;
}

/// Goes back through a sweep and keeps only the states on a shortest path, each with the least cost
/// from there on. Knowing the cost ahead is what lets the walk from the start take the first move
/// that is good enough, and so honour the order of moves.
template <SearchSpace Space, class CostOf>
class TieBreaker {
public:
    using Move = typename Space::Move;

    TieBreaker(Space const& space, CostOf const& cost_of, Sweep sweep)
        : space_(space), cost_of_(cost_of), steps_(std::move(sweep.steps)),
          cost_ahead_(steps_.size()) {
        for (int const state : sweep.queue | std::views::reverse) {
            if (steps_[state] == sweep.length && space_.is_goal(state)) continue;
            if (std::optional<Choice> const choice = best_choice(state)) {
                cost_ahead_[state] = choice->cost;
            } else {
                steps_[state] = unreachable;
            }
        }
    }

    [[nodiscard]] SearchPath<Move> walk_from(int start) const {
        SearchPath<Move> path{{start}, {}};
        while (std::optional<Choice> const choice = best_choice(path.states.back())) {
            path.moves.push_back(choice->move);
            path.states.push_back(choice->next);
        }
        return path;
    }

private:
    using Cost = std::invoke_result_t<CostOf, int, Move>;

    struct Choice {
        Move move;
        int next;
        Cost cost;
    };

    /// The first of the cheapest moves that stay on a shortest path.
    [[nodiscard]] std::optional<Choice> best_choice(int state) const {
        std::optional<Choice> best;
        space_.for_each_move(state, [&](Move move, int next) {
            if (steps_[next] != steps_[state] + 1) return;
            Cost const cost = cost_of_(state, move) + cost_ahead_[next];
            if (!best || cost < best->cost) best = Choice{move, next, cost};
        });
        return best;
    }

    Space const& space_;
    CostOf const& cost_of_;
    std::vector<int> steps_;
    std::vector<Cost> cost_ahead_;
};

} // namespace detail

/// The length of a shortest path from `start` to a goal, if there is a path.
template <SearchSpace Space>
std::optional<int> fewest_moves(Space const& space, int start) {
    int const length = detail::sweep_from(space, start).length;
    return length == unreachable ? std::nullopt : std::optional{length};
}

/// The path from `start` to a goal with the fewest moves; of those, the one with the least sum of
/// `cost_of(state, move)`; of those, the first in the space's order of moves, move by move.
/// A cost is any type with `+` and `<` whose default value is zero.
template <SearchSpace Space, class CostOf>
std::optional<SearchPath<typename Space::Move>> shortest_path(Space const& space, int start,
                                                              CostOf const& cost_of) {
    detail::Sweep sweep = detail::sweep_from(space, start);
    if (sweep.length == unreachable) return std::nullopt;
    return detail::TieBreaker<Space, CostOf>{space, cost_of, std::move(sweep)}.walk_from(start);
}

} // namespace ghostreef
