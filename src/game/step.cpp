#include "ghostreef/game/step.hpp"

#include "ghost_modes.hpp"
#include "ghostreef/game/ghost_walk.hpp"
#include "ghostreef/game/goal.hpp"
#include "house.hpp"
#include "meals.hpp"
#include "player_walk.hpp"
#include "timers.hpp"

namespace ghostreef {
namespace {

void enter(State& state, Phase phase) {
    state.phase = phase;
    state.phase_age = 0;
}

void start_life(State& state, Level const& level, bool after_death) {
    Life life;
    life.player.position = centre_of(level.maze().player_start);
    life.after_death = after_death;
    life.air = level.maze().map.air * ticks_per_second;
    int baits_laid = 0;
    for (Entrant const& entrant : level.entrants()) {
        Ghost& ghost = life.ghost_slots[life.ghost_count];
        ghost = {entrant.start, static_cast<std::uint8_t>(life.ghost_count++), entrant.role,
                 GhostMode::house, Errand::waiting};
        if (bait_tile(level, ghost)) {
            ghost.bait = baits_laid++ % static_cast<int>(level.maze().baits.size());
        }
        if (!entrant.starts_inside) {
            react(ghost, Cue::set_loose, life, level);
        } else if (after_death && level.character(ghost).holds_back_frenzy) {
            life.frenzy_held_back = true;
        }
    }
    state.life = life;
    enter(state, Phase::ready);
}

void end_finished_pause(State& state, Level const& level) {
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

void play(State& state, Level const& level, Input const& input, Events& events) {
    run_timers(state, level);
    run_goal_clock(state, level, events);
    move_player(state, level, input, events);
    eat(state, level, events);
    if (!events.cleared) {
        release_ghosts(state, level);
        move_ghosts(state, level, state.life.ghosts());
        meet_ghosts(state, level, input.invincible, events);
        if (!input.invincible && count_down(state.life.air)) events.death = true;
    }
    settle(state, events);
}

} // namespace

State new_game(Level const& level, std::uint64_t seed) {
    State state;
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
    state.dots = {};
    for (Tile const tile : maze.walkable) {
        if (is_pickup(maze.map.cells[tile])) state.dots.insert(maze.number(tile));
    }
    start_life(state, level, false);
}

Events step(State& state, Level const& level, Input const& input) {
    if (state.phase == Phase::game_over) return {};
    ++state.tick;
    if (state.phase != Phase::play) end_finished_pause(state, level);

    Events events;
    if (state.phase == Phase::play) {
        play(state, level, input, events);
    } else if (!input.presses.empty()) {
        state.life.player.early_press = input.presses.back();
    }
    if (state.phase != Phase::play) ++state.phase_age;
    return events;
}

bool level_is_over(State const& state, Level const& level) {
    return state.phase == Phase::cleared && state.phase_age >= level.rules().pauses.cleared;
}

} // namespace ghostreef
