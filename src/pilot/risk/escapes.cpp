#include "risk/escapes.hpp"

#include "search/moves.hpp"

#include <algorithm>
#include <utility>

namespace ghostreef {
namespace {

/// How long an escape must last.
constexpr int escape_beats = 45;

/// The moves that are made before the plan is looked at again. A later detour can wait.
constexpr int pressing_beats = 7;

// A start whose escapes are this hard to find is taken to have none.
constexpr int most_moves_a_start = 1500;
constexpr int most_escape_moves = 6000;

constexpr std::size_t dead_ends_kept = 2048;

} // namespace

void Escapes::start(State const& state, Level const& level, std::vector<Direction> plan,
                    bool first_is_settled) {
    plan_ = std::move(plan);
    saved_by_plan_ = 0;
    DirectionSet moves = first_is_settled ? DirectionSet{} : moves_worth_trying(state, level, 0);
    moves.insert(plan_.front());
    path_.clear();
    path_.reserve(escape_beats + 1);
    path_.push_back(
        {.line = {state}, .alive = Futures::all(), .untried = moves, .is_on_plan = true});
    tried_moves_.assign(1, {});
    dead_ends_.resize(dead_ends_kept);
    ++searches_;
    moves_ = 0;
    moves_on_this_start_ = 0;
}

int Escapes::think(Evaluator const& evaluator, Level const& level, int most_moves) {
    int const moves_before = moves_;
    while (moves_ - moves_before < most_moves && !is_done()) {
        if (has_more_to_try()) {
            try_move(evaluator, level);
        } else {
            go_back();
        }
    }
    return moves_ - moves_before;
}

std::optional<Detour> Escapes::detour() const {
    Detour line{.moves = {}, .futures_saved = path_.front().saved.count() - saved_by_plan_};
    for (int index = path_.front().best_end; index != 0; index = tried_moves_[index].previous) {
        line.moves.push_back(tried_moves_[index].move);
    }
    std::ranges::reverse(line.moves);
    auto const [own, planned] = std::ranges::mismatch(line.moves, plan_);
    line.settled_moves = static_cast<int>(own - line.moves.begin()) + 1;
    if (own == line.moves.end() || line.settled_moves > pressing_beats) return std::nullopt;
    return line;
}

bool Escapes::has_more_to_try() const {
    Node const& node = path_.back();
    if (node.untried.empty() || moves_ >= most_escape_moves) return false;
    if (node.line.beats >= pressing_beats && moves_on_this_start_ >= most_moves_a_start)
        return false;
    return !node.alive.groups_ahead_of(node.saved, node.seen).empty();
}

std::optional<Direction> Escapes::planned_move() const {
    Node const& node = path_.back();
    if (!node.is_on_plan || node.line.beats >= std::ssize(plan_)) return std::nullopt;
    return plan_[node.line.beats];
}

/// The plan's first, and turning back last.
Direction Escapes::take_move() {
    Node& node = path_.back();
    Direction move = node.untried.avoiding(opposite(node.line.state.life.player.heading))[0];
    if (auto const planned = planned_move(); planned && node.untried.contains(*planned)) {
        move = *planned;
    }
    node.untried.erase(move);
    return move;
}

void Escapes::try_move(Evaluator const& evaluator, Level const& level) {
    Node const& from = path_.back();
    ++moves_;
    moves_on_this_start_ = from.line.beats < pressing_beats ? 0 : moves_on_this_start_ + 1;
    Direction const move = take_move();
    bool const is_on_plan = move == planned_move();

    Node& node = path_.emplace_back(from.line);
    node.alive = from.alive & evaluator.survivors(node.line, level, move);
    if (!node.alive.empty()) node.alive = node.alive - dead_end_at(node.line).lost;
    node.alive = node.alive & node.alive.groups_ahead_of(from.saved, from.seen);
    if (node.alive.empty()) {
        path_.pop_back();
        return;
    }
    node.is_on_plan = is_on_plan;
    node.tried_move = static_cast<int>(tried_moves_.size());
    tried_moves_.push_back({from.tried_move, move});
    if (node.line.beats >= escape_beats) {
        node.saved = node.alive;
        node.best_end = node.tried_move;
        return;
    }
    // A move is chosen during the one before it, from what was known when that began.
    node.seen = evaluator.known_chance(from.line, level);
    node.untried = moves_worth_trying(node.line.state, level, node.line.beats);
    if (auto const planned = planned_move()) node.untried.insert(*planned);
}

void Escapes::go_back() {
    Node const& node = path_.back();
    Node& from = path_[path_.size() - 2];
    if (node.untried.empty() && node.saved != node.alive) {
        DeadEnd& dead_end = dead_end_at(node.line);
        dead_end.lost = dead_end.lost | (node.alive - node.saved);
    }
    if (node.is_on_plan && from.line.beats < pressing_beats && node.line.beats >= pressing_beats) {
        saved_by_plan_ = node.saved.count();
    }
    Futures const gained = node.saved.groups_ahead_of(from.saved, from.seen);
    from.saved = (from.saved - gained) | (node.saved & gained);
    if (int const count = (node.saved & gained).count(); count > from.most_saved) {
        from.most_saved = count;
        from.best_end = node.best_end;
    }
    path_.pop_back();
}

/// Takes the place of whatever other position was kept there.
Escapes::DeadEnd& Escapes::dead_end_at(Line const& line) {
    std::uint64_t position = searches_ * (horizon + 1) + line.beats;
    auto const add = [&](Actor actor) {
        Tile const tile = actor.tile();
        position = (position * 1021 + tile.x) * 1021 + tile.y * 4 + index_of(actor.heading);
    };
    add(line.state.life.player);
    for (Ghost const& ghost : line.state.life.ghosts()) add(ghost);
    position = Random{position}.next();

    DeadEnd& dead_end = dead_ends_[position % dead_ends_kept];
    if (dead_end.position != position) dead_end = {position};
    return dead_end;
}

} // namespace ghostreef
