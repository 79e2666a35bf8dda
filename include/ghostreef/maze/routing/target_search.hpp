#pragma once

#include "ghostreef/maze/model/graph.hpp"

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace ghostreef {

/// More steps than any way can have. It is the distance where there is none.
inline constexpr int no_way = std::numeric_limits<std::uint16_t>::max() / 4;

/// A tile's two best exits towards a target, each with the steps that remain after taking it. A
/// ghost may not reverse, which rules out one exit at most, so these two are all that it needs.
struct BestExits {
    /// The exit rides in the low bits of its steps, so that one comparison also breaks the ties.
    using Rank = std::uint16_t;
    static constexpr Rank unranked = no_way * 4;

    Rank best = unranked;
    Rank second = unranked;
};

/// A breadth-first search backwards from a target, for one who reverses only in a dead end. It
/// runs once for each of a map's tiles, so it reuses its memory and has few branches.
class TargetSearch {
public:
    explicit TargetSearch(Graph const& graph);

    /// For each tile. It holds until the next search.
    std::vector<BestExits> const& towards(int target);

private:
    /// A tile's number times four, plus the direction in which the step leaves it.
    using Step = std::uint16_t;

    /// A bit for each heading.
    using Headings = std::uint8_t;

    struct Arrivals {
        std::array<Step, 4> steps{}; ///< Into a tile, by heading.
        Headings all = 0;
        Headings may_reverse = 0; ///< All in a dead end, and none elsewhere.
        Headings waiting = 0;     ///< Those that this search has not yet queued.
    };

    std::vector<Arrivals> arrivals_;
    std::vector<Step> queue_;
    std::vector<BestExits> exits_;
};

} // namespace ghostreef
