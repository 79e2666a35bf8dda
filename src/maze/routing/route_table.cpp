#include "ghostreef/maze/routing/route_table.hpp"

#include <utility>

namespace ghostreef {

RouteTable::RouteTable(Graph const& graph, int most_tiles)
    : row_bytes_((graph.size() + 1) / 2), choices_(row_bytes_ * graph.size()) {
    TargetSearch search{graph};
    if (graph.size() > most_tiles) {
        unfilled_ = std::make_unique<Unfilled>(
            Unfilled{std::move(search), std::vector<bool>(graph.size(), true)});
        return;
    }
    for (int target = 0; target < graph.size(); ++target) fill_row(search, target);
}

void RouteTable::fill_row(TargetSearch& search, int target) const {
    auto const packed = [](BestExits exits) { return exits.best % 4 + exits.second % 4 * 4; };
    auto const tiles = static_cast<int>(choices_.size() / row_bytes_);
    BestExits const* const exits = search.towards(target).data();
    std::uint8_t* const row = &choices_[target * row_bytes_];
    for (int tile = 0; tile < tiles; tile += 2) {
        int const high = tile + 1 < tiles ? packed(exits[tile + 1]) : 0;
        row[tile / 2] = static_cast<std::uint8_t>(packed(exits[tile]) + high * 16);
    }
}

void RouteTable::fill_if_empty(int target) const {
    if (!unfilled_->rows[target]) return;
    fill_row(unfilled_->search, target);
    unfilled_->rows[target] = false;
}

} // namespace ghostreef
