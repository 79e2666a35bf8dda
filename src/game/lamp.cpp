#include "lamp.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/near_miss.hpp"
#include "ghosts/ghost_modes.hpp"
#include "triggers.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// A run of pearls is broken by this long without one.
constexpr Ticks run_gap = ticks_per_second / 2;

/// A pearl gives as much charge as its run is long, up to this.
constexpr int most_from_a_pearl = 7;
constexpr int from_a_near_miss = Lamp::step_size / 2;

constexpr Ticks idle_before_draining = ticks_per_second;
constexpr Ticks ticks_to_drain_one = 6;

/// The submarine that has just had one, or null.
Player* near_miss(State& state, Level const& level, Events const& events) {
    Lamp& lamp = state.life.lamp;
    count_down(lamp.near_miss_wait);
    Player* escaped = nullptr;
    for (int index = 0; index < submarine_count(state); ++index) {
        bool const was_threatened = lamp.is_threatened[index];
        lamp.is_threatened[index] = is_threatened(state, level, index);
        if (was_threatened && !lamp.is_threatened[index] && is_under_way(state, index))
            escaped = &state.life.submarine(index);
    }
    if (escaped == nullptr || lamp.near_miss_wait > 0 || events.any_acted()) return nullptr;
    lamp.near_miss_wait = least_time_between_near_misses;
    return escaped;
}

} // namespace

void add_charge(Life& life, Level const& level, int charge) {
    if (level.gear().tool() == nullptr) return;
    bool const was_brightest = life.lamp.is_brightest();
    life.lamp.charge = std::clamp(life.lamp.charge + charge, 0, Lamp::most_charge);
    if (life.lamp.is_brightest() != was_brightest) cue_all(life, level, Cue::mood_changed);
}

[[gnu::noinline]] void charge_lamp(State& state, Level const& level, Events& events) {
    Life& life = state.life;
    Lamp& lamp = life.lamp;
    int const step_before = lamp.step();
    int gain = 0;
    int drain = 0;
    if (Player* const escaped = near_miss(state, level, events)) {
        gain = from_a_near_miss;
        set_off(state, level, Trigger::near_miss, *escaped, events);
    }
    if (events.dot || events.power_dot) {
        lamp.run = lamp.idle > run_gap ? 1 : lamp.run + 1;
        lamp.idle = 0;
        gain += std::min(lamp.run, most_from_a_pearl);
        set_off(state, level, Trigger::run, life.submarine(is_under_way(state, 0) ? 0 : 1), events);
    } else if (++lamp.idle == idle_before_draining + ticks_to_drain_one) {
        lamp.idle = idle_before_draining;
        drain = 1;
    }
    add_charge(life, level, gain * level.gear().traits().charge_percent / 100 - drain);
    events.lamp_brightened = lamp.step() > step_before;
}

} // namespace ghostreef
