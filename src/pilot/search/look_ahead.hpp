#pragma once

#include "risk/escapes.hpp"
#include "search/evaluator.hpp"
#include "search/frontier.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

struct Plan {
    std::vector<Direction> moves; ///< One a beat.
    std::vector<Tile> tiles;      ///< Where each move ends.
    Worth risk = 0;
};

/// What a search is asked.
struct SearchRequest {
    State start;
    Ticks stalled_ticks = 0;
    int foresight = horizon;

    /// Tried first. Its first move is being made while the search runs, so all lines share it.
    std::vector<Direction> old_moves{};

    /// If the old moves, carried on to the horizon, risk no more than this, they are the answer.
    std::optional<Worth> accepted_risk{};
};

/// A search for the best line, which can stop after any move and go on in the next tick.
///
/// It sweeps from the start to the horizon again and again, and each time extends the best waiting
/// line of each length: a beam search that gets wider for as long as it is not satisfied.
class LookAhead {
public:
    /// Returns the steps that it took.
    int start(SearchRequest request, Level const& level);

    /// Searches until it is satisfied or would exceed `budget` steps. Returns how many it used.
    int think(Level const& level, DistanceCache& cache, int budget);

    /// Empty if every first move is deadly.
    [[nodiscard]] Plan best_plan() const;

    /// Whether it did more than check the old moves.
    [[nodiscard]] bool looked_around() const { return sweeps_ > 1 || doubted_plan_; }

private:
    enum class Stage : std::uint8_t { sweeps, escapes, detour, done };

    struct Node {
        Line line;
        int parent = 0;
        Direction move = Direction::up;
    };

    void start_sweeps(int settled_moves);
    int sweep(Level const& level, DistanceCache& cache, int budget);
    void start_escapes(Level const& level);
    void start_detour();
    [[nodiscard]] Plan swept_plan() const;
    [[nodiscard]] bool is_satisfied() const;
    [[nodiscard]] std::optional<Direction> old_move() const;
    [[nodiscard]] DirectionSet moves_to_try(State const& state, Level const& level) const;
    int extend(int parent, Level const& level, DistanceCache& cache);
    void keep_last_node();
    void next_beat();

    SearchRequest request_;
    Evaluator evaluator_;
    std::vector<Node> nodes_;
    std::vector<Frontier> frontiers_; ///< By the length of their lines.
    std::optional<int> on_old_line_;  ///< The node that is extended next, whatever its value.
    int beat_ = 0;
    int sweeps_ = 0;
    bool exhausted_ = false;
    int best_ = 0;

    int settled_moves_ = 0; ///< How many of the old moves all lines share.

    Stage stage_ = Stage::done;
    Escapes escapes_;
    std::optional<Plan> doubted_plan_; ///< While a detour is swept,
    Worth value_to_beat_ = 0;          ///< and what that must be worth to replace it.
};

} // namespace ghostreef
