#include "ghostreef/run/recording.hpp"

#include <algorithm>

namespace ghostreef {

Input Recording::input_at(std::int64_t tick) const {
    auto const later = std::ranges::upper_bound(inputs, tick, {}, &InputChange::tick);
    if (later == inputs.begin()) return {};
    auto [changed_at, input] = *(later - 1);
    if (changed_at != tick) input.presses = {};
    return input;
}

void Recording::append(Input const& input) {
    ++ticks;
    if (input != input_at(ticks)) inputs.push_back({ticks, input});
}

void Recording::cut(std::int64_t tick) {
    ticks = tick;
    inputs.erase(std::ranges::upper_bound(inputs, tick, {}, &InputChange::tick), inputs.end());
    hashes.resize(tick / ticks_between_hashes);
}

} // namespace ghostreef
