#pragma once

#include <cstddef>
#include <vector>

namespace ghostreef {

inline constexpr int unreachable = -1;

/// The fewest steps from `start` to each of `state_count` states, or `unreachable`.
/// States are numbered from 0, and `for_each_next(state, visit)` calls `visit` with each successor.
template <class ForEachNext>
std::vector<int> steps_from(int start, int state_count, ForEachNext const& for_each_next) {
    std::vector<int> steps(state_count, unreachable);
    std::vector<int> queue{start};
    steps[start] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        int const state = queue[head];
        for_each_next(state, [&](int next) {
            if (steps[next] != unreachable) return;
            steps[next] = steps[state] + 1;
            queue.push_back(next);
        });
    }
    return steps;
}

} // namespace ghostreef
