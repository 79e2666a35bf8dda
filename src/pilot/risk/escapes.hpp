#pragma once

#include "risk/futures.hpp"
#include "search/evaluator.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace ghostreef {

/// A line that leaves a plan within its first few moves, and survives more futures.
struct Detour {
    std::vector<Direction> moves;
    int settled_moves = 0; ///< Up to the one that leaves the plan.
    int futures_saved = 0;
};

/// Asks whether a plan leaves a way out of every future that would end it, by moves that wait until
/// the player can have seen which future it is in. If not, it looks for a start that does better.
///
/// The other ghosts take no notice of a wanderer, so one line serves all the futures in which it is
/// still alive. The search is depth first, and can stop after any move and go on in the next tick.
class Escapes {
public:
    /// `plan` must have a move. With `first_is_settled`, that is being made already.
    void start(State const& state, Level const& level, std::vector<Direction> plan,
               bool first_is_settled);

    /// Plays at most `most_moves`, and returns how many.
    int think(Evaluator const& evaluator, Level const& level, int most_moves);

    [[nodiscard]] bool is_done() const { return path_.size() == 1 && !has_more_to_try(); }

    /// Once it is done.
    [[nodiscard]] std::optional<Detour> detour() const;

private:
    /// A line on the search's path, and what its moves have shown so far.
    struct Node {
        Line line;
        Futures alive;
        KnownChance seen{}; ///< When its next move is chosen.
        DirectionSet untried{};
        bool is_on_plan = false;
        int tried_move = 0;
        Futures saved{};    ///< Those that reach the horizon, each group by its best move.
        int most_saved = 0; ///< By one move,
        int best_end = 0;   ///< and the end of the line that follows it, in `tried_moves_`.
    };

    struct TriedMove {
        int previous = 0;
        Direction move = Direction::up;
    };

    /// The futures in which a position has been found hopeless.
    struct DeadEnd {
        std::uint64_t position = 0;
        Futures lost{};
    };

    [[nodiscard]] bool has_more_to_try() const;
    [[nodiscard]] std::optional<Direction> planned_move() const;
    Direction take_move();
    void try_move(Evaluator const& evaluator, Level const& level);
    void go_back();
    DeadEnd& dead_end_at(Line const& line);

    std::vector<Direction> plan_;
    int saved_by_plan_ = 0;
    std::vector<Node> path_;
    std::vector<TriedMove> tried_moves_;
    std::vector<DeadEnd> dead_ends_; ///< A cache, by a hash of the position.
    std::uint64_t searches_ = 0;     ///< Part of that hash, so that the cache needs no clearing.
    int moves_ = 0;
    int moves_on_this_start_ = 0;
};

} // namespace ghostreef
