#include "triggers.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/near_miss.hpp"
#include "lamp.hpp"

#include <cstdlib>

namespace ghostreef {

bool set_off(State& state, Level const& level, Trigger trigger, Player& submarine, Events& events) {
    if (!level.gear().acts_on(trigger)) return false;
    Life& life = state.life;
    bool has_acted = false;
    std::span const fittings = level.gear().fittings();
    for (std::size_t slot = 0; slot < fittings.size(); ++slot) {
        std::optional<Action> const& action = fittings[slot]->action;
        if (!action || action->when != trigger || life.rests[slot] > 0 ||
            life.lamp.step() < action->cost ||
            (trigger == Trigger::run && life.lamp.run % action->pearls != 0) ||
            !take_effect(state, level, *action, submarine))
            continue;
        add_charge(life, level, -action->cost * Lamp::step_size);
        life.rests[slot] = static_cast<std::uint16_t>(action->rest);
        events.acted[&submarine == &life.mate ? 1 : 0].set(slot);
        // An escape that was paid for is no near miss, or it would pay for itself.
        if (action->cost > 0) life.lamp.near_miss_wait = least_time_between_near_misses;
        has_acted = true;
    }
    return has_acted;
}

[[gnu::noinline]] void run_fittings(State& state, Level const& level, Input const& diver,
                                    Input const& other, Events& events) {
    Life& life = state.life;
    for (Ghost& ghost : life.ghosts()) count_down(ghost.stun);
    for (std::size_t slot = 0; slot < level.gear().fittings().size(); ++slot)
        count_down(life.rests[slot]);
    count_down(life.ink.left);
    count_down(life.decoy.left);
    for (int index = 0; index < submarine_count(state); ++index) {
        Player& submarine = life.submarine(index);
        count_down(submarine.shield);
        count_down(submarine.dash);
        if ((index == 0 ? diver : other).lamp && is_under_way(state, index) &&
            !set_off(state, level, Trigger::press, submarine, events))
            events.tool_failed = level.gear().tool() != nullptr;
    }
}

void note_move(State& state, Level const& level, Actor before, Player& submarine, Events& events) {
    Units const leap = std::abs(submarine.position.x - before.position.x) +
                       std::abs(submarine.position.y - before.position.y);
    if (submarine.heading == opposite(before.heading))
        set_off(state, level, Trigger::reverse, submarine, events);
    if (leap > max_player_move) set_off(state, level, Trigger::passage, submarine, events);
    Grid<Cell> const& cells = level.maze().map.cells;
    if (flow_of(cells[submarine.tile()]) && !flow_of(cells[before.tile()]))
        set_off(state, level, Trigger::current, submarine, events);
}

} // namespace ghostreef
