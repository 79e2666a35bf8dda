#include "two_player/seat_view.hpp"

#include <utility>
#include <vector>

namespace ghostreef {
namespace {

/// The dots that `seat` is nearer to. None if it has nothing among them that is worth a journey.
std::optional<DotSet> share_of_dots(State const& state, Level const& level, DistanceCache& cache,
                                    int seat) {
    Maze const& maze = level.maze();
    Distances& distances = cache.distances(state, level);
    auto const steps_from = [&](int of_seat) {
        auto const row =
            distances.player_steps_from(maze.number(state.life.submarine(of_seat).tile()));
        return std::vector(row.begin(), row.end());
    };
    auto const own = steps_from(seat);
    auto const partners = steps_from(1 - seat);
    // Ties to the left go to the first seat, which parts two that start on one tile.
    Tile const divide = state.life.player.tile();
    auto const wins_tie = [&](Tile tile) {
        return (std::pair{tile.x, tile.y} < std::pair{divide.x, divide.y}) == (seat == 0);
    };

    DotSet const& wanted = cache.wanted(level);
    DotSet share = state.dots;
    bool has_errand = false;
    for (int dot = 0; dot < maze.walkable_count(); ++dot) {
        if (!share.contains(dot) || own[dot] == no_way) continue;
        if (own[dot] == partners[dot] ? wins_tie(maze.walkable[dot]) : own[dot] < partners[dot]) {
            has_errand = has_errand || wanted.contains(dot);
        } else {
            share.erase(dot);
        }
    }
    return has_errand ? std::optional{share} : std::nullopt;
}

} // namespace

State divers_view(State const& state) {
    State view = state;
    view.diver = 0;
    view.life.ghost_control = {};
    view.life.ghost_control.slot = state.life.ghost_control.slot;
    return view;
}

State crew_view(State const& state, Level const& level, DistanceCache& cache, int seat) {
    State view = state;
    Life& life = view.life;
    if (seat == 1) std::swap(life.player, life.mate);
    static_cast<TurnBuffer&>(life.mate) = {};
    if (life.mate.disabled == 0)
        view.dots = share_of_dots(state, level, cache, seat).value_or(state.dots);
    return view;
}

} // namespace ghostreef
