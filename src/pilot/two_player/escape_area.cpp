#include "two_player/escape_area.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"
#include "ghostreef/search/breadth_first.hpp"

#include <algorithm>
#include <limits>

namespace ghostreef {
namespace {

constexpr Ticks never_there = std::numeric_limits<Ticks>::max();

/// By room alone a ghost would patrol the middle of the maze and never close in.
constexpr int tiles_per_tick_away = 2;
constexpr Ticks longest_approach = 60 * ticks_per_second;

/// Room with dots in it is the room that the diver wants.
constexpr int tiles_per_dot = 2;

DirectionSet only(Direction exit) {
    DirectionSet exits;
    exits.insert(exit);
    return exits;
}

} // namespace

EscapeArea::EscapeArea(State const& state, Level const& level)
    : state_(state), level_(level), maze_(level.maze(state)),
      divers_steps_(
          maze_.graph.steps_from(maze_.number(tile_of_choice(state.life.player, maze_)))) {
    for (Ghost const& ghost : state.life.ghosts()) {
        if (can_be_steered(ghost) && ghost.is_deadly())
            by_own_mind_[ghost.slot] = arrivals_by_own_mind(ghost);
    }
}

HunterPlan EscapeArea::best_for(Ghost const& ghost) const {
    Junction const junction = junction_ahead(ghost);
    HunterPlan best{junction.heading, std::numeric_limits<int>::max()};
    for (Direction const exit : all_directions) {
        if (!junction.exits.contains(exit)) continue;
        Arrivals const own = arrivals(ghost, {junction.tile, junction.heading, only(exit)});
        int const cost = ghost.afraid ? cost_of_flight(own) : cost_of_attack(ghost, own);
        if (cost < best.cost) best = {exit, cost};
    }
    return best;
}

int EscapeArea::divers_steps_to(Ghost const& ghost) const {
    int const steps = divers_steps_[maze_.number(ghost.tile())];
    return steps == unreachable ? no_way : steps;
}

EscapeArea::Junction EscapeArea::junction_ahead(Ghost const& ghost) const {
    Aim const aim = aim_of(state_, level_, ghost);
    Tile tile = tile_of_choice(ghost, maze_);
    Direction heading = ghost.heading;
    DirectionSet exits = allowed_exits(maze_, aim, tile, heading);
    // A ring has no junction.
    for (int steps = 0; exits.size() == 1 && steps < maze_.walkable_count(); ++steps) {
        heading = exits[0];
        tile = maze_.neighbour(tile, heading);
        exits = allowed_exits(maze_, aim, tile, heading);
    }
    return {tile, heading, exits};
}

/// For a ghost that takes one of the junction's exits, and is free from there on.
EscapeArea::Arrivals EscapeArea::arrivals(Ghost const& ghost, Junction junction) const {
    auto const place = [](int tile, Direction heading) { return tile * 4 + index_of(heading); };
    int const bound_place = place(maze_.number(junction.tile), junction.heading);
    auto const for_each_next = [&](int from, auto const& visit) {
        DirectionSet const exits =
            from == bound_place
                ? junction.exits
                : maze_.onward_exits(maze_.walkable[from / 4], all_directions[from % 4]);
        for (Direction const exit : all_directions) {
            if (exits.contains(exit)) visit(place(maze_.graph.next(from / 4, exit), exit));
        }
    };
    std::vector<int> const steps =
        steps_from(place(maze_.number(tile_of_choice(ghost, maze_)), ghost.heading),
                   maze_.walkable_count() * 4, for_each_next);

    // A tunnel slows it only for a while.
    Difficulty const& difficulty = level_.difficulty();
    Units const speed =
        std::max(ghost_speed(state_, level_, ghost),
                 ghost.afraid ? difficulty.fright_ghost_speed : difficulty.ghost_speed);
    Arrivals soonest(maze_.walkable.size(), never_there);
    for (std::size_t at = 0; at < steps.size(); ++at) {
        if (steps[at] == unreachable) continue;
        Ticks const ticks = (distance_to_choice(ghost) + steps[at] * tile_units) / speed;
        soonest[at / 4] = std::min(soonest[at / 4], state_.life.sonar + ticks);
    }
    return soonest;
}

EscapeArea::Arrivals EscapeArea::arrivals_by_own_mind(Ghost const& ghost) const {
    Junction junction = junction_ahead(ghost);
    if (Aim const aim = aim_of(state_, level_, ghost); aim.target) {
        junction.exits = only(best_exit(level_.board(state_), aim.steering, junction.tile,
                                        junction.exits, *aim.target));
    }
    return arrivals(ghost, junction);
}

bool EscapeArea::diver_is_first(int tile, Ticks ghosts_arrival) const {
    Difficulty const& difficulty = level_.difficulty();
    Units const speed =
        state_.life.fright > 0 ? difficulty.fright_player_speed : difficulty.player_speed;
    int const steps = divers_steps_[tile];
    return steps != unreachable && steps * tile_units / speed < ghosts_arrival;
}

int EscapeArea::cost_of_attack(Ghost const& ghost, Arrivals const& own) const {
    Arrivals soonest = own;
    for (Ghost const& other : state_.life.ghosts()) {
        if (other.slot == ghost.slot || by_own_mind_[other.slot].empty()) continue;
        std::ranges::transform(soonest, by_own_mind_[other.slot], soonest.begin(),
                               [](Ticks a, Ticks b) { return std::min(a, b); });
    }
    auto const for_each_safe = [&](int from, auto const& visit) {
        for (Direction const exit : all_directions) {
            int const next = maze_.graph.next(from, exit);
            if (next != Graph::nowhere && diver_is_first(next, soonest[next])) visit(next);
        }
    };
    int const diver = maze_.number(state_.life.player.tile());
    std::vector<int> const room = steps_from(diver, maze_.walkable_count(), for_each_safe);
    int cost = std::min(own[diver], longest_approach) * tiles_per_tick_away;
    for (int tile = 0; tile < maze_.walkable_count(); ++tile) {
        if (room[tile] != unreachable) cost += state_.dots.contains(tile) ? tiles_per_dot : 1;
    }
    return cost;
}

int EscapeArea::cost_of_flight(Arrivals const& own) const {
    int cost = 0;
    for (int tile = 0; tile < maze_.walkable_count(); ++tile) {
        if (diver_is_first(tile, own[tile])) ++cost;
    }
    return cost;
}

} // namespace ghostreef
