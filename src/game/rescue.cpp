#include "rescue.hpp"

#include "ghostreef/game/crew.hpp"

#include <algorithm>

namespace ghostreef {

void disable(Life& life, Player& submarine, Role caught_by, Events& events) {
    Player wreck;
    static_cast<Actor&>(wreck) = submarine;
    wreck.caught_by = caught_by;
    wreck.disabled = rescue_ticks;
    submarine = wreck;
    if (life.player.disabled > 0 && life.mate.disabled > 0) {
        events.death = true;
        events.caught_by = caught_by;
    } else {
        events.disabled = true;
    }
}

void tend_disabled(Life& life, Maze const& maze, Events& events) {
    Player& wreck = life.mate.disabled > 0 ? life.mate : life.player;
    if (wreck.disabled == 0) return;
    auto const lies_on_it = [&](Ghost const& ghost) {
        return ghost.is_deadly() && in_contact(wreck.position, ghost.position, maze);
    };
    if (in_contact(life.player.position, life.mate.position, maze) &&
        std::ranges::none_of(life.ghosts(), lies_on_it)) {
        wreck.disabled = 0;
        wreck.caught_by = 0;
        events.rescued = true;
    } else if (wreck.disabled > 1) {
        --wreck.disabled;
    } else {
        // It stays disabled, to show who was lost.
        events.death = true;
        events.caught_by = wreck.caught_by;
    }
}

} // namespace ghostreef
