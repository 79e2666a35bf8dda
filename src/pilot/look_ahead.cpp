#include "look_ahead.hpp"

#include "moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

constexpr int least_sweeps = 12;
constexpr int most_nodes = 8000;

/// Each further sweep that finds nothing safer makes this much more risk acceptable.
constexpr int tolerance_in_dots = 8;

/// After the first few beats, turning back is tried in every other one, which saves much work.
constexpr int nimble_beats = 3;

constexpr int dot_votes_per_step = 32;

/// Its ticks, its copy of the state, and the dots' votes at its end.
int steps_per_move(State const& state, Level const& level) {
    return beat_length(level) + 1 + state.dots_left / dot_votes_per_step;
}

} // namespace

int LookAhead::start(Question question, Level const& level) {
    question_ = std::move(question);
    nodes_.clear();
    nodes_.reserve(most_nodes + all_directions.size());
    nodes_.push_back({{question_.start}});
    frontiers_.resize(horizon);
    for (Frontier& frontier : frontiers_) frontier.clear();
    on_old_line_ = 0;
    beat_ = 0;
    sweeps_ = 0;
    exhausted_ = false;
    best_ = 0;
    return judge_.prepare(question_.start, level, question_.hunger);
}

int LookAhead::think(Level const& level, Chart& chart, int budget) {
    int const move_steps = steps_per_move(question_.start, level);
    int const most_steps = move_steps * static_cast<int>(all_directions.size());
    int used = 0;
    while (!is_content() && used + most_steps <= budget) {
        std::optional<int> const node =
            on_old_line_ ? std::exchange(on_old_line_, std::nullopt) : frontiers_[beat_].take();
        if (node) used += move_steps * extend(*node, level, chart);
        next_beat();
    }
    return used;
}

Plan LookAhead::best_plan() const {
    Plan plan{.moves = {}, .tiles = {}, .risk = nodes_[best_].line.risk};
    for (int index = best_; index != 0; index = nodes_[index].parent) {
        plan.moves.push_back(nodes_[index].move);
        plan.tiles.push_back(nodes_[index].line.end);
    }
    std::ranges::reverse(plan.moves);
    std::ranges::reverse(plan.tiles);
    return plan;
}

bool LookAhead::is_content() const {
    if (exhausted_ || std::ssize(nodes_) >= most_nodes) return true;
    Line const& best = nodes_[best_].line;
    if (best.beats < horizon) return false;
    if (sweeps_ == 1 && beat_ == 0) return best.risk <= question_.accepted_risk;
    return sweeps_ >= least_sweeps &&
           best.risk <= (sweeps_ - least_sweeps + 1) * tolerance_in_dots * dot_worth;
}

std::optional<Direction> LookAhead::old_move() const {
    if (beat_ >= std::ssize(question_.old_moves)) return std::nullopt;
    return question_.old_moves[beat_];
}

DirectionSet LookAhead::moves_to_try(State const& state, Level const& level) const {
    Player const& player = state.life.player;
    DirectionSet moves = moves_from(player, level.maze(state));
    // The way back from a whirlpool's twin is open for a moment only.
    bool const is_on_whirlpool = is_whirlpool(level.maze().map.cells[player.tile()]);
    if (!is_on_whirlpool && beat_ >= nimble_beats && state.tick / beat_length(level) % 2 == 1) {
        moves = moves.avoiding(opposite(player.heading));
    }
    if (std::optional<Direction> const old = old_move()) {
        if (beat_ == 0) moves = {};
        moves.insert(*old);
    }
    return moves;
}

/// Returns how many moves it played.
int LookAhead::extend(int parent, Level const& level, Chart& chart) {
    DirectionSet const moves = moves_to_try(nodes_[parent].line.state, level);
    for (Direction const move : all_directions) {
        if (!moves.contains(move)) continue;
        Node& node = nodes_.emplace_back(nodes_[parent]);
        node.parent = parent;
        node.move = move;
        if (judge_.play(node.line, level, chart, move)) {
            keep_last_node();
        } else {
            nodes_.pop_back();
        }
    }
    // The old line has run out, or ends in death now.
    if (!on_old_line_) question_.old_moves.clear();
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
