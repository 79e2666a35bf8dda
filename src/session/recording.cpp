#include "ghostreef/session/recording.hpp"

#include <algorithm>

namespace ghostreef {

Input Recording::input_at(std::int64_t tick, int seat) const {
    std::vector<InputChange> const& changes = seat == 0 ? inputs : second_inputs;
    auto const later = std::ranges::upper_bound(changes, tick, {}, &InputChange::tick);
    if (later == changes.begin()) return {};
    auto const& [changed_at, input] = *(later - 1);
    if (changed_at == tick) return input;
    return {.held = input.held, .invincible = input.invincible, .ghost_orders = input.ghost_orders};
}

bool Recording::has_invincible() const {
    auto const is_invincible = [](InputChange const& change) { return change.input.invincible; };
    return std::ranges::any_of(inputs, is_invincible) ||
           std::ranges::any_of(second_inputs, is_invincible);
}

bool Recording::has_orders_or_reseeds() const {
    return !reseeds.empty() || std::ranges::any_of(inputs, [](InputChange const& change) {
        return !change.input.ghost_orders.empty();
    });
}

void Recording::append(Input const& first, Input const& second) {
    ++ticks;
    if (first != input_at(ticks, 0)) inputs.push_back({ticks, first});
    if (second != input_at(ticks, 1)) second_inputs.push_back({ticks, second});
}

void Recording::cut(std::int64_t tick) {
    ticks = tick;
    for (std::vector<InputChange>* const changes : {&inputs, &second_inputs}) {
        changes->erase(std::ranges::upper_bound(*changes, tick, {}, &InputChange::tick),
                       changes->end());
    }
    std::erase_if(reseeds, [tick](Reseed const reseed) { return reseed.tick > tick; });
    hashes.resize(tick / ticks_between_hashes);
}

Events play_recorded_tick(GameRun& run, Recording const& recording) {
    std::int64_t const tick = run.state().tick + 1;
    auto const reseed = std::ranges::lower_bound(recording.reseeds, tick, {}, &Reseed::tick);
    if (reseed != recording.reseeds.end() && reseed->tick == tick) run.reseed(reseed->seed);
    return run.advance(recording.input_at(tick, 0), recording.input_at(tick, 1));
}

} // namespace ghostreef
