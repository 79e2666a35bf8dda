#include "ghostreef/pilot/voting/voters.hpp"

#include "ghostreef/game/goal.hpp"
#include "progress.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

namespace ghostreef {
namespace {

constexpr int half_care_tiles = 16;
constexpr int deadly_ghost_in_dots = 2;
constexpr int hunted_ghost_in_dots = 40;
constexpr int fear_tiles = 12;
constexpr int held_fear_tiles = 3;
constexpr Ticks fright_ending = 20; ///< With less left, a frightened ghost counts as deadly.

/// What a dot offers from each distance. It is at most half of what eating it brings, so that no
/// crowd of dots is better to stand near than to eat. One out of reach offers nothing.
constexpr auto care_by_distance = [] {
    std::array<std::int32_t, no_way + 1> care{};
    for (int tiles = 0; tiles < max_walkable; ++tiles) {
        care[tiles] =
            static_cast<std::int32_t>(dot_worth / 2 * half_care_tiles / (half_care_tiles + tiles));
    }
    return care;
}();

/// More than any dots vote, or a pilot would shy from the pearl that opens a far shaft.
constexpr int open_shaft_in_dots = 1;

/// The player's steps from one tile to each.
using StepsByTile = std::span<std::uint16_t const>;

/// The dot that cares most counts as much as all of them together. In a plain sum, dots on three
/// sides can hold the player at a junction for ever, since each way out displeases two thirds.
/// Those vote that are in both sets.
Worth dots_vote(DotSet const& dots, DotSet const& wanted, Maze const& maze, StepsByTile steps) {
    Worth sum = 0;
    int count = 0;
    int nearest = no_way;
    for (std::size_t index = 0; index * 64 < steps.size(); ++index) {
        StepsByTile const row = steps.subspan(index * 64);
        std::uint64_t word = dots.words()[index] & wanted.words()[index];
        for (; word != 0; word &= word - 1, ++count) {
            int const tiles = row[static_cast<unsigned>(std::countr_zero(word))];
            sum += care_by_distance[tiles];
            nearest = std::min(nearest, tiles);
        }
    }
    if (nearest == no_way) return 0;
    Worth const strongest = care_by_distance[nearest];
    if (!maze.has_currents && maze.whirlpools.empty()) return strongest + sum / count;

    // Here one step can put the crowd much further off, so it counts for less than a step does.
    Worth const a_step_on = care_by_distance[nearest + 1];
    return 2 * a_step_on + 2 * (strongest - a_step_on) * (sum / count) / strongest;
}

/// Of something that is gone after `time_left`, and so is silent if the player cannot get there by
/// then.
Worth fleeting_vote(Level const& level, StepsByTile steps, Tile place, Ticks time_left) {
    int const tiles = steps[level.maze().number(place)];
    bool const in_reach = tiles * tile_units < time_left * level.difficulty().player_speed;
    return in_reach ? care_by_distance[tiles] : 0;
}

/// By the steps that the ghost needs to get there, so one that has just gone by is no worry. One
/// that cannot move is as many steps further off as it misses. Held by a sonar, it is still deadly.
Worth deadly_ghost_vote(State const& state, Level const& level, Distances& distances, Tile tile,
                        Ghost const& ghost) {
    Maze const& maze = level.maze();
    int steps = 0;
    if (ghost.house_state != HouseState::roaming) {
        if (ghost.house_state != HouseState::leaving || !maze.house) return 0;
        steps = 1 + distances.ghost_steps(maze.number(maze.house->doorstep.first),
                                          opposite(maze.house->inward), maze.number(tile));
    } else if (ghost.tile() != tile) {
        steps = distances.ghost_steps(maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                                      maze.number(tile));
    }
    steps += ghost.stun * level.difficulty().ghost_speed / tile_units;
    if (state.life.sonar > 0) {
        steps += state.life.sonar * level.difficulty().ghost_speed / tile_units;
        if (ghost.house_state == HouseState::roaming) {
            int const gap =
                distances.player_steps_from(maze.number(tile))[maze.number(ghost.tile())];
            steps = std::min(steps, gap * fear_tiles / held_fear_tiles);
        }
    }
    int const nearness = std::max(fear_tiles - steps, 0);
    return deadly_ghost_in_dots * dot_worth * nearness * nearness / (fear_tiles * fear_tiles);
}

Tile place_to_bite(Level const& level, Ghost const& ghost) {
    if (ghost.body.laid == 0) return ghost.tile();
    BodyTiles const body{level, ghost};
    return body.empty() ? ghost.tile() : body.tail();
}

/// Two who chase one ghost end up in single file. But where ghosts are the goal, it cannot wait.
bool is_partners_prize(State const& state, Level const& level, Ghost const& ghost) {
    Life const& life = state.life;
    if (!state.has_mate() || life.mate.disabled > 0 || goal_is_ghosts(level)) return false;
    return squared_distance(ghost.tile(), life.mate.tile()) <=
           squared_distance(ghost.tile(), life.player.tile());
}

} // namespace

Opinion opinion_of(State const& state, Level const& level, DistanceCache& cache, Tile tile) {
    Life const& life = state.life;
    Distances& distances = cache.distances(state, level);
    StepsByTile const steps = distances.player_steps_from(level.maze().number(tile));
    Opinion opinion{.dots = dots_vote(state.dots, cache.wanted(level), level.maze(), steps)};
    if (opinion.dots == 0 && goal_is_ghosts(level)) {
        // It waits where the power dots will come back.
        opinion.dots = dots_vote(cache.power_dots(level), cache.wanted(level), level.maze(), steps);
    }
    if (shafts_are_open(state, level.maze())) {
        // While gates shut them all off, the keys and dots keep their vote.
        Worth const leave =
            dots_vote(cache.shafts(level), cache.shafts(level), level.maze(), steps);
        if (leave > 0) opinion.dots = leave + open_shaft_in_dots * dot_worth;
    }
    if (life.bonus > 0) {
        opinion.prizes += prize_in_dots(level.difficulty().bonus_points) *
                          fleeting_vote(level, steps, level.maze().bonus.first, life.bonus);
    }
    if (life.mate.disabled > 0)
        opinion.rescue = fleeting_vote(level, steps, life.mate.tile(), life.mate.disabled);
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        if (!ghost.afraid || life.fright < fright_ending) {
            opinion.fear += deadly_ghost_vote(state, level, distances, tile, ghost);
        } else if (ghost.house_state == HouseState::roaming &&
                   !is_partners_prize(state, level, ghost)) {
            int const prize = goal_is_ghosts(level)
                                  ? hunted_ghost_in_dots
                                  : prize_in_dots(level.rules().points.ghosts.front());
            opinion.prizes +=
                prize * fleeting_vote(level, steps, place_to_bite(level, ghost), life.fright);
        }
    }
    return opinion;
}

std::array<int, 4> pull_at(State const& state, Level const& level, DistanceCache& cache,
                           Tile tile) {
    Maze const& maze = level.maze(state);
    Worth const here = opinion_of(state, level, cache, tile).total();
    std::array<Worth, 4> gains{};
    Worth strongest = 1;
    for (Direction const exit : all_directions) {
        if (!maze.exits(tile).contains(exit)) continue;
        Worth const gain =
            opinion_of(state, level, cache, maze.neighbour(tile, exit)).total() - here;
        gains[index_of(exit)] = gain;
        strongest = std::max(strongest, std::abs(gain));
    }
    std::array<int, 4> pull{};
    std::ranges::transform(gains, pull.begin(),
                           [&](Worth gain) { return static_cast<int>(100 * gain / strongest); });
    return pull;
}

Direction elect(State const& state, Level const& level, DistanceCache& cache) {
    Maze const& maze = level.lanes(state);
    Player const& player = state.life.player;
    Tile const next = tile_to_steer_from(player, level);
    Direction winner = player.heading;
    Worth best = std::numeric_limits<Worth>::min();
    for (Direction const exit : all_directions) {
        if (!maze.exits(next).contains(exit)) continue;
        Worth const worth = opinion_of(state, level, cache, maze.neighbour(next, exit)).total();
        if (worth > best) {
            best = worth;
            winner = exit;
        }
    }
    if (winner != opposite(player.heading) || player.at_centre()) return winner;
    // It turns back early only if the tile ahead is itself worse than the one behind.
    bool const too_soon =
        nears_whirlpool(player, maze) || opinion_of(state, level, cache, next).total() >= best;
    return too_soon ? player.heading : winner;
}

} // namespace ghostreef
