#include "ghostreef/game/ghost_forecast.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/steering.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Adds the ghost's tile to its route. Returns whether the route goes on.
bool extend(std::vector<Tile>& route, State const& state, Level const& level, Ghost const& ghost) {
    std::optional<Tile> const target = aim_of(state, level, ghost).target;
    if (!target || ghost.house_state != HouseState::roaming || is_steered(state.life, ghost))
        return false;
    Tile const tile = ghost.tile();
    if (!route.empty() && route.back() == tile) return true;
    auto const walked_before = [&](Tile from, Tile to) {
        return from == route.back() && to == tile;
    };
    if (std::ranges::adjacent_find(route, walked_before) != route.end()) return false;
    route.push_back(tile);
    return tile != target || route.size() == 1;
}

} // namespace

// The routes come from walking the ghosts on a copy of the state, so they cannot differ from what
// the ghosts do.
std::vector<std::vector<Tile>> planned_routes(State const& state, Level const& level) {
    constexpr Ticks horizon = 30 * ticks_per_second;
    std::vector<std::vector<Tile>> routes(state.life.ghost_count);
    std::vector<bool> goes_on(routes.size(), true);
    State future = state;
    future.life.sonar = 0;
    for (Ghost& ghost : future.life.ghosts()) ghost.stun = 0;
    // All walk together, since a pincer's target moves with its partner.
    for (Ticks tick = 0; tick < horizon && std::ranges::count(goes_on, true) > 0; ++tick) {
        for (std::size_t i = 0; i < routes.size(); ++i) {
            goes_on[i] = goes_on[i] && extend(routes[i], future, level, future.life.ghost_slots[i]);
        }
        move_ghosts(future, level, future.life.ghosts());
    }
    return routes;
}

} // namespace ghostreef
