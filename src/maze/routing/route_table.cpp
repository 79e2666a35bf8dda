#include "ghostreef/maze/routing/route_table.hpp"

#include "ghostreef/maze/routing/target_search.hpp"

namespace ghostreef {

RouteTable::RouteTable(Graph const& graph)
    : row_bytes_((graph.size() + 1) / 2), choices_(row_bytes_ * graph.size()) {
    auto const packed = [](BestExits exits) { return exits.best % 4 + exits.second % 4 * 4; };
    int const tiles = graph.size();
    TargetSearch search{graph};
    for (int target = 0; target < tiles; ++target) {
        BestExits const* const exits = search.towards(target).data();
        std::uint8_t* const row = &choices_[target * row_bytes_];
        for (int tile = 0; tile < tiles; tile += 2) {
            int const high = tile + 1 < tiles ? packed(exits[tile + 1]) : 0;
            row[tile / 2] = static_cast<std::uint8_t>(packed(exits[tile]) + high * 16);
        }
    }
}

} // namespace ghostreef
