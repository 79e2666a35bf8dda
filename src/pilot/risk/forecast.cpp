#include "risk/forecast.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "risk/risk.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <bit>

namespace ghostreef {
namespace {

constexpr int strides_per_step = 4;

/// Slow, as time alone helps little against a wanderer: it takes a fork to get out of its way.
constexpr auto wanderer_risk = FadingRisk{/*percent=*/96};

} // namespace

int Forecast::make(State const& state, Level const& level, int beats) {
    random_ = state.random;
    row_size_ = level.maze().walkable_count();
    doubtful_.clear();
    partings_.assign(beats + 1, 0);
    int strides = 0;
    for (Ghost const& ghost : state.life.ghosts()) {
        odds_[ghost.slot].first_choice = beats;
        if (wanders(state, level, ghost)) strides += follow(ghost, state, level, beats);
        if (is_unsure_of(ghost, beats)) doubtful_.push_back(ghost.slot);
    }
    return strides / strides_per_step;
}

Worth Forecast::risk(int beat, int number) const {
    Worth risk = 0;
    for (int const slot : doubtful_) {
        auto const& [first_choice, walks] = odds_[slot];
        Walks const met = walks[beat * row_size_ + number];
        if (beat < first_choice || met == 0) continue;
        risk += wanderer_risk.after(beat - first_choice) * std::popcount(met) / all_walks;
    }
    return risk;
}

Walks Forecast::walks_through(int beat, int number) const {
    Walks met = 0;
    for (int const slot : doubtful_) {
        auto const& [first_choice, walks] = odds_[slot];
        if (beat >= first_choice) met |= walks[beat * row_size_ + number];
    }
    return met;
}

/// Returns how many strides of a beat that took.
int Forecast::follow(Ghost const& ghost, State const& state, Level const& level, int beats) {
    Odds& odds = odds_[ghost.slot];
    odds.walks.assign(beats * row_size_, 0);
    branches_.assign(1, {ghost, 0, all_walks});
    Aim const aim = aim_of(state, level, ghost);
    int strides = 0;
    for (int beat = 0; beat < beats; ++beat) {
        for (Branch& branch : branches_) {
            branch.distance = beat_length(level) * ghost_speed(state, level, branch.ghost);
        }
        // The list grows on the way.
        for (std::size_t index = 0; index < branches_.size(); ++index) {
            walk_on(index, level.maze(state), aim, beat);
        }
        if (branches_.size() > 1) odds.first_choice = std::min(odds.first_choice, beat);
        strides += static_cast<int>(branches_.size());
    }
    return strides;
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

/// Splits a branch's walks evenly among the exits. Chance says which exits get the odd ones.
void Forecast::share_out(Branch& branch, DirectionSet exits, Maze const& maze) {
    int const count = exits.size();
    int const own_exit = count > 1 ? random_.below(count) : 0;
    for (int others = count - 1; others > 0; --others) {
        Branch child = branch;
        child.walks /= others + 1;
        if (child.walks == 0) continue;
        child.ghost.heading = exits[(own_exit + others) % count];
        // Just off the centre, or it would choose there again.
        child.ghost.position = moved(child.ghost.position, child.ghost.heading, 1, maze);
        --child.distance;
        branch.walks -= child.walks;
        child.first_walk += branch.walks;
        branches_.push_back(child);
    }
    branch.ghost.heading = exits[own_exit];
}

/// With the tiles behind and ahead, so that the player cannot slip through between two beats.
void Forecast::mark(Branch const& branch, Tile start, Maze const& maze, int beat) {
    Walks const walks = ~Walks{0} >> (all_walks - branch.walks) << branch.first_walk;
    for (Tile const tile : {start, branch.ghost.tile(), tile_of_choice(branch.ghost, maze)}) {
        odds_[branch.ghost.slot].walks[beat * row_size_ + maze.number(tile)] |= walks;
    }
    partings_[beat + 1] |= Walks{1} << branch.first_walk;
}

} // namespace ghostreef
