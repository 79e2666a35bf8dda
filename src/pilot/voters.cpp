#include "ghostreef/pilot/voters.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

namespace ghostreef {
namespace {

constexpr int half_care_tiles = 16;
constexpr int deadly_ghost_in_dots = 2;
constexpr int fear_tiles = 12;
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

/// The player's steps from one tile to each.
using StepsByTile = std::span<std::uint16_t const>;

/// The dot that cares most counts as much as all of them together. In a plain sum, dots on three
/// sides can hold the player at a junction for ever, since each way out displeases two thirds.
Worth dots_vote(State const& state, StepsByTile steps) {
    Worth sum = 0;
    Worth loudest = 0;
    int first = 0;
    for (std::uint64_t word : state.dots.words().first((steps.size() + 63) / 64)) {
        for (; word != 0; word &= word - 1) {
            int const dot = first + std::countr_zero(word);
            Worth const care = care_by_distance[steps[dot]];
            sum += care;
            loudest = std::max(loudest, care);
        }
        first += 64;
    }
    return loudest + sum / std::max(state.dots_left, 1);
}

/// Of something that is gone after `time_left`, and so is silent if the player cannot get there by
/// then.
Worth fleeting_vote(Level const& level, StepsByTile steps, Tile place, Ticks time_left) {
    int const tiles = steps[level.maze().number(place)];
    bool const in_reach = tiles * tile_units < time_left * level.difficulty().player_speed;
    return in_reach ? care_by_distance[tiles] : 0;
}

/// By the steps that the ghost needs to get there, so one that has just gone by is no worry.
Worth deadly_ghost_vote(Level const& level, Distances& distances, Tile tile, Ghost const& ghost) {
    Maze const& maze = level.maze();
    int steps = 0;
    if (ghost.errand != Errand::roaming) {
        if (ghost.errand != Errand::leaving || !maze.house) return 0;
        steps = 1 + distances.ghost_steps(maze.number(maze.house->doorstep.first),
                                          opposite(maze.house->inward), maze.number(tile));
    } else if (ghost.tile() != tile) {
        steps = distances.ghost_steps(maze.number(tile_of_choice(ghost, maze)), ghost.heading,
                                      maze.number(tile));
    }
    int const nearness = std::max(fear_tiles - steps, 0);
    return deadly_ghost_in_dots * dot_worth * nearness * nearness / (fear_tiles * fear_tiles);
}

} // namespace

Opinion opinion_of(State const& state, Level const& level, Distances& distances, Tile tile) {
    Life const& life = state.life;
    StepsByTile const steps = distances.player_steps_from(level.maze().number(tile));
    Opinion opinion{.dots = dots_vote(state, steps)};
    if (life.bonus > 0) {
        opinion.prizes += prize_in_dots(level.difficulty().bonus_points) *
                          fleeting_vote(level, steps, level.maze().bonus.first, life.bonus);
    }
    for (Ghost const& ghost : life.ghosts()) {
        if (ghost.mode == GhostMode::eaten) continue;
        if (!ghost.afraid || life.fright < fright_ending) {
            opinion.fear += deadly_ghost_vote(level, distances, tile, ghost);
        } else if (ghost.errand == Errand::roaming) {
            opinion.prizes += prize_in_dots(level.rules().points.ghosts.front()) *
                              fleeting_vote(level, steps, ghost.tile(), life.fright);
        }
    }
    return opinion;
}

std::array<int, 4> pull_at(State const& state, Level const& level, Distances& distances,
                           Tile tile) {
    Maze const& maze = level.maze();
    Worth const here = opinion_of(state, level, distances, tile).total();
    std::array<Worth, 4> gains{};
    Worth strongest = 1;
    for (Direction const exit : all_directions) {
        if (!maze.exits(tile).contains(exit)) continue;
        Worth const gain =
            opinion_of(state, level, distances, maze.neighbour(tile, exit)).total() - here;
        gains[index_of(exit)] = gain;
        strongest = std::max(strongest, std::abs(gain));
    }
    std::array<int, 4> pull{};
    std::ranges::transform(gains, pull.begin(),
                           [&](Worth gain) { return static_cast<int>(100 * gain / strongest); });
    return pull;
}

Direction elect(State const& state, Level const& level, Distances& distances) {
    Maze const& maze = level.maze();
    Player const& player = state.life.player;
    Tile const next = tile_of_choice(player, maze);
    Direction winner = player.heading;
    Worth best = std::numeric_limits<Worth>::min();
    for (Direction const exit : all_directions) {
        if (!maze.exits(next).contains(exit)) continue;
        Worth const worth = opinion_of(state, level, distances, maze.neighbour(next, exit)).total();
        if (worth > best) {
            best = worth;
            winner = exit;
        }
    }
    // It turns back early only if the tile ahead is itself worse than the one behind.
    bool const too_soon = winner == opposite(player.heading) && !player.at_centre() &&
                          opinion_of(state, level, distances, next).total() >= best;
    return too_soon ? player.heading : winner;
}

} // namespace ghostreef
