#include "look_ahead.hpp"

#include "moves.hpp"

#include <algorithm>

namespace pacman {
namespace {

constexpr int horizon = 60;
constexpr int least_sweeps = 4;
constexpr int most_nodes = 8000;
constexpr int lines_per_place = 2;
constexpr int tolerable_risk_in_dots = 20;
constexpr int fear_percent = 5;
constexpr int ghost_in_dots = 4;
constexpr int reverse_every = 2;
constexpr int dots_per_step = 32;
constexpr int clear_in_dots = 30;

Worth worth_of(Events const& events) {
    int dots = events.dot || events.power_dot ? 1 : 0;
    if (events.fruit) dots += fruit_in_dots;
    if (events.ghost) dots += ghost_in_dots;
    if (events.cleared) dots += clear_in_dots;
    return dots * dot_worth;
}

/// Sooner is better, or he would put off for ever what he can always do later.
Worth discounted(Worth worth, int depth) {
    return worth * (3 * horizon - 2 * depth) / (3 * horizon);
}

int steps_per_move(State const& state, Level const& level) {
    return beat_length(level) + 1 + state.dots_left / dots_per_step;
}

} // namespace

void LookAhead::start(State const& root, std::span<Direction const> hint, bool committed) {
    nodes_.clear();
    nodes_.reserve(most_nodes + all_directions.size());
    nodes_.push_back({root});
    layers_.resize(horizon);
    for (Layer& layer : layers_) {
        layer.open.clear();
        layer.places.clear();
    }
    hint_.assign(hint.begin(), hint.end());
    committed_ = committed;
    hinted_ = 0;
    depth_ = 0;
    sweeps_ = 0;
    waiting_ = 0;
    best_ = 0;
}

int LookAhead::think(Level const& level, int budget) {
    int const move_cost = steps_per_move(nodes_.front().state, level);
    int used = 0;
    while (!is_content() && used + 4 * move_cost <= budget) {
        if (int const node = take_next(level); node >= 0) used += move_cost * extend(level, node);
        if (++depth_ == horizon) {
            depth_ = 0;
            ++sweeps_;
        }
    }
    return used;
}

bool LookAhead::is_content() const {
    if ((waiting_ == 0 && hinted_ < 0) || std::ssize(nodes_) >= most_nodes) return true;
    Node const& best = nodes_[best_];
    return sweeps_ >= least_sweeps && best.depth == horizon &&
           best.risk <= tolerable_risk_in_dots * dot_worth * (sweeps_ - least_sweeps + 1);
}

int LookAhead::take_next(Level const& level) {
    Layer& layer = layers_[depth_];
    if (hinted_ >= 0) return std::exchange(hinted_, -1);
    while (!layer.open.empty()) {
        std::ranges::pop_heap(layer.open);
        int const node = layer.open.back().second;
        layer.open.pop_back();
        --waiting_;
        Pacman const& pacman = nodes_[node].state.life.pacman;
        int const place = 4 * level.maze().number(pacman.tile()) + index_of(pacman.heading);
        if (std::ranges::count(layer.places, place) >= lines_per_place) continue;
        layer.places.push_back(place);
        return node;
    }
    return -1;
}

int LookAhead::extend(Level const& level, int parent) {
    Pacman const pacman = nodes_[parent].state.life.pacman;
    DirectionSet moves = moves_from(pacman, level.maze());
    if (depth_ > 2 && (nodes_[parent].state.tick / beat_length(level)) % reverse_every != 0)
        moves = moves.avoiding(opposite(pacman.heading));
    bool const on_hint = sweeps_ == 0 && depth_ < std::ssize(hint_);
    if (depth_ == 0 && committed_) moves = {};
    if (on_hint) moves.insert(hint_[depth_]);
    for (Direction const move : all_directions) {
        if (moves.contains(move)) try_move(level, parent, move);
    }
    if (hinted_ < 0) hint_.clear();
    return moves.size();
}

void LookAhead::try_move(Level const& level, int parent, Direction move) {
    int const index = static_cast<int>(nodes_.size());
    Node& node = nodes_.emplace_back(nodes_[parent]);
    node.parent = parent;
    node.move = move;
    Ticks const beat = beat_length(level);
    node.shadows.grow(node.state, level, beat);
    for (Ticks tick = 0; tick < beat && node.state.phase != Phase::cleared; ++tick) {
        Events const events = imagine_tick(node.state, level, move);
        if (events.death) {
            nodes_.pop_back();
            return;
        }
        node.gains += discounted(worth_of(events), node.depth);
    }
    node.risk += discounted(node.shadows.risk(node.state, level), node.depth);
    node.value = node.gains - node.risk;
    if (node.state.phase == Phase::cleared) {
        node.value += (horizon - node.depth) * dot_worth;
        node.depth = horizon;
    } else {
        Opinion const opinion = opinion_of(node.state, level, node.state.life.pacman.tile());
        node.value += discounted(opinion.hunger - opinion.fear * fear_percent / 100, node.depth);
        ++node.depth;
    }
    consider(index);
}

void LookAhead::consider(int index) {
    Node const& node = nodes_[index];
    Node const& best = nodes_[best_];
    if (std::pair{node.depth, node.value} > std::pair{best.depth, best.value}) best_ = index;
    if (node.depth == horizon) return;
    if (depth_ < std::ssize(hint_) && node.move == hint_[depth_]) {
        hinted_ = index;
        return;
    }
    Layer& layer = layers_[node.depth];
    layer.open.emplace_back(node.value, index);
    std::ranges::push_heap(layer.open);
    ++waiting_;
}

Plan LookAhead::best_plan() const {
    Plan plan;
    for (int index = best_; index != 0; index = nodes_[index].parent) {
        plan.moves.push_back(nodes_[index].move);
        plan.tiles.push_back(nodes_[index].state.life.pacman.tile());
    }
    std::ranges::reverse(plan.moves);
    std::ranges::reverse(plan.tiles);
    plan.is_safe =
        nodes_[best_].depth == horizon && nodes_[best_].risk <= tolerable_risk_in_dots * dot_worth;
    return plan;
}

} // namespace pacman
