#include "forecast.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "moves.hpp"
#include "risk.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Enough to cover every way through a ghost's next five or six junctions.
constexpr int all_futures = 64;
constexpr int walks_per_step = 4;

/// Slow, as time alone helps little against a wanderer: it takes a fork to get out of its way.
constexpr int wanderer_fading = 96;
constexpr auto wanderer_risk = FadingRisk{wanderer_fading};

} // namespace

int Forecast::make(State const& state, Level const& level, int beats) {
    dice_ = state.random;
    row_size_ = level.maze().walkable_count();
    doubtful_.clear();
    int walks = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        odds_[ghost.slot].first_choice = beats;
        if (wanders(state, level, ghost)) walks += follow(ghost, state, level, beats);
        if (is_unsure_of(ghost, beats)) doubtful_.push_back(ghost.slot);
    }
    return walks / walks_per_step;
}

Worth Forecast::risk(int beat, int number) const {
    Worth risk = 0;
    for (int const slot : doubtful_) {
        auto const& [first_choice, futures] = odds_[slot];
        if (beat < first_choice) continue;
        risk += wanderer_risk.after(beat - first_choice) * futures[beat * row_size_ + number] /
                all_futures;
    }
    return risk;
}

/// Returns how many walks of a beat that took.
int Forecast::follow(Ghost const& ghost, State const& state, Level const& level, int beats) {
    Odds& odds = odds_[ghost.slot];
    odds.futures.assign(beats * row_size_, 0);
    branches_.assign(1, {ghost, all_futures});
    Aim const aim = aim_of(state, level, ghost);
    int walks = 0;
    for (int beat = 0; beat < beats; ++beat) {
        for (Branch& branch : branches_) {
            branch.distance = beat_length(level) * ghost_speed(state, level, branch.ghost);
        }
        // The list grows on the way.
        for (std::size_t index = 0; index < branches_.size(); ++index) {
            walk_on(index, level.maze(state), aim, beat);
        }
        if (branches_.size() > 1) odds.first_choice = std::min(odds.first_choice, beat);
        walks += static_cast<int>(branches_.size());
    }
    return walks;
}

void Forecast::walk_on(std::size_t index, Maze const& maze, Aim const& aim, int beat) {
    Branch branch = branches_[index];
    Ghost& ghost = branch.ghost;
    Tile const start = ghost.tile();
    walk(ghost, branch.distance, maze, [&](Units distance_left) {
        branch.distance = distance_left;
        share_out(branch, allowed_exits(maze, aim, ghost.tile(), ghost.heading), maze);
        return true;
    });
    mark(branch, start, maze, beat);
    branches_[index] = branch;
}

/// Splits a branch's futures evenly among the exits. The dice say which exits get the odd ones.
void Forecast::share_out(Branch& branch, DirectionSet exits, Maze const& maze) {
    int const count = exits.size();
    int const own_exit = count > 1 ? dice_.below(count) : 0;
    for (int others = count - 1; others > 0; --others) {
        Branch twig = branch;
        twig.futures /= others + 1;
        if (twig.futures == 0) continue;
        twig.ghost.heading = exits[(own_exit + others) % count];
        // Just off the centre, or it would choose there again.
        twig.ghost.position = moved(twig.ghost.position, twig.ghost.heading, 1, maze);
        --twig.distance;
        branch.futures -= twig.futures;
        branches_.push_back(twig);
    }
    branch.ghost.heading = exits[own_exit];
}

/// With the tiles behind and ahead, so that the player cannot slip through between two beats.
void Forecast::mark(Branch const& branch, Tile start, Maze const& maze, int beat) {
    auto const add_to = [&](Tile tile) {
        std::uint8_t& futures =
            odds_[branch.ghost.slot].futures[beat * row_size_ + maze.number(tile)];
        futures = static_cast<std::uint8_t>(futures + branch.futures);
    };
    Tile const here = branch.ghost.tile();
    Tile const ahead = tile_of_choice(branch.ghost, maze);
    add_to(here);
    if (start != here) add_to(start);
    if (ahead != here) add_to(ahead);
}

} // namespace ghostreef
