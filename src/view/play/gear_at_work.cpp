#include "ghostreef/view/play/gear_at_work.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/fitting_effects.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

bool helps_submarine(Traits const& traits, State const& before, State const& now,
                     Level const& level, int index) {
    Maze const& maze = level.maze();
    Player const& was = before.life.submarine(index);
    Player const& submarine = now.life.submarine(index);
    Units const gone = way_between(was.position, submarine.position, maze);
    bool const outruns_its_engine = gone > level.player_speed(now.life) && gone < half_tile &&
                                    was.heading == submarine.heading && was.gain == 0 &&
                                    submarine.dash == 0 && !runs_along(was, maze);
    return (traits.swims_upstream && gone > 0 &&
            runs_along({submarine.position, opposite(submarine.heading)}, maze)) ||
           (traits.hides_in_kelp && is_hidden_in_kelp(submarine, level)) ||
           (traits.turn_gain > 0 && submarine.gain > was.gain) ||
           (traits.empty_lane_percent > 100 && outruns_its_engine);
}

bool is_at_work(Traits const& traits, State const& before, State const& now, Level const& level) {
    if (before.phase == Phase::ready) return traits.shows_turns || traits.points_percent > 100;
    for (int index = 0; index < submarine_count(now); ++index) {
        if (helps_submarine(traits, before, now, level, index)) return true;
    }
    return (traits.magnet_tiles > 0 && !pearls_drawn_in(before, now, level.maze()).empty()) ||
           (traits.wake_tiles > 0 && std::ranges::any_of(now.life.ghosts(), [&](Ghost const& one) {
                return is_dragged(now, level, one);
            }));
}

} // namespace

FittingSet traits_at_work(State const& before, State const& now, Level const& level) {
    FittingSet at_work;
    if (now.phase != Phase::play) return at_work;
    for (std::size_t slot = 0; Fitting const* fitting : level.gear().fittings())
        at_work[slot++] = is_at_work(fitting->traits, before, now, level);
    return at_work;
}

std::vector<Tile> pearls_drawn_in(State const& before, State const& now, Maze const& maze) {
    std::vector<Tile> pearls;
    if (now.dots_left >= before.dots_left) return pearls;
    for (int number = 0; number < maze.walkable_count(); ++number) {
        Tile const tile = maze.walkable[number];
        if (before.dots.contains(number) && !now.dots.contains(number) &&
            tile != now.submarine_for(0).tile() && tile != now.submarine_for(1).tile())
            pearls.push_back(tile);
    }
    return pearls;
}

bool is_hidden_in_kelp(Player submarine, Level const& level) {
    submarine.shield = 0;
    return is_sheltered(submarine, level);
}

bool is_dragged(State const& state, Level const& level, Ghost const& ghost) {
    return level.gear().traits().wake_tiles > 0 && ghost.is_deadly() &&
           ghost.house_state == HouseState::roaming && is_in_wake(state, level, ghost);
}

} // namespace ghostreef
