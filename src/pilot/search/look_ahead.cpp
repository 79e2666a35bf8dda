#include "search/look_ahead.hpp"

#include "risk/risk.hpp"
#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int least_sweeps = 12;
constexpr int most_nodes = 3000;

/// What a detour may cost if it saves every future. It is far more than one life, because a line's
/// own risk overrates the dangers that can be dodged.
constexpr int escape_in_lives = 30;

/// Each further sweep that finds nothing safer makes this much more risk acceptable.
constexpr int tolerance_in_dots = 60;

constexpr int dot_votes_per_step = 32;

/// Its ticks, its copy of the state, and the dots' votes at its end.
int steps_per_move(State const& state, Level const& level) {
    return beat_length(level) + 1 + state.dots_left / dot_votes_per_step;
}

} // namespace

int LookAhead::start(SearchRequest request, Level const& level) {
    request_ = std::move(request);
    stage_ = Stage::sweeps;
    doubted_plan_.reset();
    start_sweeps(request_.old_moves.empty() ? 0 : 1);
    return evaluator_.prepare(request_.start, level, request_.stalled_ticks, request_.foresight);
}

int LookAhead::think(Level const& level, DistanceCache& cache, int budget) {
    int used = 0;
    if (stage_ == Stage::sweeps) {
        used += sweep(level, cache, budget);
        if (is_satisfied()) start_escapes(level);
    }
    if (stage_ == Stage::escapes) {
        int const move_steps = beat_length(level) + 1;
        used += move_steps * escapes_.think(evaluator_, level, (budget - used) / move_steps);
        if (escapes_.is_done()) start_detour();
    }
    if (stage_ == Stage::detour) used += sweep(level, cache, budget - used);
    return used;
}

Plan LookAhead::best_plan() const {
    bool const detour_loses =
        doubted_plan_ && (best_ == 0 || final_value(nodes_[best_].line) <= value_to_beat_);
    return detour_loses ? *doubted_plan_ : swept_plan();
}

void LookAhead::start_sweeps(int settled_moves) {
    settled_moves_ = settled_moves;
    nodes_.clear();
    nodes_.reserve(most_nodes + all_directions.size());
    nodes_.push_back({{request_.start}});
    frontiers_.resize(horizon);
    for (Frontier& frontier : frontiers_) frontier.clear();
    on_old_line_ = 0;
    beat_ = 0;
    sweeps_ = 0;
    exhausted_ = false;
    best_ = 0;
}

void LookAhead::start_escapes(Level const& level) {
    Line const& best = nodes_[best_].line;
    bool const is_safe = best.risk == 0 && best.beats == horizon;
    stage_ = best_ == 0 || is_safe ? Stage::done : Stage::escapes;
    if (stage_ == Stage::done) return;
    escapes_.start(request_.start, level, swept_plan().moves, settled_moves_ > 0);
}

/// A detour only survives. Sweeps make the best of it, so that it can be weighed against the plan.
void LookAhead::start_detour() {
    std::optional<Detour> detour = escapes_.detour();
    stage_ = detour ? Stage::detour : Stage::done;
    if (!detour) return;
    doubted_plan_ = swept_plan();
    Worth const one_future = dot_worth * life_in_dots * escape_in_lives / Futures::all_count;
    value_to_beat_ = final_value(nodes_[best_].line) - detour->futures_saved * one_future;
    request_.old_moves = std::move(detour->moves);
    request_.accepted_risk.reset();
    start_sweeps(detour->settled_moves);
}

int LookAhead::sweep(Level const& level, DistanceCache& cache, int budget) {
    int const move_steps = steps_per_move(request_.start, level);
    int const most_steps = move_steps * static_cast<int>(all_directions.size());
    int used = 0;
    while (!is_satisfied() && used + most_steps <= budget) {
        std::optional<int> const node =
            on_old_line_ ? std::exchange(on_old_line_, std::nullopt) : frontiers_[beat_].take();
        if (node) used += move_steps * extend(*node, level, cache);
        next_beat();
    }
    return used;
}

Plan LookAhead::swept_plan() const {
    Plan plan{.moves = {}, .tiles = {}, .risk = nodes_[best_].line.risk};
    for (int index = best_; index != 0; index = nodes_[index].parent) {
        plan.moves.push_back(nodes_[index].move);
        plan.tiles.push_back(nodes_[index].line.end);
    }
    std::ranges::reverse(plan.moves);
    std::ranges::reverse(plan.tiles);
    return plan;
}

bool LookAhead::is_satisfied() const {
    if (exhausted_ || std::ssize(nodes_) >= most_nodes) return true;
    Line const& best = nodes_[best_].line;
    if (best.beats < horizon) return false;
    if (sweeps_ == 1 && beat_ == 0) return best.risk <= request_.accepted_risk;
    return sweeps_ >= least_sweeps &&
           best.risk <= (sweeps_ - least_sweeps + 1) * tolerance_in_dots * dot_worth;
}

std::optional<Direction> LookAhead::old_move() const {
    if (beat_ >= std::ssize(request_.old_moves)) return std::nullopt;
    return request_.old_moves[beat_];
}

DirectionSet LookAhead::moves_to_try(State const& state, Level const& level) const {
    DirectionSet moves = moves_worth_trying(state, level, beat_);
    if (std::optional<Direction> const old = old_move()) {
        if (beat_ < settled_moves_) moves = {};
        moves.insert(*old);
    }
    return moves;
}

/// Returns how many moves it played.
int LookAhead::extend(int parent, Level const& level, DistanceCache& cache) {
    DirectionSet const moves = moves_to_try(nodes_[parent].line.state, level);
    for (Direction const move : all_directions) {
        if (!moves.contains(move)) continue;
        Node& node = nodes_.emplace_back(nodes_[parent]);
        node.parent = parent;
        node.move = move;
        if (evaluator_.play(node.line, level, cache, move)) {
            keep_last_node();
        } else {
            nodes_.pop_back();
        }
    }
    // The old line has run out, or ends in death now.
    if (!on_old_line_) request_.old_moves.clear();
    return moves.size();
}

void LookAhead::keep_last_node() {
    int const index = static_cast<int>(nodes_.size()) - 1;
    Line const& line = nodes_[index].line;
    if (best_ == 0 || final_value(line) > final_value(nodes_[best_].line)) best_ = index;
    if (line.beats == horizon) return;
    if (nodes_[index].move == old_move()) {
        on_old_line_ = index;
    } else {
        frontiers_[line.beats].add(index, line.value, line.state.life.player);
    }
}

void LookAhead::next_beat() {
    if (++beat_ < horizon) return;
    beat_ = 0;
    ++sweeps_;
    exhausted_ = std::ranges::all_of(frontiers_, &Frontier::empty);
}

} // namespace ghostreef
