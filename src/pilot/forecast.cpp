#include "forecast.hpp"

#include "moves.hpp"
#include "risk.hpp"

#include <algorithm>

namespace ghostreef {
namespace {

/// Enough to cover every way through his next five or six junctions.
constexpr int all_futures = 64;
constexpr int walks_per_step = 4;

/// Slow, as time alone helps little against him: it takes a fork to get out of his way.
constexpr int friendy_fading = 96;
constexpr auto friendy_risk = FadingRisk{friendy_fading};

} // namespace

int FriendyForecast::make(State const& state, Level const& level, int beats) {
    first_choice_ = beats;
    if (!level.plays(GhostName::friendy) || state.life.anger > 0) return 0;

    dice_ = state.random;
    row_size_ = level.maze().walkable_count();
    futures_.assign(beats * row_size_, 0);
    walks_.assign(1, {state.life.ghosts().back(), all_futures});
    int walked = 0;
    for (int beat = 0; beat < beats; ++beat) {
        for (Walk& walk : walks_) {
            walk.distance = beat_length(level) * ghost_speed(state, level, walk.ghost);
        }
        // The list grows on the way.
        for (std::size_t index = 0; index < walks_.size(); ++index) {
            walk_on(index, level.maze(), beat);
        }
        if (walks_.size() > 1) first_choice_ = std::min(first_choice_, beat);
        walked += static_cast<int>(walks_.size());
    }
    return walked / walks_per_step;
}

Worth FriendyForecast::risk(int beat, int number) const {
    if (beat < first_choice_) return 0;
    return friendy_risk.after(beat - first_choice_) * futures_[beat * row_size_ + number] /
           all_futures;
}

void FriendyForecast::walk_on(std::size_t index, Maze const& maze, int beat) {
    Tile const start = walks_[index].ghost.tile();
    while (walks_[index].distance > 0) {
        if (Ghost const ghost = walks_[index].ghost;
            ghost.at_centre() && !walks_[index].has_chosen) {
            share_out(index, maze.onward_exits(ghost.tile(), ghost.heading));
        }
        Walk& walk = walks_[index];
        walk.has_chosen = false;
        walk.distance = advance(walk.ghost, walk.distance, maze);
    }
    mark(walks_[index], start, maze, beat);
}

/// Splits a walk's futures evenly among the exits. The dice say which exits get the odd ones.
void FriendyForecast::share_out(std::size_t index, DirectionSet exits) {
    int const count = exits.size();
    int const own_exit = count > 1 ? dice_.below(count) : 0;
    for (int others = count - 1; others > 0; --others) {
        Walk branch = walks_[index];
        branch.futures /= others + 1;
        if (branch.futures == 0) continue;
        branch.ghost.heading = exits[(own_exit + others) % count];
        branch.has_chosen = true;
        walks_[index].futures -= branch.futures;
        walks_.push_back(branch);
    }
    walks_[index].ghost.heading = exits[own_exit];
}

/// With the tiles behind and ahead of him, so that the player cannot slip through between two
/// beats.
void FriendyForecast::mark(Walk const& walk, Tile start, Maze const& maze, int beat) {
    auto const add_to = [&](Tile tile) {
        std::uint8_t& futures = futures_[beat * row_size_ + maze.number(tile)];
        futures = static_cast<std::uint8_t>(futures + walk.futures);
    };
    Tile const here = walk.ghost.tile();
    Tile const ahead = tile_of_choice(walk.ghost, maze);
    add_to(here);
    if (start != here) add_to(start);
    if (ahead != here) add_to(ahead);
}

} // namespace ghostreef
