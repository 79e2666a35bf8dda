#pragma once

#include "pacman/pilot/voters.hpp"
#include "shadows.hpp"

#include <span>
#include <utility>
#include <vector>

namespace pacman {

struct Plan {
    std::vector<Direction> moves; ///< One a beat.
    std::vector<Tile> tiles;      ///< Where each move ends.
    bool is_safe = false;
};

/// A search for the best line of moves, which can stop after any beat and go on in the next tick.
class LookAhead {
public:
    /// Tries the moves of `hint` first. With `committed`, every line starts with the first of them.
    void start(State const& root, std::span<Direction const> hint, bool committed);

    /// Searches until it is content or has used `budget` steps. Returns how many it used.
    int think(Level const& level, int budget);

    [[nodiscard]] Plan best_plan() const;

private:
    /// The end of one line.
    struct Node {
        State state;
        Shadows shadows{};
        Worth gains = 0;
        Worth risk = 0;
        Worth value = 0;
        int parent = 0;
        int depth = 0;
        Direction move = Direction::up;
    };

    /// The lines of one length.
    struct Layer {
        std::vector<std::pair<Worth, int>> open; ///< A heap of values and nodes.
        std::vector<int> places;                 ///< Where those that were extended stood.
    };

    [[nodiscard]] bool is_content() const;
    [[nodiscard]] int take_next(Level const& level);
    int extend(Level const& level, int parent);
    void try_move(Level const& level, int parent, Direction move);
    void consider(int index);

    std::vector<Node> nodes_;
    std::vector<Layer> layers_;
    std::vector<Direction> hint_;
    bool committed_ = false;
    int hinted_ = -1;
    int depth_ = 0;
    int sweeps_ = 0;
    int waiting_ = 0;
    int best_ = 0;
};

} // namespace pacman
