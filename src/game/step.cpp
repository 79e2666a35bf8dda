#include "ghostreef/game/step.hpp"

#include "collisions.hpp"
#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghosts/ghost_control.hpp"
#include "ghosts/ghost_modes.hpp"
#include "ghosts/house.hpp"
#include "lamp.hpp"
#include "player_walk.hpp"
#include "timers.hpp"
#include "triggers.hpp"
#include "turn_buffer.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_age = 0;
}

int nearest_mark(Maze const& maze, Tile tile) {
    auto const gap = [tile](Tile mark) { return squared_distance(mark, tile); };
    return static_cast<int>(std::ranges::min_element(maze.marks, {}, gap) - maze.marks.begin());
}

/// A lost life takes back neither a long ghost's phase, nor the key that has woken one for good.
void carry_over(State const& state, Level const& level, Ghost& ghost) {
    ghost.body.phase = state.life.ghost_slots[ghost.slot].body.phase;
    Temper const temper = level.character(ghost).temper;
    if (temper.cause == Temper::Cause::key && temper.length == Temper::for_good &&
        state.keys_left < level.maze().keys)
        ghost.mood = temper.length;
}

void start_life(State& state, Level const& level, bool after_death) {
    Maze const& maze = level.maze();
    Life life;
    life.player.position = centre_of(maze.player_start);
    if (state.has_mate())
        life.mate.position = centre_of(maze.second_start.value_or(maze.player_start));
    life.after_death = after_death;
    life.air = maze.map.air * ticks_per_second;
    life.is_bold = ghosts_are_bold(state, level);
    int baits_laid = 0;
    for (GhostSpawn const& spawn : level.spawns()) {
        Ghost& ghost = life.ghost_slots[life.ghost_count];
        ghost = {spawn.start, static_cast<std::uint8_t>(life.ghost_count++), spawn.role,
                 GhostMode::house, HouseState::waiting};
        if (bait_tile(level, ghost)) {
            ghost.bait = baits_laid++ % static_cast<int>(maze.baits.size());
        }
        if (after_death) carry_over(state, level, ghost);
        if (!maze.marks.empty()) ghost.mark = nearest_mark(maze, ghost.tile());
        if (!spawn.starts_inside) {
            react(ghost, Cue::set_loose, life, level);
        } else if (after_death && level.character(ghost).holds_back_frenzy) {
            life.frenzy_held_back = true;
        }
    }
    if (state.has_hunter()) pass_control(life, false);
    state.life = life;
    enter(state, Phase::ready);
}

[[gnu::noinline]] void end_finished_pause(State& state, Level const& level) {
    Rules::Pauses const& pauses = level.rules().pauses;
    auto const is_over = [&](Phase phase, Ticks length) {
        return state.phase == phase && state.phase_age >= length;
    };
    if (is_over(Phase::ready, pauses.ready) || is_over(Phase::ghost_eaten, pauses.ghost_eaten)) {
        enter(state, Phase::play);
    } else if (is_over(Phase::dying, pauses.dying)) {
        if (state.lives > 0) {
            if (state.life.power_dot_wait > 0) return_power_dots(state, level.maze());
            start_life(state, level, true);
        } else {
            enter(state, Phase::game_over);
        }
    }
}

void run_goal_clock(State& state, Level const& level, Events& events) {
    if (count_down(state.life.power_dot_wait)) {
        return_power_dots(state, level.maze());
        events.power_dot_returned = true;
    }
    if (level.maze().map.goal.kind == Goal::Kind::survive) {
        ++state.goal_progress;
        events.cleared = goal_is_met(state, level);
    }
}

/// To meet the goal is to be safe, whatever else the tick has brought.
void settle(State& state, Events& events) {
    if (events.cleared || events.death) events.disabled = false;
    if (events.cleared) {
        events.death = false;
        events.caught_by.reset();
        enter(state, Phase::cleared);
    } else if (events.death) {
        --state.lives;
        enter(state, Phase::dying);
    } else if (events.ghost) {
        enter(state, Phase::ghost_eaten);
    }
}

[[gnu::noinline]] void move_fitted_submarine(State& state, Level const& level, Player& submarine,
                                             Input const& input, Events& events) {
    Actor const before = submarine;
    move_player(state, level, submarine, input, events);
    note_move(state, level, before, submarine, events);
}

/// `diver` is the input for `life.player`, and `other` that of the crew mate or the hunter.
void play(State& state, Level const& level, Input const& diver, Input const& other,
          Events& events) {
    Life& life = state.life;
    bool const is_crew = state.has_mate();
    bool const invincible = diver.invincible || other.invincible;
    run_timers(state, level);
    run_goal_clock(state, level, events);
    if (state.has_hunter()) ++state.half_age;
    if (level.is_plain()) {
        move_player(state, level, life.player, diver, events);
        if (is_crew) move_player(state, level, life.mate, other, events);
    } else {
        run_fittings(state, level, diver, other, events);
        move_fitted_submarine(state, level, life.player, diver, events);
        if (is_crew) move_fitted_submarine(state, level, life.mate, other, events);
    }
    eat(state, level, life.player, events);
    if (is_crew) eat(state, level, life.mate, events);
    if (!level.maze().shafts.empty()) events.cleared = goal_is_met(state, level);
    if (!events.cleared) {
        release_ghosts(state, level);
        if (state.has_hunter()) steer_controlled_ghost(state, level, other);
        move_ghosts(state, level, life.ghosts(), (state.diver == 0 ? diver : other).ghost_orders);
        if (is_crew) tend_disabled(life, level, events);
        meet_ghosts(state, level, life.player, invincible, events);
        if (is_crew) meet_ghosts(state, level, life.mate, invincible, events);
        if (!invincible && count_down(life.air)) events.death = true;
        if (!level.gear().empty() && !events.death) charge_lamp(state, level, events);
    }
    settle(state, events);
}

void wait_out_pause(State& state, Input const& diver, Input const& other) {
    Life& life = state.life;
    keep_last_press(life.player, diver);
    if (state.has_mate()) keep_last_press(life.mate, other);
    if (life.ghost_control.slot) keep_last_press(life.ghost_control, other);
}

} // namespace

State new_game(Level const& level, std::uint64_t seed, Seating seating) {
    State state;
    state.seating = seating;
    state.random = {seed};
    state.lives = level.rules().lives;
    start_level(state, level);
    return state;
}

void start_level(State& state, Level const& level) {
    Maze const& maze = level.maze();
    state.level = level.number();
    state.dots_left = maze.dots;
    state.keys_left = maze.keys;
    state.goal_progress = 0;
    state.dots = level.board().pickups;
    start_life(state, level, false);
}

[[gnu::flatten]] Events step(State& state, Level const& level, Input const& first,
                             Input const& second) {
    Events events;
    if (state.phase == Phase::game_over) return events;
    ++state.tick;
    if (time_left_in_half(state) == 0) enter(state, Phase::game_over);
    if (state.phase != Phase::play) end_finished_pause(state, level);

    Input const& diver = state.diver == 0 ? first : second;
    Input const& other = state.diver == 0 ? second : first;
    if (state.phase == Phase::play) {
        play(state, level, diver, other, events);
    } else {
        wait_out_pause(state, diver, other);
    }
    if (state.has_hunter()) pass_control(state.life, other.swap);
    if (state.phase != Phase::play) ++state.phase_age;
    return events;
}

bool plays_next_tick(State const& state, Level const& level) {
    Rules::Pauses const& pauses = level.rules().pauses;
    if (state.phase == Phase::ready) return state.phase_age >= pauses.ready;
    if (state.phase == Phase::ghost_eaten) return state.phase_age >= pauses.ghost_eaten;
    return state.phase == Phase::play;
}

bool level_is_over(State const& state, Level const& level) {
    return state.phase == Phase::cleared && state.phase_age >= level.rules().pauses.cleared;
}

} // namespace ghostreef
