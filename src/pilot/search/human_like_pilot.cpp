#include "search/human_like_pilot.hpp"

#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/game/near_miss.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// Long enough to miss the turn.
constexpr Ticks fumble_length = 14;

/// Where a ghost is by now, if it has gone straight on and round bends.
Ghost reckoned(Ghost ghost, Ticks since, State const& state, Level const& level) {
    Maze const& maze = level.maze(state);
    walk(ghost, since * ghost_speed(state, level, ghost), maze, [&](Units /*distance_left*/) {
        if (level.character(ghost).length > 0) extend_body(ghost, level.maze());
        DirectionSet const onward = maze.onward_exits(ghost.tile(), ghost.heading);
        if (!onward.contains(ghost.heading)) ghost.heading = onward[0];
        return true;
    });
    return ghost;
}

/// In tiles. A flare, a sonar or a periscope shows ghosts in dark water too.
int sight_of(Handicap handicap, State const& state, Level const& level) {
    Map const& map = level.maze().map;
    bool const is_dark = map.light > 0 && state.life.fright == 0 && state.life.sonar == 0 &&
                         !level.gear().traits().shows_turns;
    return is_dark ? std::min(handicap.attention, map.light) : handicap.attention;
}

} // namespace

HumanLikePilot::HumanLikePilot(Handicap handicap, std::uint64_t seed)
    : handicap_(handicap), search_(seed, handicap.steps_per_tick, handicap.foresight),
      random_{Random{seed}.next()} {}

Input HumanLikePilot::next_input(State const& state, Level const& level) {
    State const view = view_of(state, level);
    Input input = search_.next_input(view, level);
    // The search would press in the last tick. A person must see the danger, and then react.
    bool const is_alarmed = is_threatened(view, level, 0) && !is_sheltered(view.life.player, level);
    alarmed_for_ = is_alarmed ? alarmed_for_ + 1 : 0;
    input.lamp = alarmed_for_ > handicap_.reaction;
    if (fumbling_ == 0 && !input.presses.empty() && random_.below(handicap_.turns_a_fumble) == 0)
        fumbling_ = fumble_length;
    if (fumbling_ == 0) return input;
    --fumbling_;
    return {};
}

State HumanLikePilot::view_of(State const& state, Level const& level) {
    // While the ghosts stand still, and after a jump, there is time to see where they are.
    bool const goes_on = std::exchange(last_tick_, state.tick) == state.tick - 1;
    if (!goes_on || state.phase != Phase::play || state.life.sonar > 0) sightings_.clear();
    sightings_.push_back(state.life.ghost_slots);
    // Who is shown a turn before it is made is quicker to see it.
    Ticks const reaction =
        level.gear().traits().shows_turns ? handicap_.reaction * 2 / 3 : handicap_.reaction;
    if (std::ssize(sightings_) > reaction + 1) sightings_.pop_front();

    State view = state;
    Units const sight = sight_of(handicap_, state, level) * tile_units;
    for (Ghost& ghost : view.life.ghosts()) {
        if (ghost.house_state != HouseState::roaming || ghost.mode == GhostMode::eaten) continue;
        Ghost const& seen = sightings_.front()[ghost.slot];
        if (seen.house_state == HouseState::roaming && seen.mode != GhostMode::eaten &&
            seen.stun == 0 && ghost.stun == 0 && seen.body.bitten == ghost.body.bitten) {
            Ghost const guess =
                reckoned(seen, static_cast<Ticks>(sightings_.size()) - 1, state, level);
            static_cast<Actor&>(ghost) = guess;
            ghost.body = guess.body;
        }
        if (level.character(ghost).length == 0 &&
            way_between(view.life.player.position, ghost.position, level.maze()) > sight)
            put_out_of_mind(ghost);
    }
    return view;
}

} // namespace ghostreef
