#include "ghostreef/maze/target_search.hpp"

#include "ghostreef/maze/map.hpp"

#include <algorithm>

namespace ghostreef {

static_assert(2 * max_walkable < no_way, "a shortest way passes no tile more than twice");

TargetSearch::TargetSearch(Graph const& graph)
    : arrivals_(graph.size()), sequels_(graph.size() * 4), queue_(graph.size() * 4 + 4),
      exits_(graph.size()) {
    for (int tile = 0; tile < graph.size(); ++tile) {
        auto const leads_on = [&](Direction way) {
            return graph.next(tile, way) != Graph::nowhere;
        };
        bool const is_dead_end = std::ranges::count_if(all_directions, leads_on) == 1;
        for (Direction const heading : all_directions) {
            int const from = graph.previous(tile, heading);
            if (from == Graph::nowhere) continue;
            auto const add_to = [&](Arrivals& arrivals) {
                arrivals.steps[arrivals.count++] = static_cast<Step>(from * 4 + index_of(heading));
            };
            add_to(arrivals_[tile]);
            for (Direction const exit : all_directions) {
                Sequel& sequel = sequels_[tile * 4 + index_of(exit)];
                add_to(exit == opposite(heading) && !is_dead_end ? sequel.later : sequel.at_once);
            }
        }
    }
}

// Each step joins the queue once, when the first exit that it may go on by is ranked. So nothing
// needs to be marked as seen.
std::vector<BestExits> const& TargetSearch::towards(int target) {
    std::ranges::fill(exits_, BestExits{});
    Step* tail = queue_.data();
    auto const enqueue = [&tail](Arrivals const& arrivals) {
        std::ranges::copy(arrivals.steps, tail); // All four are quicker than a loop over some.
        tail += arrivals.count;
    };
    enqueue(arrivals_[target]);

    Step const* head = queue_.data();
    for (int steps_left = 0; head != tail; ++steps_left) {
        for (Step const* const end_of_ring = tail; head != end_of_ring; ++head) {
            int const tile = *head / 4;
            auto const [best, second] = exits_[tile];
            if (tile != target && second == BestExits::unranked) {
                enqueue(best == BestExits::unranked ? sequels_[*head].at_once
                                                    : sequels_[tile * 4 + best % 4].later);
            }
            auto const rank = static_cast<BestExits::Rank>(steps_left * 4 + *head % 4);
            exits_[tile] = {std::min(best, rank), std::min(second, std::max(best, rank))};
        }
    }
    return exits_;
}

} // namespace ghostreef
