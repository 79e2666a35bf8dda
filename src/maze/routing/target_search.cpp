#include "ghostreef/maze/routing/target_search.hpp"

#include "ghostreef/maze/model/map.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

BestExits with_exit(BestExits exits, unsigned rank) {
    unsigned const better = std::min<unsigned>(exits.best, rank);
    unsigned const worse = exits.best + rank - better; // `max` would be compiled to a branch.
    return {static_cast<BestExits::Rank>(better),
            static_cast<BestExits::Rank>(std::min<unsigned>(exits.second, worse))};
}

} // namespace

static_assert(2 * max_walkable < no_way, "a shortest way passes no tile more than twice");

TargetSearch::TargetSearch(Graph const& graph)
    : arrivals_(graph.size()), queue_(graph.size() * 4 + 1), exits_(graph.size()) {
    for (int tile = 0; tile < graph.size(); ++tile) {
        Arrivals& arrivals = arrivals_[tile];
        for (Direction const heading : all_directions) {
            int const from = graph.previous(tile, heading);
            if (from == Graph::nowhere) continue;
            arrivals.steps[index_of(heading)] = static_cast<Step>(from * 4 + index_of(heading));
            arrivals.all |= static_cast<Headings>(1U << index_of(heading));
        }
        auto const leads_on = [&](Direction way) {
            return graph.next(tile, way) != Graph::nowhere;
        };
        if (std::ranges::count_if(all_directions, leads_on) == 1)
            arrivals.may_reverse = arrivals.all;
    }
}

// A step into a tile joins the queue when the first exit that it may go on by has been ranked.
std::vector<BestExits> const& TargetSearch::towards(int target) {
    std::ranges::fill(exits_, BestExits{});
    for (Arrivals& arrivals : arrivals_) arrivals.waiting = arrivals.all;

    Step* tail = queue_.data();
    auto const enqueue = [&tail](Arrivals& arrivals, unsigned headings) {
        unsigned const due = arrivals.waiting & headings;
        auto const [up, left, down, right] = arrivals.steps;
        arrivals.waiting = static_cast<Headings>(arrivals.waiting & ~due);
        // Each is written, and then overwritten unless it is due.
        auto const add = [&tail](Step step, unsigned is_due) {
            *tail = step;
            tail += is_due & 1U;
        };
        add(up, due);
        add(left, due >> 1U);
        add(down, due >> 2U);
        add(right, due >> 3U);
    };
    enqueue(arrivals_[target], ~0U);

    Arrivals* const arrivals = arrivals_.data();
    BestExits* const exits = exits_.data();
    Step const* head = queue_.data();
    for (unsigned steps_left = 0; head != tail; ++steps_left) {
        for (Step const* const end_of_ring = tail; head != end_of_ring; ++head) {
            unsigned const tile = *head / 4U;
            unsigned const exit = *head % 4U;
            exits[tile] = with_exit(exits[tile], steps_left * 4 + exit);
            if (arrivals[tile].waiting == 0) continue;
            unsigned const would_reverse = 1U << index_of(opposite(static_cast<Direction>(exit)));
            enqueue(arrivals[tile], ~would_reverse | arrivals[tile].may_reverse);
        }
    }
    return exits_;
}

} // namespace ghostreef
