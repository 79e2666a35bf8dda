#include "support/invariants.hpp"

#include "ghostreef/game/crew.hpp"
#include "ghostreef/game/goal.hpp"
#include "ghostreef/game/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string_view>
#include <utility>

namespace ghostreef {
namespace {

/// What is wrong, or empty.
using Breach = std::string_view;

bool is_on_map(Position at, Maze const& maze) {
    return at.x >= -half_tile && at.y >= -half_tile && maze.map.cells.contains(tile_at(at));
}

Breach corridor_breach(Actor actor, State const& state, Maze const& maze, bool has_keel = false) {
    Grid<Cell> const& cells = maze.map.cells;
    auto const is_open = [&](Tile tile) {
        return maze.is_walkable(tile) && (cells[tile] != Cell::gate || state.keys_left == 0);
    };
    Position const at = actor.position;
    if (!is_on_map(at, maze)) return "is off the map";
    Tile const tile = actor.tile();
    if (!is_open(tile)) return "is in a wall";
    Position const off{at.x - tile.x * tile_units, at.y - tile.y * tile_units};
    if (off == Position{}) return {};
    if ((is_horizontal(actor.heading) ? off.y : off.x) != 0) return "is off the centre line";
    Direction const forwards = off.x != 0 ? Direction::right : Direction::down;
    Direction const leaning = off.x + off.y > 0 ? forwards : opposite(forwards);
    Tile const other = cells.wrapped_neighbour(tile, leaning);
    if (other == tile || !is_open(other)) return "is walking into a wall";
    if (has_keel) return {};
    Direction const back = opposite(actor.heading);
    return flow_of(cells[tile]) == back || flow_of(cells[other]) == back ? "goes against a current"
                                                                         : Breach{};
}

Breach ghost_breach(Ghost const& ghost, State const& state, Level const& level) {
    Life const& life = state.life;
    Maze const& maze = level.maze();
    bool const frightened = ghost.mode == GhostMode::frightened;
    bool const eaten = ghost.mode == GhostMode::eaten;
    if (ghost.afraid && life.fright == 0) return "is afraid with no fright left";
    if (ghost.mode != GhostMode::house && ghost.afraid != frightened)
        return "is afraid in the wrong mode";
    if (!level.character(ghost).fears_flare && (ghost.afraid || eaten)) return "is not fearless";
    if (ghost.house_state == HouseState::roaming || ghost.house_state == HouseState::resting) {
        if (ghost.mode == GhostMode::house) return "is in house mode in the corridors";
        return corridor_breach(ghost, state, maze);
    }
    if (ghost.mode !=
        (ghost.house_state == HouseState::entering ? GhostMode::eaten : GhostMode::house)) {
        return "is at large in the house";
    }
    if (!is_on_map(ghost.position, maze)) return "is off the map";
    return maze.map.cells[ghost.tile()] == Cell::wall ? "is in a wall of the house" : Breach{};
}

Breach dots_breach(State const& state, Maze const& maze) {
    int dots = 0;
    for (std::uint64_t const word : state.dots.words()) {
        if (word != 0) dots += std::popcount(word);
    }
    int keys = 0;
    // Counting by tiles is slow, and needed only while something other than a dot is left.
    if (dots != state.dots_left || state.keys_left != 0) {
        for (Tile const tile : maze.walkable) {
            if (!state.dots.contains(maze.number(tile))) continue;
            keys += int{maze.map.cells[tile] == Cell::key};
            dots -= int{maze.map.cells[tile] == Cell::key || maze.map.cells[tile] == Cell::sonar};
        }
    }
    if (dots != state.dots_left || dots > maze.dots) return "the dots are miscounted";
    if (keys != state.keys_left) return "the keys are miscounted";
    int const target = goal_target(maze);
    if (state.goal_progress > target) return "the goal is overshot";
    bool is_met = target == 0 ? dots == 0 : state.goal_progress == target;
    if (maze.map.goal.kind == Goal::Kind::exit) {
        is_met = false;
        for (int index = 0; index < submarine_count(state); ++index) {
            Player const& submarine = state.life.submarine(index);
            is_met = is_met ||
                     (submarine.disabled == 0 && maze.map.cells[submarine.tile()] == Cell::exit &&
                      100 * (maze.dots - dots) >= maze.dots * maze.map.goal.count);
        }
    }
    if (is_met != (state.phase == Phase::cleared)) return "cleared and the goal disagree";
    return {};
}

Breach seats_breach(State const& state) {
    Life const& life = state.life;
    if (state.seating != Seating::crew && (life.mate != Player{} || life.player.disabled != 0))
        return "a crew's fields are in use";
    if (state.seating != Seating::hunt) {
        if (life.ghost_control != GhostControl{}) return "a hunter's fields are in use";
        bool const both_down = life.player.disabled > 0 && life.mate.disabled > 0;
        return both_down && state.phase == Phase::play ? "both are down in play" : Breach{};
    }
    auto const steered = [&](Ghost const& ghost) { return is_steered(life, ghost); };
    if (std::ranges::any_of(life.ghosts(), can_be_steered) !=
        std::ranges::any_of(life.ghosts(), steered))
        return "the hunter has no ghost, though one is free";
    return {};
}

std::string check_snapshot(State const& state, Level const& level) {
    Maze const& maze = level.maze();
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        Breach const breach = corridor_breach(state.life.submarine(seat), state, maze,
                                              level.gear().traits().swims_upstream);
        if (!breach.empty()) return fmt::format("the {} {}", seat == 0 ? "player" : "mate", breach);
    }
    if (Breach const breach = seats_breach(state); !breach.empty()) return std::string{breach};
    for (Ghost const& ghost : state.life.ghosts()) {
        if (Breach const breach = ghost_breach(ghost, state, level); !breach.empty()) {
            return fmt::format("{} {}", level.character(ghost).id, breach);
        }
    }
    bool const may_have_no_life = state.phase == Phase::dying || state.phase == Phase::game_over;
    if (state.lives < (may_have_no_life ? 0 : 1)) return "play goes on without a life";
    return std::string{dots_breach(state, maze)};
}

bool magnet_reaches(Tile from, Tile to, Level const& level) {
    Position const gap = gap_between(centre_of(from), centre_of(to), level.maze());
    return level.maze().map.cells[to] == Cell::dot && (gap.x == 0 || gap.y == 0) &&
           std::abs(gap.x + gap.y) <= level.gear().traits().magnet_tiles * tile_units;
}

Breach changed_dots_breach(State const& before, State const& state, Level const& level) {
    Maze const& maze = level.maze();
    DotSet expected = before.dots;
    bool const new_life = before.phase == Phase::dying && state.phase == Phase::ready;
    if (maze.map.goal.kind == Goal::Kind::ghosts && (new_life || before.life.power_dot_wait == 1)) {
        for (Tile const tile : maze.map.cells.find_all(Cell::power_dot))
            expected.insert(maze.number(tile));
        if (state.dots == expected) return {};
    }
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        int const tile = maze.number(state.life.submarine(seat).tile());
        // A flare may come back under one that is disabled, and stay.
        if (before.life.submarine(seat).disabled == 0) expected.erase(tile);
        for (Tile const near : maze.walkable) {
            if (!state.dots.contains(maze.number(near)) &&
                magnet_reaches(maze.walkable[tile], near, level))
                expected.erase(maze.number(near));
        }
    }
    if (state.dots != expected) return "a dot came back, or went away from the player";
    return {};
}

Breach ledger_breach(State const& before, State const& state, Level const& level) {
    Maze const& maze = level.maze();
    if (state.score < before.score) return "the score fell";
    bool const died = state.phase == Phase::dying && state.phase_age == 1;
    if (state.lives < before.lives - int{died}) return "a life was lost without a death";
    if (before.phase == Phase::cleared && state.phase == Phase::ready) {
        return state.dots_left == maze.dots ? Breach{} : "a new level lacks dots";
    }
    if (state.goal_progress < before.goal_progress) return "progress was lost";
    return state.dots == before.dots ? Breach{} : changed_dots_breach(before, state, level);
}

Breach pause_breach(State const& before, State const& state) {
    if (state.phase != before.phase || state.phase_age <= 1) return {};
    Life expected = before.life;
    expected.player.early_press = state.life.player.early_press;
    expected.mate.early_press = state.life.mate.early_press;
    if (state.seating == Seating::hunt) {
        // A hunter may swap, and so spare a ghost its turn for a new wave.
        expected.ghost_control = state.life.ghost_control;
        if (auto const slot = expected.ghost_control.slot)
            expected.ghost_slots[*slot].must_reverse = state.life.ghost_slots[*slot].must_reverse;
    }
    return state.life == expected ? Breach{} : "something moved or a timer ran in a pause";
}

Units distance_moved(Actor before, Actor after, Maze const& maze) {
    auto const way = [&maze](Position from, Position to) {
        Position const gap = gap_between(from, to, maze);
        return std::abs(gap.x) + std::abs(gap.y);
    };
    Units least = way(before.position, after.position);
    for (auto const& [one, other] : maze.whirlpools) {
        for (auto const& [in, out] : {std::pair{one, other}, std::pair{other, one}}) {
            least = std::min(least, way(before.position, centre_of(in)) +
                                        way(centre_of(out), after.position));
        }
    }
    return least;
}

bool should_be_leaving(Ghost const& ghost, State const& state, Level const& level) {
    return ghost.mode == GhostMode::house &&
           state.dots_left <= level.spawn(ghost).release.dots_left.value_or(max_walkable);
}

/// Far more than any honest way home or any queue at the door takes, while no dot is eaten.
Ticks longest_delay(Ghost const& ghost, Level const& level) {
    Maze const& maze = level.maze();
    Units const across = (maze.width() + maze.height()) * tile_units;
    if (ghost.mode == GhostMode::eaten) {
        return (4 * maze.walkable_count() * tile_units + across) /
               level.rules().ghosts.homing_speed;
    }
    return std::max(3, static_cast<int>(level.spawns().size()) - 1) * level.patience() +
           max_ghosts * across / level.rules().house.speed;
}

} // namespace

std::string InvariantChecker::check(State const& state, Level const& level) {
    std::string broken = check_snapshot(state, level);
    if (before_ && before_->diver != state.diver) before_.reset();
    if (broken.empty() && before_) broken = ledger_breach(*before_, state, level);
    if (broken.empty() && before_) broken = check_progress(*before_, state, level);
    before_ = state;
    return broken.empty() ? broken : fmt::format("tick {}: {}", state.tick, broken);
}

std::string InvariantChecker::check_progress(State const& before, State const& state,
                                             Level const& level) {
    if (state.phase == Phase::ready) delays_ = {};
    if (state.phase != Phase::play) return std::string{pause_breach(before, state)};
    Maze const& maze = level.maze();
    Units const longest_move = maze.has_currents || level.gear().traits().turn_gain > 0
                                   ? max_player_move
                                   : max_speed + max_late_turn;
    for (int seat = 0; seat < submarine_count(state); ++seat) {
        Player const& was = before.life.submarine(seat);
        Units const way = distance_moved(was, state.life.submarine(seat), maze);
        Fitting const* const tool = level.gear().tool();
        bool const has_drilled = tool != nullptr && tool->id == "drill" &&
                                 state.life.submarine(seat).shield >= was.shield &&
                                 was.disabled == 0 &&
                                 state.life.lamp.charge != before.life.lamp.charge;
        if (has_drilled) continue;
        if (way > (was.disabled > 0 ? 0 : longest_move)) return "the player jumped";
    }
    // A fitting may hold or stun them after they have moved.
    if (state.life.sonar > before.life.sonar && !level.gear().empty()) return {};
    if (state.life.sonar > 0) {
        bool const stand_still = std::ranges::equal(before.life.ghosts(), state.life.ghosts(), {},
                                                    &Ghost::position, &Ghost::position);
        return stand_still ? "" : "a ghost moves though the sonar holds it";
    }
    return check_ghosts_progress(before, state, level);
}

std::string InvariantChecker::check_ghosts_progress(State const& before, State const& state,
                                                    Level const& level) {
    Maze const& maze = level.maze();
    Units const fastest = maze.has_currents ? on_current(max_homing_speed) : max_homing_speed;
    for (int i = 0; i < state.life.ghost_count; ++i) {
        Ghost const& was = before.life.ghost_slots[i];
        Ghost const& ghost = state.life.ghost_slots[i];
        bool const seated =
            ghost.house_state == HouseState::waiting || ghost.house_state == HouseState::called;
        bool const resting = ghost.house_state == HouseState::resting;
        bool const delayed =
            !resting && (ghost.mode == GhostMode::eaten || should_be_leaving(ghost, state, level));
        bool const afresh = ghost.mode != was.mode || state.dots_left != before.dots_left;
        delays_[i] = delayed && !afresh ? delays_[i] + 1 : 0;

        Breach breach;
        if (distance_moved(was, ghost, maze) > fastest) breach = "jumped";
        if (ghost == was && !seated && !resting && ghost.stun == 0) breach = "stands still";
        bool const is_newly_stunned = ghost.stun > was.stun && !level.is_plain();
        if (ghost.stun > 0 && !is_newly_stunned && ghost.position != was.position)
            breach = "moves while stunned";
        if (delayed && delays_[i] > longest_delay(ghost, level)) breach = "never gets through";
        if (!breach.empty()) return fmt::format("{} {}", level.character(ghost).id, breach);
    }
    return {};
}

} // namespace ghostreef
