#include "ghostreef/game/fitting_effects.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/hunt.hpp"
#include "ghostreef/game/long_ghost.hpp"
#include "ghostreef/game/near_miss.hpp"
#include "ghosts/ghost_control.hpp"
#include "ghosts/ghost_modes.hpp"
#include "lamp.hpp"
#include "timers.hpp"

#include <algorithm>
#include <limits>

namespace ghostreef {
namespace {

bool is_at_large(Ghost const& ghost) {
    return ghost.house_state == HouseState::roaming && ghost.mode != GhostMode::eaten;
}

bool heads_for(Actor actor, Position place, Maze const& maze) {
    Position const gap = gap_between(actor.position, place, maze);
    Tile const step = offset(actor.heading);
    return gap.x * step.x + gap.y * step.y > 0;
}

bool is_lit(Tile tile, State const& state, Maze const& maze, Tile from, int longest) {
    for (Direction const way : all_directions) {
        Tile lit = from;
        for (int left = stun_reach(state, maze, from, way, longest); left > 0; --left) {
            lit = maze.footing.wrapped_neighbour(lit, way);
            if (lit == tile) return true;
        }
    }
    return false;
}

/// Those that it lights, all four ways, and any that is just round a corner.
void stun_ghosts(State& state, Level const& level, Action const& action, Position from) {
    Maze const& maze = level.maze();
    auto const is_hit = [&](Tile tile) {
        return is_lit(tile, state, maze, tile_at(from), action.tiles);
    };
    for (Ghost& ghost : state.life.ghosts()) {
        if (!is_at_large(ghost)) continue;
        if (is_near(ghost, from, maze) || is_hit(ghost.tile()) ||
            std::ranges::any_of(BodyTiles{level, ghost}, is_hit))
            ghost.stun = std::max(ghost.stun, static_cast<std::uint8_t>(action.length));
    }
}

/// Those that are near and closing turn at once, unless a current or their own body is behind them.
void turn_ghosts_back(State& state, Level const& level, Position from, int tiles) {
    Maze const& maze = level.maze(state);
    for (Ghost& ghost : state.life.ghosts()) {
        Direction const back = opposite(ghost.heading);
        if (!is_at_large(ghost) || ghost.afraid || level.character(ghost).length > 0 ||
            way_between(ghost.position, from, maze) >= tiles * tile_units ||
            !heads_for(ghost, from, maze) || !maze.exits(tile_ahead(ghost, maze)).contains(back))
            continue;
        ghost.must_reverse = ghost.at_centre();
        if (!ghost.at_centre()) ghost.heading = back;
        if (is_steered(state.life, ghost)) note_own_turn(state.life.ghost_control);
    }
}

/// One that burns already lasts longer, up to a flare's full length, and frightens those within
/// reach that have formed again.
void light_flare(State& state, Level const& level, Action const& action, Position from) {
    Life& life = state.life;
    if (life.fright == 0) {
        start_fright(state, level, action.length);
        return;
    }
    life.fright = std::min(life.fright + action.length,
                           std::max({level.difficulty().fright, action.length, life.fright}));
    for (Ghost& ghost : life.ghosts()) {
        if (!ghost.afraid &&
            (action.tiles == 0 ||
             way_between(ghost.position, from, level.maze()) <= action.tiles * tile_units))
            react(ghost, Cue::power_dot, life, level);
    }
}

Units gap_to_danger(Life const& life, Level const& level, Tile tile) {
    Units gap = std::numeric_limits<Units>::max();
    auto const measure = [&](Position danger) {
        gap = std::min(gap, way_between(centre_of(tile), danger, level.maze()));
    };
    for (Ghost const& ghost : life.ghosts()) {
        if (!ghost.is_deadly() || !is_at_large(ghost)) continue;
        measure(ghost.position);
        for (Tile const piece : BodyTiles{level, ghost}) measure(centre_of(piece));
    }
    return gap;
}

bool drill(State const& state, Level const& level, Player& submarine, int thickness) {
    std::optional<Tile> const landing = drill_landing(state, level, submarine, thickness);
    if (!landing) return false;
    // It keeps moving, since to stand still there would be the death of it.
    DirectionSet const exits = level.lanes(state).exits(*landing);
    if (!exits.contains(submarine.heading)) submarine.heading = exits[0];
    submarine.position = centre_of(*landing);
    static_cast<TurnBuffer&>(submarine) = {};
    submarine.gain = 0;
    return true;
}

} // namespace

int stun_reach(State const& state, Maze const& maze, Tile from, Direction way, int longest) {
    int reach = 0;
    for (; reach < longest && maze.adjoins(from, way); ++reach) {
        from = maze.footing.wrapped_neighbour(from, way);
        if (maze.map.cells[from] == Cell::gate && state.keys_left > 0) break;
    }
    return reach;
}

std::optional<Tile> drill_landing(State const& state, Level const& level, Player const& submarine,
                                  int thickness) {
    Board const& board = level.board(state);
    Grid<Cell> const& cells = board.maze.map.cells;
    Tile const start = submarine.tile();
    std::optional<Tile> best;
    for (Direction const way : all_directions) {
        int walls = 0;
        while (walls < thickness && cells.holds(start + offset(way, walls + 1), Cell::wall))
            ++walls;
        Tile const landing = start + offset(way, walls + 1);
        if (walls == 0 || !board.maze.is_walkable(landing) || !board.connects(start, landing) ||
            board.maze.exits(landing).empty() || is_whirlpool(cells[landing]) ||
            cells[landing] == Cell::exit)
            continue;
        if (!best ||
            gap_to_danger(state.life, level, landing) > gap_to_danger(state.life, level, *best))
            best = landing;
    }
    return best;
}

bool is_in_wake(State const& state, Level const& level, Ghost const& ghost) {
    Maze const& maze = level.maze();
    for (int index = 0; index < submarine_count(state); ++index) {
        Player const& submarine = state.life.submarine(index);
        if (way_between(ghost.position, submarine.position, maze) <
                level.gear().traits().wake_tiles * tile_units &&
            submarine.disabled == 0 &&
            heads_for({submarine.position, opposite(submarine.heading)}, ghost.position, maze))
            return true;
    }
    return false;
}

bool take_effect(State& state, Level const& level, Action const& action, Player& submarine) {
    Life& life = state.life;
    switch (action.does) {
    case FittingEffect::stun: stun_ghosts(state, level, action, submarine.position); break;
    case FittingEffect::ink:
        life.ink = {submarine.tile(), action.length};
        turn_ghosts_back(state, level, submarine.position, action.tiles);
        break;
    case FittingEffect::decoy: life.decoy = {submarine.tile(), action.length}; break;
    case FittingEffect::dash:
        submarine.dash = std::max(submarine.dash, static_cast<std::uint8_t>(action.length));
        break;
    case FittingEffect::flare: light_flare(state, level, action, submarine.position); break;
    case FittingEffect::drill:
        if (!drill(state, level, submarine, action.tiles)) return false;
        break;
    case FittingEffect::hold: life.sonar = std::max(life.sonar, action.length); break;
    case FittingEffect::charge: add_charge(life, level, Lamp::step_size); break;
    }
    submarine.shield = std::max(submarine.shield, static_cast<std::uint8_t>(action.shield));
    return true;
}

} // namespace ghostreef
