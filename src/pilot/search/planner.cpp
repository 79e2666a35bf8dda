#include "search/planner.hpp"

#include "ghostreef/game/ghost_walk.hpp"
#include "progress.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int beats_per_check = 2;
constexpr int beats_per_search = 4;

/// A check that finds this much more risk than was chosen turns into a search.
constexpr int alarm_in_dots = 200;

/// Whether the next tick shows a wanderer's turn, or where a bait lies.
bool chance_acts_now(State const& state, Level const& level) {
    Maze const& maze = level.maze(state);
    return std::ranges::any_of(state.life.ghosts(), [&](Ghost const& ghost) {
        if (ghost.mood == 1) return true;
        return wanders(state, level, ghost) &&
               distance_to_choice(ghost) < ghost_speed(state, level, ghost) &&
               maze.onward_exits(tile_of_choice(ghost, maze), ghost.heading).size() > 1;
    });
}

} // namespace

Direction Planner::next_move(State const& state, Level const& level, DistanceCache& cache,
                             int budget) {
    int const mark = progress_mark(state, level);
    hunger_ = std::exchange(progress_, mark) == mark ? hunger_ + 1 : 0;
    steps_used_ = 0;

    bool const has_plan = !plan_.moves.empty();
    bool const is_due = beats_since_check_ >= beats_per_check || has_news_;
    if (!has_plan || (beat_age_ == 0 && is_due)) start_search(state, level);
    has_news_ = has_news_ || chance_acts_now(state, level);
    if (searching_) steps_used_ += look_ahead_.think(level, cache, budget - steps_used_);
    if (!has_plan) {
        // There is no move to make meanwhile, so one tick's thought has to do.
        adopt_best_plan();
        beat_age_ = 0;
    }

    Direction const move = plan_.moves.empty() ? elect(state, level, cache) : plan_.moves.front();
    if (++beat_age_ == beat_length(level)) end_beat();
    return move;
}

void Planner::forget() {
    plan_ = {};
    hunger_ = 0;
}

void Planner::start_search(State const& state, Level const& level) {
    Question question{state, hunger_, plan_.moves};
    question.start.random = {dice_.next()};
    if (!plan_.moves.empty() && beats_since_search_ < beats_per_search) {
        question.accepted_risk = chosen_risk_ + alarm_in_dots * dot_worth;
    }
    steps_used_ = look_ahead_.start(std::move(question), level);
    searching_ = true;
    has_news_ = false;
}

void Planner::adopt_best_plan() {
    plan_ = look_ahead_.best_plan();
    searching_ = false;
    beats_since_check_ = 0;
    if (look_ahead_.looked_around()) {
        beats_since_search_ = 0;
        chosen_risk_ = plan_.risk;
    }
}

void Planner::end_beat() {
    if (searching_) adopt_best_plan();
    beat_age_ = 0;
    ++beats_since_check_;
    ++beats_since_search_;
    if (plan_.moves.empty()) return;
    plan_.moves.erase(plan_.moves.begin());
    plan_.tiles.erase(plan_.tiles.begin());
}

} // namespace ghostreef
