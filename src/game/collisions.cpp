#include "collisions.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/fitting_effects.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghosts/ghost_modes.hpp"
#include "timers.hpp"
#include "triggers.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Returns the points as the lamp and the fittings have multiplied them.
std::int64_t award(State& state, Level const& level, std::int64_t points, Events& events) {
    if (!level.is_plain())
        points = points * state.life.lamp.multiplier() * level.gear().traits().points_percent / 100;
    int const extra_life = level.rules().points.extra_life;
    if (state.score < extra_life && state.score + points >= extra_life) {
        ++state.lives;
        events.extra_life = true;
    }
    state.score += points;
    return points;
}

/// Where the goal is an exit.
void count_towards_shafts(State& state, Level const& level, Events& events) {
    if (!shafts_are_open(state, level.maze())) {
        ++state.goal_progress;
        events.shafts_opened = shafts_are_open(state, level.maze());
        state.life.is_bold = ghosts_are_bold(state, level);
        if (state.life.is_bold) cue_all(state.life, level, Cue::mood_changed);
    }
    if (state.dots_left == 0 && level.rules().points.last_dot > 0) {
        events.last_dot = true;
        award(state, level, level.rules().points.last_dot, events);
    }
}

void eat_dot(State& state, Level const& level, Player& player, Cell dot, Events& events) {
    Life& life = state.life;
    Maze const& maze = level.maze();
    Rules const& rules = level.rules();
    --state.dots_left;
    ++life.dots_eaten;
    life.since_last_dot = 0;
    if (dot == Cell::power_dot) {
        events.power_dot = true;
        player.stall = rules.player.power_dot_stall;
        award(state, level, rules.points.power_dot, events);
        start_fright(state, level, level.difficulty().fright);
        if (maze.map.goal.kind == Goal::Kind::ghosts) life.power_dot_wait = power_dot_wait(level);
    } else {
        events.dot = true;
        player.stall = rules.player.dot_stall;
        award(state, level, rules.points.dot, events);
    }
    for (int const dots : rules.bonus.after_dots) {
        if (maze.dots - state.dots_left == level.scaled(dots)) life.bonus = rules.bonus.stay;
    }
    if (maze.map.goal.kind == Goal::Kind::exit) {
        count_towards_shafts(state, level, events);
    } else {
        events.cleared = goal_is_met(state, level);
    }
}

/// For a tile on which something is left.
[[gnu::noinline]] void pick_up(State& state, Level const& level, Player& player, Tile tile,
                               Events& events) {
    Maze const& maze = level.maze();
    state.dots.erase(maze.number(tile));
    Cell const cell = maze.map.cells[tile];
    switch (traits_of(cell).taking) {
    case Taking::not_taken: break;
    case Taking::dot:
    case Taking::power_dot: eat_dot(state, level, player, cell, events); break;
    case Taking::key:
        --state.keys_left;
        events.key = true;
        events.gates_opened = state.keys_left == 0 && maze.has_gates;
        sound_alarm(state.life, level);
        break;
    case Taking::hold_ghosts:
        state.life.sonar = sonar_length;
        events.sonar = true;
        break;
    }
}

/// A magnet takes the plain dots that lie straight down the lanes to either side.
[[gnu::noinline]] void draw_in_dots(State& state, Level const& level, Player& player,
                                    Events& events) {
    Maze const& maze = level.maze();
    for (Direction const side : all_directions) {
        if (is_horizontal(side) == is_horizontal(player.heading)) continue;
        Tile tile = player.tile();
        for (int left = stun_reach(state, maze, tile, side, level.gear().traits().magnet_tiles);
             left > 0; --left) {
            tile = maze.footing.wrapped_neighbour(tile, side);
            if (maze.map.cells[tile] == Cell::dot && state.dots.contains(maze.number(tile)))
                pick_up(state, level, player, tile, events);
        }
    }
}

[[gnu::noinline]] void eat_bonus(State& state, Level const& level, Player& player, Events& events) {
    Life& life = state.life;
    Maze const& maze = level.maze();
    if (!in_contact(player.position, centre_of(maze.bonus), maze)) return;
    life.bonus = 0;
    events.bonus = true;
    events.bonus_points = award(state, level, level.difficulty().bonus_points, events);
    set_off(state, level, Trigger::salvage, player, events);
}

void eat_ghost(State& state, Level const& level, Ghost& ghost, Events& events) {
    std::vector<int> const& chain = level.rules().points.ghosts;
    int const points = chain[std::min<std::size_t>(state.life.ghosts_eaten++, chain.size() - 1)];
    react(ghost, Cue::caught, state.life, level);
    events.ghost = true;
    ++events.ghosts_eaten;
    events.ghost_points += award(state, level, points, events);
    if (level.maze().map.goal.kind == Goal::Kind::ghosts && !events.cleared) {
        ++state.goal_progress;
        events.cleared = goal_is_met(state, level);
    }
}

void bite_tail(State& state, Level const& level, Ghost& ghost, Tile tile, Events& events) {
    BodyTiles const body{level, ghost};
    if (body.empty() || body.tail() != tile) return;
    ghost.body.laid = static_cast<std::uint8_t>(body.size() - 1);
    ++ghost.body.bitten;
    events.bite = true;
    events.ghost_points += award(state, level, level.rules().points.ghosts.front(), events);
    if (pieces_left(level, ghost) == 0 &&
        ghost.body.phase < level.character(ghost).later_phases.size()) {
        react(ghost, Cue::bitten_bare, state.life, level);
        events.regrown = ghost.slot;
    }
}

/// Eats or bites the frightened ghosts that it touches. Returns who catches it, if anyone does.
std::optional<Role> touch_ghosts(State& state, Level const& level, Player& player, Events& events) {
    int const eaten_before = events.ghosts_eaten;
    std::optional<Role> caught_by;
    for (Ghost& ghost : state.life.ghosts()) {
        bool const touches_head = in_contact(player.position, ghost.position, level.maze());
        if (ghost.is_deadly()) {
            if (touches_head || body_covers(level, ghost, player.tile())) caught_by = ghost.role;
        } else if (ghost.afraid && pieces_left(level, ghost) > 0 &&
                   ghost.house_state == HouseState::roaming) {
            bite_tail(state, level, ghost, player.tile(), events);
        } else if (ghost.afraid && touches_head && pieces_left(level, ghost) == 0) {
            eat_ghost(state, level, ghost, events);
        }
    }
    if (events.ghosts_eaten > eaten_before) set_off(state, level, Trigger::burst, player, events);
    return caught_by;
}

/// A ghost has caught one of a crew. It lies where it is, and if the other does too a life is lost.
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

[[gnu::noinline]] void meet_near_ghosts(State& state, Level const& level, Player& player,
                                        bool invincible, Events& events) {
    std::optional<Role> const caught_by = touch_ghosts(state, level, player, events);
    if (!caught_by || invincible || is_sheltered(player, level) ||
        set_off(state, level, Trigger::caught, player, events))
        return;
    if (state.has_mate()) {
        disable(state.life, player, *caught_by, events);
    } else {
        events.death = true;
        events.caught_by = caught_by;
    }
}

} // namespace

void eat(State& state, Level const& level, Player& player, Events& events) {
    if (player.disabled > 0) return;
    Tile const tile = player.tile();
    if (state.dots.contains(level.maze().number(tile))) pick_up(state, level, player, tile, events);
    if (level.gear().traits().magnet_tiles > 0) draw_in_dots(state, level, player, events);
    if (state.life.bonus > 0) eat_bonus(state, level, player, events);
}

void meet_ghosts(State& state, Level const& level, Player& player, bool invincible,
                 Events& events) {
    if (player.disabled > 0) return;
    Position const position = player.position;
    auto const may_touch = [position](Ghost const& ghost) {
        return std::max(static_cast<unsigned>(ghost.position.x - position.x + half_tile),
                        static_cast<unsigned>(ghost.position.y - position.y + half_tile)) <
               tile_units;
    };
    // Nearly every tick ends here.
    if (level.is_plain() && is_inland(position, level.maze()) && !state.life.any_slot(may_touch))
        return;
    meet_near_ghosts(state, level, player, invincible, events);
}

[[gnu::noinline]] void tend_disabled(Life& life, Level const& level, Events& events) {
    Maze const& maze = level.maze();
    Player& wreck = life.mate.disabled > 0 ? life.mate : life.player;
    if (wreck.disabled == 0) return;
    auto const lies_on_it = [&](Ghost const& ghost) {
        return ghost.is_deadly() && (in_contact(wreck.position, ghost.position, maze) ||
                                     body_covers(level, ghost, wreck.tile()));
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

[[gnu::noinline]] void return_power_dots(State& state, Maze const& maze) {
    for (int tile = 0; tile < maze.walkable_count(); ++tile) {
        if (maze.map.cells[maze.walkable[tile]] != Cell::power_dot || state.dots.contains(tile))
            continue;
        state.dots.insert(tile);
        ++state.dots_left;
    }
}

} // namespace ghostreef
