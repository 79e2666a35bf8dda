#pragma once

#include "ghostreef/search/breadth_first.hpp"

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <ranges>
#include <type_traits>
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
    using Move = typename Space::Move;
    using Cost = std::invoke_result_t<CostOf, int, Move>;
    struct Choice {
        Move move;
        int next;
        Cost cost;
    };

    detail::Sweep sweep = detail::sweep_from(space, start);
    if (sweep.length == unreachable) return std::nullopt;
    std::vector<Cost> cost_ahead(sweep.steps.size());
    // The first of the cheapest moves that stay on a shortest path.
    auto const best_choice = [&](int state) {
        std::optional<Choice> best;
        space.for_each_move(state, [&](Move move, int next) {
            if (sweep.steps[next] != sweep.steps[state] + 1) return;
            Cost const cost = cost_of(state, move) + cost_ahead[next];
            if (!best || cost < best->cost) best = Choice{move, next, cost};
        });
        return best;
    };

    // Going back, keep only the states on a shortest path, each with the least cost from there on.
    // Knowing the cost ahead is what lets the walk from the start take the first move that is good
    // enough, and so honour the order of moves.
    for (int const state : sweep.queue | std::views::reverse) {
        if (sweep.steps[state] == sweep.length && space.is_goal(state)) continue;
        if (std::optional<Choice> const choice = best_choice(state)) {
            cost_ahead[state] = choice->cost;
        } else {
            sweep.steps[state] = unreachable;
        }
    }

    SearchPath<Move> path{{start}, {}};
    while (std::optional<Choice> const choice = best_choice(path.states.back())) {
        path.moves.push_back(choice->move);
        path.states.push_back(choice->next);
    }
    return path;
}

/// The path's first state, and the state at the end of each straight run.
/// `goes_straight(move, next_move)` says whether two moves belong to one run.
template <class Move, class GoesStraight = std::equal_to<>>
std::vector<int> waypoints_of(SearchPath<Move> const& path,
                              GoesStraight const& goes_straight = {}) {
    std::vector<int> waypoints{path.states.front()};
    for (std::size_t i = 1; i < path.states.size(); ++i) {
        bool const is_last = i == path.moves.size();
        if (is_last || !goes_straight(path.moves[i - 1], path.moves[i])) {
            waypoints.push_back(path.states[i]);
        }
    }
    return waypoints;
}

} // namespace ghostreef
