#include "ghosts/house.hpp"

#include "ghosts/ghost_modes.hpp"

#include <limits>
#include <utility>

namespace ghostreef {
namespace {

/// Moves along one axis until level with `goal`. Returns the distance left over.
Units approach(Actor& actor, Position goal, bool horizontally, Units distance) {
    Units& coordinate = horizontally ? actor.position.x : actor.position.y;
    Units const gap = (horizontally ? goal.x : goal.y) - coordinate;
    if (gap == 0 || distance == 0) return distance;
    Direction const forwards = horizontally ? Direction::right : Direction::down;
    actor.heading = gap > 0 ? forwards : opposite(forwards);
    Units const stretch = std::clamp(gap, -distance, distance);
    coordinate += stretch;
    return distance - std::abs(stretch);
}

bool has_dots_for(Life const& life, Release const& release) {
    return life.dots_eaten >= (life.after_death ? release.after_death : release.dots_eaten);
}

/// For the ghost at the head of the queue.
bool is_due(Life& life, Level const& level, Release const& release) {
    if (life.since_last_dot >= level.patience()) {
        life.since_last_dot = 0;
        return true;
    }
    return has_dots_for(life, release);
}

Position goal_of(Ghost const& ghost, House const& house) {
    return centre_of(ghost.house_state == HouseState::leaving ? house.doorstep : house.hall);
}

} // namespace

Actor leaving_doorstep(House const& house) {
    return {centre_of(house.doorstep),
            is_horizontal(house.inward) ? Direction::up : Direction::left};
}

void release_ghosts(State& state, Level const& level) {
    if (!state.life.any_slot(
            [](Ghost const& ghost) { return ghost.house_state != HouseState::roaming; }))
        return;
    bool first_in_line = true;
    bool door_is_clear = true;
    Ghost* next_out = nullptr;
    for (Ghost& ghost : state.life.ghosts()) {
        if (ghost.mode != GhostMode::house) continue;
        if (ghost.house_state == HouseState::waiting) {
            Release const& release = level.spawn(ghost).release;
            bool const due = release.dots_left ? state.dots_left <= *release.dots_left
                                               : std::exchange(first_in_line, false) &&
                                                     is_due(state.life, level, release);
            if (due) react(ghost, Cue::called, state.life, level);
        }
        if (ghost.house_state == HouseState::called && next_out == nullptr) next_out = &ghost;
        if (ghost.house_state == HouseState::leaving) door_is_clear = false;
    }
    if (door_is_clear && next_out != nullptr)
        react(*next_out, Cue::door_is_clear, state.life, level);
}

Ticks ticks_without_release(State const& state, Level const& level) {
    Life const& life = state.life;
    Ticks ticks = std::numeric_limits<Ticks>::max();
    bool first_in_line = true;
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.house_state == HouseState::called) return 0;
        if (ghost.house_state != HouseState::waiting) continue;
        Release const& release = level.spawn(ghost).release;
        if (release.dots_left) {
            if (state.dots_left <= *release.dots_left) return 0;
        } else if (std::exchange(first_in_line, false)) {
            if (has_dots_for(life, release)) return 0;
            ticks = level.patience() - life.since_last_dot - 1;
        }
    }
    return ticks;
}

Units room_in_doorway(Ghost const& ghost, House const& house) {
    Position const goal = goal_of(ghost, house);
    Position const gap{goal.x - ghost.position.x, goal.y - ghost.position.y};
    bool const is_in_line = (is_horizontal(house.inward) ? gap.y : gap.x) == 0;
    bool const goes_through = is_horizontal(ghost.heading) == is_horizontal(house.inward);
    Tile const step = offset(ghost.heading);
    return is_in_line == goes_through ? std::max(gap.x * step.x + gap.y * step.y - 1, 0) : 0;
}

bool walk_through_door(Ghost& ghost, House const& house, Units distance) {
    Position const goal = goal_of(ghost, house);
    // In line with the door first, then through it.
    distance = approach(ghost, goal, !is_horizontal(house.inward), distance);
    approach(ghost, goal, is_horizontal(house.inward), distance);
    return ghost.position == goal;
}

} // namespace ghostreef
