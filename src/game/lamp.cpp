#include "lamp.hpp"

#include "ghost_modes.hpp"
#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/flash.hpp"
#include "ghostreef/game/near_miss.hpp"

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

void add_charge(Life& life, Level const& level, int charge) {
    bool const was_brightest = life.lamp.is_brightest();
    life.lamp.charge = std::clamp(life.lamp.charge + charge, 0, Lamp::most_charge);
    if (life.lamp.is_brightest() != was_brightest) cue_all(life, level, Cue::mood_changed);
}

bool has_near_miss(State& state, Maze const& maze, Events const& events) {
    Lamp& lamp = state.life.lamp;
    count_down(lamp.near_miss_wait);
    bool has_escaped = false;
    for (int index = 0; index < submarine_count(state); ++index) {
        bool const was_threatened = lamp.is_threatened[index];
        lamp.is_threatened[index] = is_threatened(state, maze, index);
        has_escaped = has_escaped ||
                      (was_threatened && !lamp.is_threatened[index] && is_under_way(state, index));
    }
    if (!has_escaped || lamp.near_miss_wait > 0 || events.any_flash()) return false;
    lamp.near_miss_wait = least_time_between_near_misses;
    return true;
}

} // namespace

void spend_lamp(State& state, Level const& level, Input const& diver, Input const& other,
                Events& events) {
    Life& life = state.life;
    for (Ghost& ghost : life.ghosts()) {
        if (ghost.stun > 0) --ghost.stun;
    }
    for (int index = 0; index < submarine_count(state); ++index) {
        if (!(index == 0 ? diver : other).lamp || life.lamp.step() == 0 ||
            !is_under_way(state, index))
            continue;
        add_charge(life, level, -Lamp::step_size);
        flash(state, level.maze(), life.submarine(index).position);
        events.flashed[index] = true;
    }
}

void charge_lamp(State& state, Level const& level, Events& events) {
    Lamp& lamp = state.life.lamp;
    int charge = has_near_miss(state, level.maze(), events) ? from_a_near_miss : 0;
    if (events.dot || events.power_dot) {
        lamp.run = lamp.idle > run_gap ? 1 : std::min(lamp.run + 1, most_from_a_pearl);
        lamp.idle = 0;
        charge += lamp.run;
    } else if (++lamp.idle == idle_before_draining + ticks_to_drain_one) {
        lamp.idle = idle_before_draining;
        --charge;
    }
    int const step_before = lamp.step();
    add_charge(state.life, level, charge);
    events.lamp_brightened = lamp.step() > step_before;
}

} // namespace ghostreef
