#include "two_player/seated_pilot.hpp"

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
    bool has_wanted_dot = false;
    for (int dot = 0; dot < maze.walkable_count(); ++dot) {
        if (!share.contains(dot) || own[dot] == no_way) continue;
        if (own[dot] == partners[dot] ? wins_tie(maze.walkable[dot]) : own[dot] < partners[dot]) {
            has_wanted_dot = has_wanted_dot || wanted.contains(dot);
        } else {
            share.erase(dot);
        }
    }
    return has_wanted_dot ? std::optional{share} : std::nullopt;
}

// A pilot always steers `life.player`. These show it a game for two in that way, and without the
// keys that the other seat has pressed.

/// For a Hunt's diver.
State divers_view(State const& state) {
    State view = state;
    view.diver = 0;
    view.life.ghost_control = {};
    view.life.ghost_control.slot = state.life.ghost_control.slot;
    return view;
}

/// For one of a crew. What lies nearer to its partner is left out, so that it goes for other dots,
/// unless that leaves it nothing to fetch.
State crew_view(State const& state, Level const& level, DistanceCache& cache, int seat) {
    State view = state;
    Life& life = view.life;
    if (seat == 1) std::swap(life.player, life.mate);
    static_cast<TurnBuffer&>(life.mate) = {};
    if (life.mate.disabled == 0)
        view.dots = share_of_dots(state, level, cache, seat).value_or(state.dots);
    return view;
}

} // namespace

SeatedPilot::SeatedPilot(std::unique_ptr<Pilot> diver, std::unique_ptr<Pilot> hunter, int seat)
    : diver_(std::move(diver)), hunter_(std::move(hunter)), seat_(seat) {}

Input SeatedPilot::next_input(State const& state, Level const& level) {
    if (state.has_mate()) {
        Player const& own = state.life.submarine(seat_);
        // The second start may lie behind gates.
        bool const is_shut_in = own.at_centre() && level.maze(state).exits(own.tile()).empty();
        is_diving_ = own.disabled == 0 && !is_shut_in;
        if (!is_diving_) return {};
        return diver_->next_input(crew_view(state, level, cache_, seat_), level);
    }
    is_diving_ = state.diver == seat_;
    if (!is_diving_)
        return state.life.ghost_control.slot ? hunter_->next_input(state, level) : Input{};
    if (state.has_hunter()) return diver_->next_input(divers_view(state), level);
    return diver_->next_input(state, level);
}

PilotThoughts SeatedPilot::thoughts() const {
    return is_diving_ ? diver_->thoughts() : PilotThoughts{};
}

} // namespace ghostreef
